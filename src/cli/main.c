// The umber command.

#include <stdio.h>

int main(void) {
  fputs("umber: error: the command is not built yet\n", stderr);
  return 2;
}
