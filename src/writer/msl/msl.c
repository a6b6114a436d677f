// What MSL asks of lowering, and the order in which its text is written.

#include "writer/msl/msl.h"

#include "writer/msl/writer.h"

Target msl_target(const umber_pipeline_desc *desc) {
  Target target = target_from_description(desc);
  target.workarounds = (umber_workarounds){0};
  target.keeps_names = true;
  // Not buffers: each declares its parts in the form that suits it, so no one parameter fits all.
  target.memory.pointer_spaces =
      1 << IR_SPACE_FUNCTION | 1 << IR_SPACE_PRIVATE | 1 << IR_SPACE_WORKGROUP;
  target.stages.passes_f16 = true;
  // On some GPUs discard_fragment() ends the invocation, and on some it lets later writes through.
  target.lacks = TARGET_LACKS_DEMOTE | TARGET_LACKS_ANGLE_UNITS | TARGET_LACKS_SCALAR_LENGTH |
                 TARGET_LACKS_INTEGER_SIGN | TARGET_LACKS_PACKED_DOT;
  return target;
}

TextOutput write_msl(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  MslWriter msl = {.least_version = MSL_2_3};
  TextWriter w;
  text_writer_init(&w, context, ir, &msl_language, &msl);
  if (desc->debug_info) enable_line_directives(&w, TEXT_FILES_BY_NAME);
  name_entry_point(&w, desc->emitted_name);
  msl_lay_out_types(&w);
  msl_declare_tables(&w);
  put_functions(&w);
  put(&w, "#include <metal_stdlib>\nusing namespace metal;\n");
  return text_writer_finish(&w, msl.least_version);
}
