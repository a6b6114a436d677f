// libgit2 finds the hunks and the lines, and the callbacks here print them.

#include "cli/diff.h"

#include <git2.h>

#define BOLD "\x1b[1m"
#define RED "\x1b[31m"
#define GREEN "\x1b[32m"
#define CYAN "\x1b[36m"
#define PLAIN "\x1b[0m"

typedef struct {
  FILE *out;
  bool color;
} Printer;

// `style` is null for none. The text need not end in a newline.
static void print_line(const Printer *printer, const char *style, const char *start,
                       umber_string text) {
  bool is_styled = printer->color && style;
  if (text.length && text.data[text.length - 1] == '\n') text.length--;
  fprintf(printer->out, "%s%s", is_styled ? style : "", start);
  fwrite(text.data, 1, text.length, printer->out);
  fprintf(printer->out, "%s\n", is_styled ? PLAIN : "");
}

static int print_hunk(const git_diff_delta *delta, const git_diff_hunk *hunk, void *printer) {
  (void)delta;
  // Git adds the nearest heading after the numbers, and may cut it inside a character.
  const char *closing = strstr(hunk->header, " @@");
  print_line(printer, CYAN, "", (umber_string){hunk->header, closing + 3 - hunk->header});
  return 0;
}

static int print_change(const git_diff_delta *delta, const git_diff_hunk *hunk,
                        const git_diff_line *line, void *printer) {
  (void)delta;
  (void)hunk;
  umber_string text = {line->content, line->content_len};
  switch (line->origin) {
  case GIT_DIFF_LINE_CONTEXT: print_line(printer, NULL, " ", text); break;
  case GIT_DIFF_LINE_DELETION: print_line(printer, RED, "-", text); break;
  case GIT_DIFF_LINE_ADDITION: print_line(printer, GREEN, "+", text); break;
  default: break; // A remark that the last line has no newline.
  }
  return 0;
}

bool print_diff(FILE *out, const char *name, umber_string before, umber_string after, bool color) {
  Printer printer = {out, color};
  print_line(&printer, BOLD, "--- before ", umber_str(name));
  print_line(&printer, BOLD, "+++ after ", umber_str(name));

  git_diff_options options = GIT_DIFF_OPTIONS_INIT;
  options.flags = GIT_DIFF_FORCE_TEXT;
  if (git_libgit2_init() < 0) return false;
  int status = git_diff_buffers(before.data, before.length, NULL, after.data, after.length, NULL,
                                &options, NULL, NULL, print_hunk, print_change, &printer);
  git_libgit2_shutdown();
  return status == 0;
}
