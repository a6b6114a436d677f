// The text of diagnostics, from hand-made ranges.

#include <criterion/criterion.h>
#include <stdio.h>

#include "umber/umber.h"

static char rendered[4096];

static const char *render(const umber_diagnostic *diagnostic, umber_string source, bool color) {
  umber_render_desc desc = {.size = sizeof desc, .source = source, .color = color};
  umber_diagnostics_render((umber_diagnostics){&diagnostic, 1}, &desc, rendered, sizeof rendered);
  return rendered;
}

// Renders an error at the first `marked` in the source, and returns the lines after the heading.
static const char *snippet(const char *source, const char *marked) {
  umber_diagnostic diagnostic = {
      .message = umber_str("m"),
      .range = {.line = 7, .offset = strstr(source, marked) - source, .length = strlen(marked)}};
  return strchr(render(&diagnostic, umber_str(source), false), '\n') + 1;
}

Test(render, caret_stays_under_its_range) {
  static const struct {
    const char *source, *marked, *line, *underline;
  } cases[] = {
      {"let x = y;", "y", "let x = y;", "        ^"},
      {"\ta\tbb", "bb", "    a    bb", "         ^^"},
      {"変数 = 値;", "値", "変数 = 値;", "       ^^"},
      {"e\u0301 + x", "x", "e\u0301 + x", "    ^"},
      {"/*\U0001F600*/x", "x", "/*\U0001F600*/x", "      ^"},
      {"\x1b[2J x", "x", "<U+001B>[2J x", "            ^"},
      {"a\xe2\x80\xae x \xe2\x80\xac", "x", "a<U+202E> x <U+202C>", "          ^"},
      {"\xc2\x9b x", "x", "<U+009B> x", "         ^"},
      {"caf\xe9 x", "\xe9", "caf<0xE9> x", "   ^^^^^^"},
      {"\xed\xa0\x80x", "x", "<0xED><0xA0><0x80>x", "                  ^"},
      {"\xc0\x8ax", "x", "<0xC0><0x8A>x", "            ^"},
      {"a {\n b\n}", "{\n b\n}", "a {", "  ^"},
      {"a\r\nb x\r\nc", "x", "b x", "  ^"},
      {"ab\r\nc", "\n", "ab", "  ^"},
      {"a\rx\rc", "x", "x", "^"},
      {"a\vx\fc", "x", "x", "^"},
      {"a\xc2\x85x\u2028c", "x", "x", "^"},
      {"a\u2029x", "x", "x", "^"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    char want[256];
    snprintf(want, sizeof want, "    7 | %s\n      | %s\n", cases[i].line, cases[i].underline);
    const char *got = snippet(cases[i].source, cases[i].marked);
    cr_expect_str_eq(got, want, "row %zu gave\n%s", i, got);
  }
}

Test(render, long_lines_are_windowed) {
  static char source[100001];
  memset(source, 'a', sizeof source - 1);
  source[50000] = 'X';
  char want[512];
  snprintf(want, sizeof want, "    7 | ...%.120s...\n      | %43s^\n", source + 50000 - 40, "");
  cr_expect_str_eq(snippet(source, "X"), want);

  source[50001] = '\0';
  snprintf(want, sizeof want, "    7 | ...%.120s\n      | %122s^\n", source + 50000 - 119, "");
  cr_expect_str_eq(snippet(source, "X"), want);
}

Test(render, notes_and_helps) {
  umber_range second = {.line = 2, .column = 5, .offset = 11, .length = 1};
  umber_note notes[] = {
      {umber_str("rename it"), second, true},
      {umber_str("first here"), {.line = 1, .column = 5, .offset = 4, .length = 1}, false},
      {umber_str("one of:\n  a\x07\n  b\n"), {0}, false},
  };
  const umber_note *list[] = {&notes[0], &notes[1], &notes[2]};
  umber_diagnostic diagnostic = {UMBER_SEVERITY_WARNING, umber_str("twice"), second, list, 3};
  cr_expect_str_eq(render(&diagnostic, umber_str("var a;\nvar a;"), false),
                   "shader:2:5: warning: twice\n"
                   "    2 | var a;\n"
                   "      |     ^\n"
                   "      = help: rename it\n"
                   "shader:1:5: note: first here\n"
                   "    1 | var a;\n"
                   "      |     -\n"
                   "      = note: one of:\n"
                   "          a<U+0007>\n"
                   "          b\n");
}

Test(render, without_a_place_or_a_source) {
  umber_diagnostic diagnostic = {.message = umber_str("m")};
  cr_expect_str_eq(render(&diagnostic, umber_str("abc"), false), "shader: error: m\n");
  cr_expect_str_eq(render(&diagnostic, umber_str("abc"), true),
                   "\x1b[1mshader:\x1b[0m \x1b[1;31merror:\x1b[0m \x1b[1mm\x1b[0m\n");
  diagnostic.range = (umber_range){.line = 1, .column = 4, .offset = 3, .length = 9};
  cr_expect_str_eq(render(&diagnostic, umber_str(NULL), false), "shader:1:4: error: m\n");
  cr_expect_str_eq(render(&diagnostic, umber_str("ab"), false), "shader:1:4: error: m\n");
  cr_expect_str_eq(render(&diagnostic, umber_str("abc"), false),
                   "shader:1:4: error: m\n    1 | abc\n      |    ^\n");
}

Test(render, works_like_snprintf) {
  const umber_diagnostic *diagnostic = &(umber_diagnostic){.message = umber_str("m")};
  umber_diagnostics list = {&diagnostic, 1};
  umber_render_desc desc = {.size = sizeof desc, .file_name = umber_str("a\nb")};
  char small[6];
  size_t length = strlen("a<U+000A>b: error: m\n");
  cr_expect_eq(umber_diagnostics_render(list, &desc, NULL, 0), length);
  cr_expect_eq(umber_diagnostics_render(list, &desc, small, sizeof small), length);
  cr_expect_str_eq(small, "a<U+0");

  desc.size = 1;
  cr_expect_eq(umber_diagnostics_render(list, &desc, small, sizeof small), 0);
  cr_expect_str_eq(small, "");
  cr_expect_eq(umber_diagnostics_render(list, NULL, small, sizeof small), 0);
}

Test(render, each_message_quotes_its_own_file) {
  umber_source_file first = {umber_str("a.wesl"), umber_str("one")};
  umber_source_file second = {umber_str("b.wesl"), umber_str("two")};
  umber_range range = {.line = 1, .column = 1, .length = 3};
  const umber_note *note = &(umber_note){umber_str("n"), range, .file = &second};
  umber_diagnostic diagnostic = {UMBER_SEVERITY_ERROR, umber_str("m"), range, &note, 1, &first};
  cr_expect_str_eq(render(&diagnostic, umber_str("main"), false),
                   "a.wesl:1:1: error: m\n    1 | one\n      | ^^^\n"
                   "b.wesl:1:1: note: n\n    1 | two\n      | ---\n");

  // A program of the first release has other bytes where `file` now is.
  const umber_diagnostic *item = &diagnostic;
  umber_render_desc old = {offsetof(umber_render_desc, quoted_columns), umber_str("old")};
  umber_diagnostics_render((umber_diagnostics){&item, 1}, &old, rendered, sizeof rendered);
  cr_expect_str_eq(rendered, "shader:1:1: error: m\n    1 | old\n      | ^^^\n      = note: n\n");
}

Test(render, the_host_chooses_how_much_is_quoted) {
  const umber_diagnostic *item =
      &(umber_diagnostic){.message = umber_str("m"), .range = {1, 10, 9, 1}};
  umber_render_desc desc = {sizeof desc, umber_str("abcdefghiXjklmnopq"), .quoted_columns = 6};
  umber_diagnostics_render((umber_diagnostics){&item, 1}, &desc, rendered, sizeof rendered);
  cr_expect_str_eq(rendered, "shader:1:10: error: m\n    1 | ...hiXjkl...\n      |      ^\n");
}
