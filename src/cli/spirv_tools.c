// Calls SPIRV-Tools, in the Vulkan environment that suits the module.

#include "cli/spirv_tools.h"

#include <spirv-tools/libspirv.h>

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

char *spirv_complaint(umber_spirv spirv, umber_vulkan_features device) {
  spv_context context = create_context(spirv);
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetUniformBufferStandardLayout(
      options, (device & UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT) != 0);

  spv_const_binary_t binary = {spirv.words, spirv.word_count};
  spv_diagnostic diagnostic = NULL;
  char *complaint = NULL;
  if (spvValidateWithOptions(context, options, &binary, &diagnostic) != SPV_SUCCESS) {
    complaint = new_text("%s", diagnostic ? diagnostic->error : "invalid SPIR-V");
  }
  spvDiagnosticDestroy(diagnostic);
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
  if (spvBinaryToText(context, spirv.words, spirv.word_count, options, &text, &diagnostic) ==
      SPV_SUCCESS) {
    assembly = new_text("%s", text->str);
  }
  spvDiagnosticDestroy(diagnostic);
  spvTextDestroy(text);
  spvContextDestroy(context);
  return assembly;
}
