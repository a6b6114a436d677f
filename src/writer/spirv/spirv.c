// Describes the entry points, and joins the sections into a module.

#include "writer/spirv/writer.h"

enum { HEADER_WORDS = 5, MAX_ID_BOUND = 0x3FFFFF };

// SPV_KHR_maximal_reconvergence's, which Debian 12's SPIRV-Headers are too old to have.
enum { EXECUTION_MODE_MAXIMALLY_RECONVERGES = 6023 };

static bool offers(const umber_pipeline_desc *desc, umber_vulkan_features feature) {
  return desc->device & feature;
}

Target spirv_target(const umber_pipeline_desc *desc) {
  bool has_any_layout = offers(desc, UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT);
  Target target = target_from_description(desc);
  target.memory = (TargetMemory){
      .storage = TARGET_TYPED,
      .uniform = has_any_layout ? TARGET_TYPED : TARGET_TYPED_IF_STD140,
      .immediate = TARGET_TYPED_IF_32_BIT, // Many devices lack storagePushConstant16.
      .needs_feature_beyond_std140 = true,
      .loads_uniform_vectors_whole = true,
      // robustBufferAccess alone lets an access overrun the binding, as far as the buffer's memory.
      .device_checks_runtime_arrays = offers(desc, UMBER_VK_ROBUST_BUFFER_ACCESS_2),
      .device_zeroes_workgroup_memory =
          offers(desc, UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY) &&
          !(desc->workarounds & UMBER_WORKAROUND_ZERO_WORKGROUP_BY_STORES)};
  target.textures =
      (TargetTextures){.joins_layer = true,
                       .combines_samplers = true,
                       .lacks_bgra_storage = true,
                       .device_checks_texels = offers(desc, UMBER_VK_ROBUST_IMAGE_ACCESS)};
  target.stages.passes_f16 = offers(desc, UMBER_VK_STORAGE_INPUT_OUTPUT_16);
  target.stages.colors_are_attachments = true;
  target.lacks = TARGET_LACKS_SATURATE;
  if (!offers(desc, UMBER_VK_SHADER_INTEGER_DOT_PRODUCT)) target.lacks |= TARGET_LACKS_PACKED_DOT;
  if (!offers(desc, UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION))
    target.lacks |= TARGET_LACKS_DEMOTE;
  target.needs_single_exit = true;
  target.keeps_names = wants_names(desc) || desc->output == UMBER_OUTPUT_IR;
  return target;
}

// --- Entry points --------------------------------------------------------------------------------

#define EXECUTION_MODE(w, entry, ...)                                                              \
  put_words(w, &(w)->sections.execution_modes, SpvOpExecutionMode,                                 \
            WORDS((w)->first_function + (entry)->function, __VA_ARGS__))

static void describe_fragment_stage(Writer *w, const IrEntryPoint *entry) {
  EXECUTION_MODE(w, entry, SpvExecutionModeOriginUpperLeft);
  if (entry->writes_resources) need_features(w, UMBER_VK_FRAGMENT_STORES_AND_ATOMICS);
  for (uint32_t i = entry->first_variable; i < entry->end_variable; i++) {
    const IrInterface *output = &w->ir->variables.items[i].interface;
    if (output->builtin != IR_BUILTIN_FRAG_DEPTH) continue;
    EXECUTION_MODE(w, entry, SpvExecutionModeDepthReplacing);
    if (output->depth_mode == WORD_less) EXECUTION_MODE(w, entry, SpvExecutionModeDepthLess);
    if (output->depth_mode == WORD_greater) EXECUTION_MODE(w, entry, SpvExecutionModeDepthGreater);
  }
}

static void describe_compute_stage(Writer *w, const IrEntryPoint *entry) {
  const uint32_t *size = entry->workgroup_size;
  EXECUTION_MODE(w, entry, SpvExecutionModeLocalSize, size[0], size[1], size[2]);
  if (entry->subgroup_size) need_features(w, UMBER_VK_SUBGROUP_SIZE_CONTROL);
}

// Each makes invocations that part ways meet again where WGSL expects. The first promises more.
static void ask_for_reconvergence(Writer *w, const IrEntryPoint *entry) {
  if (offers(w->desc, UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE)) {
    need_features(w, UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE);
    need_extension(w, EXTENSION_MAXIMAL_RECONVERGENCE);
    EXECUTION_MODE(w, entry, EXECUTION_MODE_MAXIMALLY_RECONVERGES);
  } else if (offers(w->desc, UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW) &&
             entry->stage != IR_STAGE_VERTEX && w->version >= UMBER_SPIRV_VERSION_1_3) {
    need_features(w, UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW);
    need_extension(w, EXTENSION_UNIFORM_CONTROL_FLOW);
    EXECUTION_MODE(w, entry, SpvExecutionModeSubgroupUniformControlFlowKHR);
  }
}

static void write_entry_point(Writer *w, const IrEntryPoint *entry, Words *interface) {
  static const uint8_t models[] = {[IR_STAGE_VERTEX] = SpvExecutionModelVertex,
                                   [IR_STAGE_FRAGMENT] = SpvExecutionModelFragment,
                                   [IR_STAGE_COMPUTE] = SpvExecutionModelGLCompute};
  w->span = w->ir->functions.items[entry->function].span;
  if (entry->stage == IR_STAGE_FRAGMENT) describe_fragment_stage(w, entry);
  if (entry->stage == IR_STAGE_COMPUTE) describe_compute_stage(w, entry);
  ask_for_reconvergence(w, entry);
  if (lists_all_variables(w)) list_referenced_variables(w, entry, interface);
  umber_string name = w->desc->emitted_name.length ? w->desc->emitted_name : entry->name;
  put_with_string(w, &w->sections.entry_points, SpvOpEntryPoint,
                  WORDS(models[entry->stage], w->first_function + entry->function), name,
                  interface);
  ARRAY_RELEASE(w->arena, interface);
}

// --- The module ----------------------------------------------------------------------------------

static void need_module_features(Writer *w) {
  uint32_t needs = w->ir->needs;
  need_capability(w, SpvCapabilityShader);
  if (w->has_vulkan_model) need_capability(w, SpvCapabilityVulkanMemoryModel);
  if (needs & IR_NEEDS_CHECKED_ARRAYS) need_features(w, UMBER_VK_ROBUST_BUFFER_ACCESS_2);
  if (needs & IR_NEEDS_CHECKED_TEXELS) need_features(w, UMBER_VK_ROBUST_IMAGE_ACCESS);
  if (needs & IR_NEEDS_ANY_UNIFORM_LAYOUT)
    need_features(w, UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT);
}

static Words write_preamble(Writer *w) {
  Words words = {0};
  put_capabilities(w, &words);
  if (w->glsl)
    put_with_string(w, &words, SpvOpExtInstImport, WORDS(w->glsl), umber_str("GLSL.std.450"), NULL);
  if (w->debug) put_debug_import(w, &words);
  SpvMemoryModel model = w->has_vulkan_model ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450;
  put_words(w, &words, SpvOpMemoryModel, WORDS(SpvAddressingModelLogical, model));
  return words;
}

static umber_spirv join_sections(Writer *w) {
  Words preamble = write_preamble(w);
  Sections *own = &w->sections;
  Words *sections[] = {&preamble,         &own->entry_points, &own->execution_modes, &own->sources,
                       &own->debug_names, &own->decorations,  &own->globals,         &own->code};
  uint64_t count = HEADER_WORDS;
  for (size_t i = 0; i < COUNT_OF(sections); i++) count += sections[i]->count;
  if (count * sizeof(uint32_t) > w->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(w->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  if (w->next_id > MAX_ID_BOUND)
    context_exceed_fixed(w->context, "SPIR-V id", MAX_ID_BOUND, NO_SPAN);

  uint32_t *words = arena_array(&w->context->kept, (size_t)count, sizeof *words),
           *at = words + HEADER_WORDS;
  memcpy(words, (const uint32_t[]){SpvMagicNumber, w->version, 0, w->next_id, 0},
         HEADER_WORDS * sizeof *words);
  for (size_t i = 0; i < COUNT_OF(sections); i++) {
    if (sections[i]->count) memcpy(at, sections[i]->items, sections[i]->count * sizeof *words);
    at += sections[i]->count;
    ARRAY_RELEASE(w->arena, sections[i]);
  }
  return (umber_spirv){words, (size_t)count};
}

// About what the functions will take, so that their sections seldom move.
static void reserve_sections(Writer *w) {
  enum { WORDS_PER_INSTRUCTION = 4 };
  ARRAY_RESERVE(w->arena, &w->sections.code,
                (size_t)w->ir->instructions.count * WORDS_PER_INSTRUCTION);
  ARRAY_RESERVE(w->arena, &w->sections.globals, 256);
}

static void write_module(Writer *w) {
  const Ir *ir = w->ir;
  need_module_features(w);
  if (w->desc->debug_info) begin_debug_info(w);
  declare_variables(w);
  Words *interfaces = NEW(w->arena, Words, ir->entry_points.count);
  for (uint32_t i = 0; i < ir->entry_points.count; i++)
    interfaces[i] = declare_stage_variables(w, &ir->entry_points.items[i]);
  for (uint32_t i = 0; i < ir->functions.count; i++) write_function(w, i);
  for (uint32_t i = 0; i < ir->entry_points.count; i++)
    write_entry_point(w, &ir->entry_points.items[i], &interfaces[i]);
  if (w->debug) end_debug_info(w);
}

SpirvOutput write_spirv(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  Arena *arena = &context->scratch;
  uint32_t version = desc->spirv_version ? desc->spirv_version : UMBER_SPIRV_VERSION_1_3;
  Writer w = {.context = context,
              .arena = arena,
              .ir = ir,
              .desc = desc,
              .version = version,
              .has_vulkan_model =
                  offers(desc, UMBER_VK_VULKAN_MEMORY_MODEL) && version >= UMBER_SPIRV_VERSION_1_3,
              .first_function = 1,
              .next_id = 1 + ir->functions.count,
              .ids = NEW(arena, Id, ir->instructions.count)};
  w.types.plain = NEW(arena, Id, ir_types_end(ir));
  reserve_sections(&w);
  write_module(&w);
  map_release(arena, &w.constants.by_bits);
  arena_release(arena, w.ids, ir->instructions.count * sizeof *w.ids);
  ir_release(context, ir);
  umber_spirv code = join_sections(&w);
  return (SpirvOutput){code, w.requirements.features, w.requirements.unoffered};
}
