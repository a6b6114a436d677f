// dtl finds the lines that changed. It is C++, which is why this one file is.

#include "cli/diff.h"

#include <dtl/dtl.hpp>

namespace {

const char *const BOLD = "\x1b[1m", *const RED = "\x1b[31m", *const GREEN = "\x1b[32m",
                  *const CYAN = "\x1b[36m", *const PLAIN = "\x1b[0m";

using Line = std::pair<std::string, dtl::elemInfo>;

struct Printer {
  FILE *out;
  bool color;
};

// `style` is null for none.
void print_line(const Printer &printer, const char *style, const std::string &text) {
  bool is_styled = printer.color && style != nullptr;
  fputs(is_styled ? style : "", printer.out);
  fwrite(text.data(), 1, text.size(), printer.out);
  fprintf(printer.out, "%s\n", is_styled ? PLAIN : "");
}

std::vector<std::string> split_lines(umber_string text) {
  std::vector<std::string> lines;
  for (const char *start = text.data, *end = start + text.length; start < end;) {
    const char *stop = std::find(start, end, '\n');
    lines.emplace_back(start, stop);
    start = stop + 1;
  }
  return lines;
}

void print_lines(const Printer &printer, const std::vector<Line> &lines) {
  for (const Line &line : lines) {
    if (line.second.type == dtl::SES_DELETE)
      print_line(printer, RED, "-" + line.first);
    else if (line.second.type == dtl::SES_ADD)
      print_line(printer, GREEN, "+" + line.first);
    else
      print_line(printer, nullptr, " " + line.first);
  }
}

// A hunk's first line and its count, which goes without saying if it is 1.
std::string line_range(long long first, long long count) {
  return std::to_string(first) + (count == 1 ? "" : "," + std::to_string(count));
}

} // namespace

void print_diff(FILE *out, const char *name, umber_string before, umber_string after, bool color) {
  Printer printer = {out, color};
  print_line(printer, BOLD, std::string("--- before ") + name);
  print_line(printer, BOLD, std::string("+++ after ") + name);

  dtl::Diff<std::string> diff(split_lines(before), split_lines(after));
  diff.compose();
  diff.composeUnifiedHunks();
  for (const dtl::uniHunk<Line> &hunk : diff.getUniHunks()) {
    print_line(printer, CYAN,
               "@@ -" + line_range(hunk.a, hunk.b) + " +" + line_range(hunk.c, hunk.d) + " @@");
    print_lines(printer, hunk.common[0]);
    print_lines(printer, hunk.change);
    print_lines(printer, hunk.common[1]);
  }
}
