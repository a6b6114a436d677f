// Splits a case file into cases and sections, and joins them again.

#include "support/case_file.h"

#include <criterion/criterion.h>
#include <stdio.h>

#include "cli/memory.h"
#include "support/compile.h"

const char *case_trim(const char *text, size_t length) {
  while (length && text[length - 1] == '\n') length--;
  return test_format("%.*s%s", (int)length, text, length ? "\n" : "");
}

CaseSection *case_section(Case *c, const char *name) {
  for (size_t i = 0; i < c->section_count; i++) {
    if (strcmp(c->sections[i].name, name) == 0) return &c->sections[i];
  }
  return NULL;
}

CaseSection *case_add_section(Case *c, const char *name) {
  cr_assert(!case_section(c, name), "the case '%s' has two '%s' sections", c->name, name);
  cr_assert(c->section_count < MAX_CASE_SECTIONS, "the case '%s' has too many sections", c->name);
  c->sections[c->section_count] = (CaseSection){name, "", ""};
  return &c->sections[c->section_count++];
}

void case_remove_section(Case *c, CaseSection *section) {
  c->section_count--;
  memmove(section, section + 1, (c->sections + c->section_count - section) * sizeof *section);
}

static CaseSection *add_section_from_heading(Case *c, char *heading) {
  CaseSection *section = case_add_section(c, strsep(&heading, ":"));
  if (heading) section->argument = heading + strspn(heading, " ");
  return section;
}

CaseFile case_file_read(const char *path) {
  umber_string text = test_read_file(path);
  cr_assert(strlen(text.data) == text.length, "%s holds a NUL: write \\x00, with `escapes`", path);
  CaseFile file = {.cases = test_keep(new_array(test_count(text.data, "=== "), sizeof(Case)))};
  Case *current = NULL;
  const char **body = &file.preamble;
  const char *body_start = text.data;

  size_t number = 1;
  for (const char *line = text.data, *next; *line; line = next, number++) {
    size_t length = strcspn(line, "\n");
    next = line + length + (line[length] == '\n');
    bool is_case = strncmp(line, "=== ", 4) == 0;
    if (!is_case && (!current || strncmp(line, "--- ", 4) != 0)) continue;

    *body = case_trim(body_start, line - body_start);
    body_start = next;
    char *heading = test_format("%.*s", (int)length - 4, line + 4);
    if (is_case) {
      current = &file.cases[file.count++];
      *current = (Case){.name = heading, .line = number};
      body = &current->shader;
    } else {
      body = &add_section_from_heading(current, heading)->body;
    }
  }
  *body = case_trim(body_start, strlen(body_start));
  return file;
}

void case_file_write(const char *path, const CaseFile *file) {
  char *text;
  size_t length;
  FILE *out = or_exit(open_memstream(&text, &length));
  fputs(file->preamble, out);
  for (const Case *c = file->cases; c < file->cases + file->count; c++) {
    fprintf(out, "%s=== %s\n%s", ftell(out) ? "\n" : "", c->name, c->shader);
    for (const CaseSection *s = c->sections; s < c->sections + c->section_count; s++) {
      fprintf(out, "--- %s%s%s\n%s", s->name, *s->argument ? ": " : "", s->argument, s->body);
    }
  }
  fclose(out);
  test_write_file(path, (umber_string){test_keep(text), length});
}
