// Reads and writes the files under test/cases/. test/README.md gives their format.

#pragma once

#include <stddef.h>

// `--- name: argument`, and the lines after it.
typedef struct {
  const char *name;
  const char *argument; // Empty if there is none.
  const char *body;     // Without blank lines at its end.
} CaseSection;

enum { MAX_CASE_SECTIONS = 12 };

typedef struct {
  const char *name;
  size_t line;
  const char *shader;
  CaseSection sections[MAX_CASE_SECTIONS];
  size_t section_count;
} Case;

typedef struct {
  const char *preamble; // What comes before the first case.
  Case *cases;
  size_t count;
} CaseFile;

CaseFile case_file_read(const char *path);
void case_file_write(const char *path, const CaseFile *file);

// Null if the case has no such section.
CaseSection *case_section(Case *c, const char *name);
CaseSection *case_add_section(Case *c, const char *name);
void case_remove_section(Case *c, CaseSection *section);

// The text without blank lines at its end. It ends in a newline unless it is empty.
const char *case_trim(const char *text, size_t length);
