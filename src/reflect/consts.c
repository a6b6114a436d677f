// The scalar constants of the user's module, for hosts that share them with the shader.

#include "reflect/reflector.h"

static const umber_const *describe_const(Reflector *r, DeclId decl) {
  const Module *source = r->shader->source;
  ScalarKind kind = decl_type(source, decl)->scalar;
  Scalar value = value_scalar(&source->values, decl_info(source, decl)->value);
  umber_const *result = NEW(r->kept, umber_const, 1);
  result->name = reflect_name(r, source, decl);
  result->type = reflect_scalar(kind);
  result->value = scalar_is_float(kind) ? value.f : (double)value.i;
  result->integer = scalar_is_float(kind) ? 0 : value.i;
  return result;
}

void reflect_consts(Reflector *r, umber_reflection *reflection) {
  const Module *source = r->shader->source;
  ARRAY(const umber_const *) consts = {0};
  FOR_EACH(const Global, global, &source->ast.globals) {
    DeclId decl = global_decl(global);
    if (ast_decl(&source->ast, decl)->kind != DECL_CONST) continue;
    if (decl_type(source, decl)->kind != TYPE_SCALAR) continue;
    const umber_const *described = describe_const(r, decl);
    ARRAY_PUSH(r->kept, &consts, described);
  }
  reflection->consts = consts.items;
  reflection->const_count = consts.count;
}
