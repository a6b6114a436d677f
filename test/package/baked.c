// Prints a constant from the header that the build makes of a shader.
#include <stdio.h>

#include "shader.wgsl.h"

int main(void) {
  printf("%u\n", SHADER_MAIN_WORKGROUP_SIZE_X);
  return shader_spirv[0] != 0x07230203;
}
