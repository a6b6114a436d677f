#include "gpu/runner/script.h"

#include <criterion/criterion.h>

#include "cli/memory.h"
#include "support/compile.h"

typedef enum { PRELUDE, SETUP, SHADER, PIPELINE, VERTEX, FRAGMENT, EACH, TEST, KIND_COUNT } Kind;

static const char *const headers[KIND_COUNT] = {
    "[prelude]",           "[setup]", "[shader]", "[pipeline]", "[pipeline vertex]",
    "[pipeline fragment]", "[each ",  "[test ",
};

typedef struct {
  const char *argument;
  char *body;    // Null if there is no such section. Comment lines are left empty.
  size_t number; // Of the header's line.
} Section;

typedef struct {
  const char *path;
  Section sections[KIND_COUNT]; // The latest of each kind.
  Script script;
} Reader;

// --- Rows ----------------------------------------------------------------------------------------

enum { MAX_CELLS = 32 };

typedef struct {
  const char *cells[MAX_CELLS];
  size_t count;
} Row;

static char *trimmed(const char *text, size_t length) {
  while (length && *text == ' ') text++, length--;
  while (length && text[length - 1] == ' ') length--;
  return test_format("%.*s", (int)length, text);
}

// A bar separates cells only with a blank on each side, so that a cell can hold `0|7` or `a||b`.
static Row split_row(const char *line) {
  Row row = {0};
  const char *cell = test_format("%s ", line);
  for (const char *bar; (bar = strstr(cell, " | ")) && row.count < MAX_CELLS - 1; cell = bar + 2)
    row.cells[row.count++] = trimmed(cell, bar - cell);
  row.cells[row.count++] = trimmed(cell, strlen(cell));
  return row;
}

static char *replace_all(char *text, const char *old, const char *new) {
  size_t done = 0;
  for (const char *at; (at = strstr(text + done, old));) {
    done = at - text + strlen(new);
    text = test_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
  }
  return text;
}

// A copy of a section's body for one row, or null if there is no such section.
static char *expand(const Reader *reader, Kind kind, const Row *names, const Row *row) {
  const Section *section = &reader->sections[kind];
  if (!section->body) return NULL;
  char *text = test_format("%s", section->body);
  for (size_t i = 0; i < names->count; i++)
    text = replace_all(text, test_format("${%s}", names->cells[i]), row->cells[i]);
  const char *left = strstr(text, "${");
  cr_assert(!left, "%s:%zu: no [each] defines %.*s}", reader->path, section->number,
            (int)strcspn(left, "}\n"), left);
  return text;
}

// --- Tests ---------------------------------------------------------------------------------------

static void add_lines(ScriptTest *test, char *text, size_t number) {
  size_t first = test->line_count;
  for (char *line; (line = strsep(&text, "\n"));) {
    number++;
    line[strcspn(line, "#")] = '\0';
    if (!line[strspn(line, " ")]) continue;
    if (*line == ' ' && test->line_count > first) {
      ScriptLine *last = &test->lines[test->line_count - 1];
      last->text = test_format("%s%s", last->text, line);
    } else {
      test->lines[test->line_count++] = (ScriptLine){line, number};
    }
  }
}

static void add_test(Reader *reader, const char *name, const Row *names, const Row *row) {
  char *texts[KIND_COUNT];
  for (Kind kind = 0; kind < KIND_COUNT; kind++)
    texts[kind] = kind == EACH ? NULL : expand(reader, kind, names, row);
  size_t number = reader->sections[TEST].number;
  cr_assert(texts[SHADER], "%s:%zu: no [shader] comes before the test", reader->path, number);

  size_t line_count = test_count(texts[TEST], "\n");
  if (texts[SETUP]) line_count += test_count(texts[SETUP], "\n");
  ScriptTest test = {
      .name = name,
      .line_number = number,
      .wgsl = test_format("%s%s", texts[PRELUDE] ? texts[PRELUDE] : "", texts[SHADER]),
      .pipeline = texts[PIPELINE],
      .vertex_pipeline = texts[VERTEX] ? texts[VERTEX] : texts[PIPELINE],
      .fragment_pipeline = texts[FRAGMENT] ? texts[FRAGMENT] : texts[PIPELINE],
      .lines = test_keep(new_array(line_count + 1, sizeof(ScriptLine))),
  };
  add_lines(&test, texts[SETUP], reader->sections[SETUP].number);
  add_lines(&test, texts[TEST], number);
  reader->script.tests[reader->script.count++] = test;
}

static void add_tests(Reader *reader) {
  const char *name = reader->sections[TEST].argument;
  Section *each = &reader->sections[EACH];
  if (!each->body) {
    add_test(reader, name, &(Row){0}, NULL);
    return;
  }
  Row names = split_row(each->argument);
  size_t count_before = reader->script.count;
  size_t number = each->number;
  // This leaves the body null, which ends the section.
  for (char *line; (line = strsep(&each->body, "\n"));) {
    number++;
    if (!line[strspn(line, " ")]) continue;
    Row row = split_row(line);
    cr_assert(row.count == names.count, "%s:%zu: the row has %zu cells, not %zu", reader->path,
              number, row.count, names.count);
    add_test(reader, test_format("%s [line %zu: %.40s]", name, number, row.cells[0]), &names, &row);
  }
  cr_assert(reader->script.count > count_before, "%s:%zu: no rows", reader->path, each->number);
}

// --- Sections ------------------------------------------------------------------------------------

static Kind start_section(Reader *reader, const char *line, size_t number, size_t capacity) {
  Kind kind = 0;
  while (kind < KIND_COUNT && strncmp(line, headers[kind], strlen(headers[kind])) != 0) kind++;
  const char *end = strrchr(line, ']');
  cr_assert(kind < KIND_COUNT && end, "%s:%zu: unknown section %s", reader->path, number, line);
  if (kind == SHADER) {
    for (Kind old = PIPELINE; old <= FRAGMENT; old++) reader->sections[old].body = NULL;
  }
  const char *argument = line + strlen(headers[kind]);
  reader->sections[kind] = (Section){argument < end ? trimmed(argument, end - argument) : "",
                                     test_keep(new_array(capacity, 1)), number};
  return kind;
}

Script script_read(const char *path) {
  char *text = test_format("%s", test_read_file(path).data);
  Reader reader = {.path = path};
  reader.script.tests = test_keep(new_array(test_count(text, "\n") + 1, sizeof(ScriptTest)));

  Kind kind = KIND_COUNT;
  char *cursor = NULL;
  size_t number = 0;
  for (char *line; (line = strsep(&text, "\n"));) {
    number++;
    line[strcspn(line, "\r")] = '\0';
    if (*line == '#') *line = '\0';
    if (*line == '[') {
      if (kind == TEST) add_tests(&reader);
      kind = start_section(&reader, line, number, text ? strlen(text) + 2 : 1);
      cursor = reader.sections[kind].body;
    } else if (cursor) {
      cursor = stpcpy(stpcpy(cursor, line), "\n");
    } else {
      cr_assert(!*line, "%s:%zu: text before the first section", path, number);
    }
  }
  cr_assert(kind == TEST, "%s does not end with a [test]; sections come before their tests", path);
  add_tests(&reader);
  return reader.script;
}
