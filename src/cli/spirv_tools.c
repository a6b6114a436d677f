// Calls SPIRV-Tools, in the Vulkan environment that suits the module.

#include "cli/spirv_tools.h"

#include <spirv-tools/libspirv.h>
#include <spirv/unified1/spirv.h>
#include <stdlib.h>

#include "cli/memory.h"

static spv_context create_context(umber_spirv spirv) {
  switch (spirv.word_count > 1 ? spirv.words[1] : 0) {
  case UMBER_SPIRV_VERSION_1_0: return spvContextCreate(SPV_ENV_VULKAN_1_0);
  case UMBER_SPIRV_VERSION_1_4: return spvContextCreate(SPV_ENV_VULKAN_1_1_SPIRV_1_4);
  case UMBER_SPIRV_VERSION_1_5: return spvContextCreate(SPV_ENV_VULKAN_1_2);
  case UMBER_SPIRV_VERSION_1_6: return spvContextCreate(SPV_ENV_VULKAN_1_3);
  default: return spvContextCreate(SPV_ENV_VULKAN_1_1);
  }
}

// --- Maximal reconvergence, which SPIRV-Tools reads only from 2024 on ----------------------------

enum { HEADER_WORDS = 5, MAXIMALLY_RECONVERGES = 6023 };

static bool knows_maximal_reconvergence(spv_context context) {
  const char text[] = "OpExecutionMode %1 MaximallyReconvergesKHR";
  spv_binary binary = NULL;
  spv_diagnostic diagnostic = NULL;
  bool knows = spvTextToBinary(context, text, sizeof text - 1, &binary, &diagnostic) == SPV_SUCCESS;
  spvDiagnosticDestroy(diagnostic);
  spvBinaryDestroy(binary);
  return knows;
}

// A copy that the library can read: an older one gets it without that execution mode. Free its
// words.
static umber_spirv readable_copy(spv_context context, umber_spirv spirv) {
  uint32_t *words = new_array(spirv.word_count, sizeof *words);
  size_t count = 0;
  for (size_t at = 0, length; at < spirv.word_count; at += length) {
    const uint32_t *instruction = spirv.words + at;
    length = at < HEADER_WORDS ? 1 : *instruction >> SpvWordCountShift;
    if (length == 0 || length > spirv.word_count - at) length = spirv.word_count - at;
    bool is_mode = length == 3 && (*instruction & SpvOpCodeMask) == SpvOpExecutionMode &&
                   instruction[2] == MAXIMALLY_RECONVERGES;
    if (is_mode && !knows_maximal_reconvergence(context)) continue;
    memcpy(words + count, instruction, length * sizeof *words);
    count += length;
  }
  return (umber_spirv){words, count};
}

// --- The two calls -------------------------------------------------------------------------------

char *spirv_complaint(umber_spirv spirv, umber_vulkan_features device) {
  spv_context context = create_context(spirv);
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetUniformBufferStandardLayout(
      options, (device & UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT) != 0);

  umber_spirv readable = readable_copy(context, spirv);
  spv_const_binary_t binary = {readable.words, readable.word_count};
  spv_diagnostic diagnostic = NULL;
  char *complaint = NULL;
  if (spvValidateWithOptions(context, options, &binary, &diagnostic) != SPV_SUCCESS) {
    complaint = new_text("%s", diagnostic ? diagnostic->error : "invalid SPIR-V");
  }
  spvDiagnosticDestroy(diagnostic);
  free((void *)readable.words);
  spvValidatorOptionsDestroy(options);
  spvContextDestroy(context);
  return complaint;
}

char *spirv_disassemble(umber_spirv spirv, bool color) {
  uint32_t options = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
  if (color) options |= SPV_BINARY_TO_TEXT_OPTION_COLOR;

  spv_context context = create_context(spirv);
  spv_text text = NULL;
  spv_diagnostic diagnostic = NULL;
  char *assembly = NULL;
  umber_spirv readable = readable_copy(context, spirv);
  if (spvBinaryToText(context, readable.words, readable.word_count, options, &text, &diagnostic) ==
      SPV_SUCCESS) {
    const char *remark =
        "; Left out, as too new to print: OpExecutionMode MaximallyReconvergesKHR\n";
    assembly = new_text("%s%s", text->str, readable.word_count < spirv.word_count ? remark : "");
  }
  free((void *)readable.words);
  spvDiagnosticDestroy(diagnostic);
  spvTextDestroy(text);
  spvContextDestroy(context);
  return assembly;
}
