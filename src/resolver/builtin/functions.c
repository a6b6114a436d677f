// Calls to builtin functions: picks the overload, and records what the call needs and does.

#include "resolver/builtin/fold.h"

bool builtin_must_be_used(const Resolver *r, ExprId call) {
  return !(call_flags(r->module, call) & BUILTIN_MAY_IGNORE);
}

// "Enable Extensions" and "Language Extensions".
static umber_features needed_feature(Word name, uint32_t flags) {
  if (flags & BUILTIN_SUBGROUP) return UMBER_FEATURE_SUBGROUPS;
  if (flags & BUILTIN_PACKED) return UMBER_FEATURE_PACKED_4X8_INTEGER_DOT_PRODUCT;
  if (flags & BUILTIN_SPARSE) return UMBER_FEATURE_SPARSE_RESIDENCY;
  switch (name) {
  case WORD_sparseTexelsResident: return UMBER_FEATURE_SPARSE_RESIDENCY;
  case WORD_atomicStoreMin:
  case WORD_atomicStoreMax: return UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX;
  case WORD_textureBarrier: return UMBER_FEATURE_READONLY_AND_READWRITE_STORAGE_TEXTURES;
  case WORD_bufferView:
  case WORD_bufferArrayView:
  case WORD_bufferLength: return UMBER_FEATURE_BUFFER_VIEW;
  default: return 0;
  }
}

// "Synchronization Built-in Functions", "Derivative Built-in Functions", "Subgroup Built-in
// Functions" and "Atomic Built-in Functions" each name their stages.
static Stage allowed_stages(uint32_t flags) {
  if (flags & BUILTIN_BARRIER) return STAGE_COMPUTE;
  if (flags & BUILTIN_DERIVATIVE) return STAGE_FRAGMENT;
  return flags & (BUILTIN_SUBGROUP | BUILTIN_ATOMIC) ? STAGE_FRAGMENT | STAGE_COMPUTE : ALL_STAGES;
}

static void record_texture(Resolver *r, ExprId call, uint32_t uses) {
  ExprId texture = call_argument(r->module, call, ROLE_TEXTURE);
  ExprId sampler = call_argument(r->module, call, ROLE_SAMPLER);
  record_use(r, texture, uses | (sampler.index ? 0 : USE_WITHOUT_SAMPLER));
  if (!sampler.index) return;
  record_use(r, sampler, USE_READ);
  record_sampling(r, (SamplerPair){info_of(r, texture)->root, info_of(r, sampler)->root});
}

static void record_call(Resolver *r, ExprId call, Word name, uint32_t flags) {
  uint32_t uses = (flags & BUILTIN_READS ? USE_READ : 0) | (flags & BUILTIN_WRITES ? USE_WRITE : 0);
  if (flags & BUILTIN_TEXTURE)
    record_texture(r, call, uses);
  else if (uses)
    record_use(r, ast_args(r->ast, call).items[0], uses);
  record_stages(r, allowed_stages(flags), name, span_of(r, call));
  if (flags & BUILTIN_COLLECTIVE) r->module->needs_uniformity = true;
  if (r->function) ARRAY_PUSH(r->ast->arena, &r->function->builtin_calls, call);
}

// "Overload Resolution". A row stands for many overloads, and match.c picks the best of those.
static bool find_overload(Resolver *r, Builtin builtin, ExprList args, Phase phase, Match *match) {
  for (uint32_t i = 0; i < builtin.overload_count; i++) {
    if (parameter_count(&builtin.overloads[i]) != args.count) continue;
    *match = (Match){.overload = &builtin.overloads[i]};
    if (match_overload(r, builtin, args, phase, match)) return true;
  }
  return false;
}

static void resolve_overloaded(Resolver *r, ExprId call, Word name, Builtin builtin) {
  ExprList args = ast_args(r->ast, call);
  Phase phase = builtin.flags & BUILTIN_CONST ? latest_phase(r, args) : PHASE_RUNTIME;
  Match match;
  if (!find_overload(r, builtin, args, phase, &match)) {
    report_mismatch(r, call, builtin);
    return;
  }
  for (uint32_t i = 0; i < args.count; i++)
    if (!convert_expr(r, args.items[i], match.wanted[i])) return;

  ExprInfo *info = info_of(r, call);
  if (match.overload->result == VIEW) *info = *info_of(r, args.items[0]);
  info->type = match_result(r, call, &match);
  if (builtin.flags & BUILTIN_SPARSE) info->type = result_type(r->types, RESULT_SPARSE, info->type);
  info->detail = (uint16_t)(match.overload - builtin.overloads);
  info->phase = (uint8_t)phase;
  info->category = check_arguments(r, call, name) ? IS_VALUE : IS_INVALID;
  if (!(builtin.flags & BUILTIN_CONST)) record_call(r, call, name, builtin.flags);
  if (info->category == IS_INVALID || phase != PHASE_CONST || !is_evaluating(r)) return;
  info->value = fold_builtin(r, call, name);
  if (!info->value.index) info->category = IS_INVALID;
}

void resolve_builtin_call(Resolver *r, ExprId call) {
  Word name = call_name(r->module, call);
  Builtin builtin = builtin_named(name);
  umber_features feature = needed_feature(name, builtin.flags);
  if (feature & ~r->module->available)
    require_feature(r, feature, span_of(r, call),
                    arena_format(&r->context->scratch, "'%s'", word_text(name).data));
  ExprId callee = ast_expr(r->ast, call)->apply.callee;
  if (builtin.flags & BUILTIN_TEMPLATE && !info_of(r, callee)->type.index)
    diag_error(r->context, span_of(r, callee), "'%s' needs a type, as in '%s<u32>(...)'",
               word_text(name).data, word_text(name).data);
  else if (name == WORD_bitcast)
    resolve_bitcast(r, call);
  else
    resolve_overloaded(r, call, name, builtin);
}
