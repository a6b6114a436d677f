// Takes one command of a .shader_test apart. Whatever is malformed fails the run.

#pragma once

#include "cli/choices.h"

enum { MAX_OPTIONS = 16 };

typedef struct {
  const char *name;
  char *rest; // The words that have not been taken, without the options.
  struct {
    const char *name, *value;
    bool is_taken;
  } options[MAX_OPTIONS];
  size_t option_count;
} Command;

Command command_parse(const char *text);

// Fails if a word or an option has not been taken.
void command_finish(const Command *command);

bool command_has_word(const Command *command);
const char *command_word(Command *command);
const char *command_rest(Command *command);

// Null if it is absent.
const char *command_option(Command *command, const char *name);

double option_number(Command *command, const char *name, double otherwise);

// Reads up to `capacity` numbers with commas between them. False if the option is absent.
bool option_numbers(Command *command, const char *name, double *numbers, size_t capacity);

// The first choice is the default.
uint64_t option_choice(Command *command, const char *name, const Choices *choices);

double parse_number(const char *text);
void parse_numbers(const char *text, char separator, double *numbers, size_t capacity);
uint64_t parse_choice(const char *text, const Choices *choices);
