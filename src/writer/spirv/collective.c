// The builtins through which invocations work together: atomics, barriers, subgroups and quads.

#include "writer/spirv/builtins.h"

// --- Atomics -------------------------------------------------------------------------------------

#define ATOMIC(name) [WORD_atomic##name - WORD_atomicLoad]

// For i32, then for u32.
static const uint16_t atomic_ops[][2] = {
    ATOMIC(Load) = {SpvOpAtomicLoad, SpvOpAtomicLoad},
    ATOMIC(Store) = {SpvOpAtomicStore, SpvOpAtomicStore},
    ATOMIC(Add) = {SpvOpAtomicIAdd, SpvOpAtomicIAdd},
    ATOMIC(Sub) = {SpvOpAtomicISub, SpvOpAtomicISub},
    ATOMIC(Max) = {SpvOpAtomicSMax, SpvOpAtomicUMax},
    ATOMIC(Min) = {SpvOpAtomicSMin, SpvOpAtomicUMin},
    ATOMIC(And) = {SpvOpAtomicAnd, SpvOpAtomicAnd},
    ATOMIC(Or) = {SpvOpAtomicOr, SpvOpAtomicOr},
    ATOMIC(Xor) = {SpvOpAtomicXor, SpvOpAtomicXor},
    ATOMIC(Exchange) = {SpvOpAtomicExchange, SpvOpAtomicExchange},
    ATOMIC(CompareExchangeWeak) = {SpvOpAtomicCompareExchange, SpvOpAtomicCompareExchange},
};

// `values` are the arguments that follow the pointer.
static Id emit_atomic(Writer *w, SpvOp op, const Place *place, const Id *values) {
  TypeId type = module_type(w->module, place->type)->element;
  Id pointer = place_pointer(w, place);
  Id scope = constant_u32(w, place->space == SPACE_STORAGE ? SpvScopeDevice : SpvScopeWorkgroup);
  Id relaxed = constant_u32(w, SpvMemorySemanticsMaskNone);
  switch (op) {
  case SpvOpAtomicLoad: return EMIT(w, op, type, pointer, scope, relaxed);
  case SpvOpAtomicStore: EMIT_VOID(w, op, pointer, scope, relaxed, values[0]); return 0;
  case SpvOpAtomicCompareExchange:
    return EMIT(w, op, type, pointer, scope, relaxed, relaxed, values[1], values[0]);
  default: return EMIT(w, op, type, pointer, scope, relaxed, values[0]);
  }
}

Id emit_atomic_call(Writer *w, ExprId call) {
  ExprList args = ast_args(w->ast, call);
  const Place *place = operand_place(w, args.items[0]);
  const Type *atomic = module_type(w->module, place->type);
  SpvOp op = atomic_ops[call_name(w->module, call) - WORD_atomicLoad][atomic->scalar == SCALAR_U32];
  Id values[2] = {0};
  for (uint32_t i = 1; i < args.count; i++) values[i - 1] = operand_value(w, args.items[i]);

  Selection guard = {0};
  if (place->space == SPACE_STORAGE && op != SpvOpAtomicLoad) guard = begin_visible_write(w);
  Id old = emit_atomic(w, op, place, values);
  if (!old || !guard.merge) {
    end_if(w, guard);
  } else {
    // A discarded invocation's exchange appears to succeed, so that a retry loop ends.
    old = end_if_value(w, guard, atomic->element, old, values[0]);
  }
  if (op != SpvOpAtomicCompareExchange) return old;
  return EMIT(w, SpvOpCompositeConstruct, expr_info(w->module, call)->type, old,
              EMIT(w, SpvOpIEqual, BOOL_TYPE, old, values[0]));
}

// --- Barriers ------------------------------------------------------------------------------------

static void emit_barrier(Writer *w, SpvMemorySemanticsMask memory) {
  Id scope = constant_u32(w, SpvScopeWorkgroup);
  EMIT_VOID(w, SpvOpControlBarrier, scope, scope,
            constant_u32(w, SpvMemorySemanticsAcquireReleaseMask | memory));
}

static Id uniform_load(Writer *w, const Place *place) {
  emit_barrier(w, SpvMemorySemanticsWorkgroupMemoryMask);
  bool is_atomic = module_type(w->module, place->type)->kind == TYPE_ATOMIC;
  Id value = is_atomic ? emit_atomic(w, SpvOpAtomicLoad, place, NULL) : load_place(w, place);
  emit_barrier(w, SpvMemorySemanticsWorkgroupMemoryMask);
  return value;
}

Id emit_barrier_call(Writer *w, ExprId call) {
  switch (call_name(w->module, call)) {
  case WORD_storageBarrier:
    w->barriers |= BARRIER_STORAGE;
    emit_barrier(w, SpvMemorySemanticsUniformMemoryMask);
    return 0;
  case WORD_textureBarrier:
    w->barriers |= BARRIER_TEXTURE;
    emit_barrier(w, SpvMemorySemanticsImageMemoryMask);
    return 0;
  case WORD_workgroupBarrier: emit_barrier(w, SpvMemorySemanticsWorkgroupMemoryMask); return 0;
  default: return uniform_load(w, operand_place(w, ast_args(w->ast, call).items[0]));
  }
}

// --- Subgroups and quads -------------------------------------------------------------------------

typedef struct {
  uint16_t capability;
  uint16_t op, signed_op, unsigned_op; // By the first argument. The first is for all other types.
  uint8_t mode;                        // Arithmetic's group operation, or a swap's direction.
} SubgroupRow;

#define ROW(name) [WORD_##name - WORD_subgroupAdd]
#define OP(name) SpvOpGroupNonUniform##name
#define PLAIN(capability, op) SpvCapabilityGroupNonUniform##capability, OP(op), OP(op), OP(op)
#define ARITHMETIC(f, i, u, mode)                                                                  \
  SpvCapabilityGroupNonUniformArithmetic, OP(f), OP(i), OP(u), SpvGroupOperation##mode

static const SubgroupRow subgroup_rows[] = {
    ROW(subgroupAdd) = {ARITHMETIC(FAdd, IAdd, IAdd, Reduce)},
    ROW(subgroupExclusiveAdd) = {ARITHMETIC(FAdd, IAdd, IAdd, ExclusiveScan)},
    ROW(subgroupInclusiveAdd) = {ARITHMETIC(FAdd, IAdd, IAdd, InclusiveScan)},
    ROW(subgroupMul) = {ARITHMETIC(FMul, IMul, IMul, Reduce)},
    ROW(subgroupExclusiveMul) = {ARITHMETIC(FMul, IMul, IMul, ExclusiveScan)},
    ROW(subgroupInclusiveMul) = {ARITHMETIC(FMul, IMul, IMul, InclusiveScan)},
    ROW(subgroupMax) = {ARITHMETIC(FMax, SMax, UMax, Reduce)},
    ROW(subgroupMin) = {ARITHMETIC(FMin, SMin, UMin, Reduce)},
    ROW(subgroupAnd) = {PLAIN(Arithmetic, BitwiseAnd), SpvGroupOperationReduce},
    ROW(subgroupOr) = {PLAIN(Arithmetic, BitwiseOr), SpvGroupOperationReduce},
    ROW(subgroupXor) = {PLAIN(Arithmetic, BitwiseXor), SpvGroupOperationReduce},
    ROW(subgroupAll) = {PLAIN(Vote, All), 0},
    ROW(subgroupAny) = {PLAIN(Vote, Any), 0},
    ROW(subgroupBallot) = {PLAIN(Ballot, Ballot), 0},
    ROW(subgroupBroadcast) = {PLAIN(Ballot, Broadcast), 0},
    ROW(subgroupBroadcastFirst) = {PLAIN(Ballot, BroadcastFirst), 0},
    ROW(subgroupElect) = {SpvCapabilityGroupNonUniform, OP(Elect), 0, 0, 0},
    ROW(subgroupShuffle) = {PLAIN(Shuffle, Shuffle), 0},
    ROW(subgroupShuffleXor) = {PLAIN(Shuffle, ShuffleXor), 0},
    ROW(subgroupShuffleDown) = {PLAIN(ShuffleRelative, ShuffleDown), 0},
    ROW(subgroupShuffleUp) = {PLAIN(ShuffleRelative, ShuffleUp), 0},
    ROW(quadBroadcast) = {PLAIN(Quad, QuadBroadcast), 0},
    ROW(quadSwapX) = {PLAIN(Quad, QuadSwap), 0},
    ROW(quadSwapY) = {PLAIN(Quad, QuadSwap), 1},
    ROW(quadSwapDiagonal) = {PLAIN(Quad, QuadSwap), 2},
};

Id emit_subgroup_call(Writer *w, ExprId call) {
  const SubgroupRow *row = &subgroup_rows[call_name(w->module, call) - WORD_subgroupAdd];
  ExprList args = ast_args(w->ast, call);
  need_capability(w, (SpvCapability)row->capability);

  Id operands[3] = {constant_u32(w, SpvScopeSubgroup)};
  uint32_t count = 1;
  if (row->capability == SpvCapabilityGroupNonUniformArithmetic) operands[count++] = row->mode;
  if (args.count > 0) operands[count++] = operand_value(w, args.items[0]);
  if (args.count > 1) operands[count++] = unsigned_operand(w, args.items[1]);
  if (row->op == OP(QuadSwap)) operands[count++] = constant_u32(w, row->mode);

  ScalarKind scalar = args.count ? expr_type(w->module, args.items[0])->scalar : SCALAR_BOOL;
  SpvOp op = row->op;
  if (scalar == SCALAR_I32) op = row->signed_op;
  if (scalar == SCALAR_U32) op = row->unsigned_op;
  if (scalar == SCALAR_F16) w->features |= UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES;
  return emit_value(w, op, expr_info(w->module, call)->type, operands, count);
}
