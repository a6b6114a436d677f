#include "gpu/runner/command.h"

#include <stdlib.h>

#include "gpu/harness/gpu.h"

Command command_parse(const char *text) {
  char *words = memcpy(gpu_alloc(strlen(text) + 1), text, strlen(text) + 1);
  Command command = {.rest = gpu_alloc(strlen(text) + 2)};
  char *end = command.rest;
  for (char *word; (word = strsep(&words, " \t"));) {
    if (!strchr(word, '=')) {
      if (*word) end = stpcpy(stpcpy(end, word), " ");
      continue;
    }
    if (command.option_count == MAX_OPTIONS) gpu_fail("too many options");
    command.options[command.option_count].name = strsep(&word, "=");
    command.options[command.option_count++].value = word;
  }
  command.name = command_word(&command);
  return command;
}

void command_finish(const Command *command) {
  if (command_has_word(command)) gpu_fail("unexpected '%s'", command->rest);
  for (size_t i = 0; i < command->option_count; i++) {
    if (!command->options[i].is_taken) gpu_fail("unknown option '%s'", command->options[i].name);
  }
}

bool command_has_word(const Command *command) { return *command->rest != '\0'; }

const char *command_word(Command *command) {
  if (!command_has_word(command)) gpu_fail("the command ends too early");
  return strsep(&command->rest, " ");
}

const char *command_rest(Command *command) {
  const char *rest = command->rest;
  command->rest += strlen(rest);
  return rest;
}

const char *command_option(Command *command, const char *name) {
  for (size_t i = 0; i < command->option_count; i++) {
    if (strcmp(command->options[i].name, name) != 0) continue;
    command->options[i].is_taken = true;
    return command->options[i].value;
  }
  return NULL;
}

double option_number(Command *command, const char *name, double otherwise) {
  const char *text = command_option(command, name);
  return text ? parse_number(text) : otherwise;
}

bool option_numbers(Command *command, const char *name, double *numbers, size_t capacity) {
  const char *text = command_option(command, name);
  if (text) parse_numbers(text, ',', numbers, capacity);
  return text != NULL;
}

uint64_t option_choice(Command *command, const char *name, const Choices *choices) {
  const char *text = command_option(command, name);
  return text ? parse_choice(text, choices) : choices->items[0].value;
}

double parse_number(const char *text) {
  double number;
  parse_numbers(text, ',', &number, 1);
  return number;
}

void parse_numbers(const char *text, char separator, double *numbers, size_t capacity) {
  const char *at = text;
  for (size_t i = 0; i < capacity; i++) {
    char *end;
    numbers[i] = strtod(at, &end);
    if (end != at && !*end) return;
    if (end == at || *end != separator) break;
    at = end + 1;
  }
  gpu_fail("'%s' is not a number, or a list of at most %zu", text, capacity);
}

uint64_t parse_choice(const char *text, const Choices *choices) {
  const Choice *choice = find_choice(choices, text);
  if (!choice) gpu_fail("unknown '%s'; did you mean '%s'?", text, nearest_choice(choices, text));
  return choice->value;
}
