// Textures, samplers and binding arrays. External textures have been expanded by now.

#ifndef UMBER_LOWER_TEXTURES_H
#define UMBER_LOWER_TEXTURES_H

#include "lower/emit.h"
#include "resolver/builtin/overloads.h"

// --- handles.c -----------------------------------------------------------------------------------

// The pairs that the pipeline binds together come first, and then each variable that is reached.
void declare_sampler_pairs(Lowering *l);
void declare_handle(Lowering *l, DeclId decl);

// For an EXPR_INDEX whose base is `array`.
Handle index_binding_array(Lowering *l, Handle array, ExprId subscript);

// The IR's places for a texture and the sampler that it is used with, whose variable may be none.
// The second is none if the first is a combined image sampler.
IrValue texture_place(Lowering *l, Handle texture, Handle sampler);
IrValue sampler_place(Lowering *l, Handle texture, Handle sampler);

// --- textures.c ----------------------------------------------------------------------------------

IrValue lower_texture_call(Lowering *l, ExprId id);

typedef struct {
  Word name;               // The plain form's, if it is a sparse one.
  ExprId args[ROLE_COUNT]; // NO_EXPR for those that this overload lacks.
  IrTypeId result;
  DeclId variable;
  const Type *declared;      // The texture's type in WGSL,
  const IrHandleType *bound; // and how it is bound.
  IrValue operands[IR_TEXTURE_OPERAND_COUNT];
} TextureCall;

static inline bool has_argument(const TextureCall *call, Role role) {
  return call->args[role].index;
}

static inline IrValue emit_texture_op(Lowering *l, IrOp op, IrTypeId type,
                                      const TextureCall *call) {
  return emit(l, op, type, 0, call->operands, IR_TEXTURE_OPERAND_COUNT);
}

// The extent and, last, any layers. `level` is none for a texture that has no levels.
IrValue query_size(Lowering *l, const TextureCall *call, IrValue level);
IrValue query_base_size(Lowering *l, const TextureCall *call);
IrValue query_levels(Lowering *l, const TextureCall *call);
IrValue query_samples(Lowering *l, const TextureCall *call);

// --- texel_access.c and sampling.c ---------------------------------------------------------------

// The level argument, in range. None for a texture that has no levels.
IrValue checked_level(Lowering *l, const TextureCall *call);

IrValue lower_texel_load(Lowering *l, TextureCall *call);
void lower_texel_store(Lowering *l, TextureCall *call);
IrValue lower_sampling(Lowering *l, TextureCall *call);

#endif
