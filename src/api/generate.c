// Picks the writer that the description asks for.

#include "api/generate.h"

#include "writer/spirv/spirv.h"

Generated generate_code(Context *context, const Shader *shader, const umber_pipeline_desc *desc) {
  if (desc->output != UMBER_OUTPUT_SPIRV) {
    diag_error(context, NO_SPAN, "the writer for this output is not built in");
    return (Generated){0};
  }
  SpirvOutput output = write_spirv(context, shader, desc, &context->kept);
  return (Generated){.spirv = output.code, .features = output.features};
}
