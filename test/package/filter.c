// WGSL on standard input, SPIR-V on standard output: the library alone, for comparing builds.
#include <stdio.h>
#include <umber/umber.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(void) {
#ifdef _WIN32
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  static char text[1 << 20];
  umber_module_desc module_desc = {sizeof module_desc, {text, fread(text, 1, sizeof text, stdin)}};
  umber_pipeline_desc desc = {.size = sizeof desc, .embed_binding_table = true};
  umber_module *module;
  umber_pipeline *pipeline;
  if (umber_module_create(&module_desc, &module) || umber_pipeline_create(module, &desc, &pipeline))
    return 1;
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  return fwrite(spirv.words, sizeof *spirv.words, spirv.word_count, stdout) != spirv.word_count;
}
