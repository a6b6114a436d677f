// What the files that build a reflection share.

#ifndef UMBER_REFLECT_REFLECTOR_H
#define UMBER_REFLECT_REFLECTOR_H

#include "reflect/reflect.h"

typedef struct {
  Context *context;
  Arena *kept;
  const Shader *shader;
  const Module *module;
  ARRAY(const umber_type *) types;
  Map type_indices; // To an index + 1.
} Reflector;

umber_string reflect_name(Reflector *r, const Module *module, DeclId decl);
const umber_type *reflect_type(Reflector *r, TypeId id);

// Sets the bindings and the sampler pairs.
void reflect_bindings(Reflector *r, const Usage *usage, umber_entry_point *entry);

#endif
