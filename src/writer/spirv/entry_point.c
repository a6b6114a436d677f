// An entry point is a wrapper that loads the inputs, calls the user's, and stores the outputs.

#include "writer/spirv/core.h"

void add_execution_mode(Writer *w, SpvExecutionMode mode) {
  put_words(w, &w->execution_modes, SpvOpExecutionMode, WORDS(w->core->main, mode));
}

// Killing an invocation would spoil its neighbours' derivatives. Where the device cannot demote one
// instead, it sets a flag, skips its writes, and is killed at the very end.
static void prepare_discard(Writer *w) {
  w->core->discarded = 0;
  if (!w->entry->discards) return;
  if (use_device_feature(w, UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION)) {
    need_capability(w, SpvCapabilityDemoteToHelperInvocationEXT);
    return;
  }
  Id no = constant_zero(w, BOOL_TYPE);
  w->core->discarded =
      use_variable(w, declare_variable(w, SpvStorageClassPrivate, type_id(w, BOOL_TYPE), no));
}

static void kill_if_discarded(Writer *w) {
  if (!w->core->discarded) return;
  Selection selection = begin_if(w, EMIT(w, SpvOpLoad, BOOL_TYPE, w->core->discarded));
  put_words(w, &w->code, SpvOpKill, NULL, 0);
  w->block = 0;
  end_if(w, selection);
}

static void write_main(Writer *w, DeclId entry) {
  TypeId result = decl_info(w->module, entry)->type;
  begin_function(w, w->core->main, VOID_TYPE, NULL, 0);
  if (w->entry->stage == STAGE_COMPUTE) zero_workgroup_memory(w);
  uint32_t base = w->core->scratch.count;
  push_id(w, entry_instance(w, entry));
  FOR_IDS(DeclId, parameter, ast_children(w->ast, entry)) push_id(w, load_input(w, parameter));
  Id value = emit_pushed(w, SpvOpFunctionCall, result, base);
  kill_if_discarded(w);
  if (!same_type(result, VOID_TYPE))
    store_output(w, result, global_info(w->module, entry)->function->return_attrs, NO_NAME, value);
  if (w->entry->stage == STAGE_VERTEX && w->desc->emit_point_size) store_point_size(w);
  put_words(w, &w->code, SpvOpReturn, NULL, 0);
  end_function(w);
}

static SpvExecutionModel describe_stage(Writer *w, const Attributes *attrs) {
  if (attrs->stage == STAGE_VERTEX) return SpvExecutionModelVertex;
  if (attrs->stage == STAGE_FRAGMENT) {
    add_execution_mode(w, SpvExecutionModeOriginUpperLeft);
    return SpvExecutionModelFragment;
  }
  const uint32_t *size = attrs->workgroup_size;
  put_words(w, &w->execution_modes, SpvOpExecutionMode,
            WORDS(w->core->main, SpvExecutionModeLocalSize, size[0], size[1], size[2]));
  if (attrs->subgroup_size) w->features |= UMBER_VK_SUBGROUP_SIZE_CONTROL;
  return SpvExecutionModelGLCompute;
}

void write_entry_point(Writer *w, const Usage *entry) {
  Core *core = w->core;
  const Decl *decl = ast_decl(w->ast, entry->entry);
  w->entry = entry;
  w->span = decl->span;
  core->main = new_id(w);
  core->interface.count = 0;
  memset(core->builtin_inputs, 0, sizeof core->builtin_inputs);

  SpvExecutionModel model = describe_stage(w, decl_info(w->module, entry->entry)->attrs);
  declare_reached_variables(w);
  prepare_discard(w);
  write_main(w, entry->entry);
  write_instances(w);
  w->span = decl->span;
  put_with_string(w, &w->entry_points, SpvOpEntryPoint, WORDS(model, core->main),
                  name_text(w->context->names, decl->name), &core->interface);
}
