// Declares what stands in for a texel buffer, and the functions that reach its texels.
//
// An array of texel buffers becomes an array of textures. But WGSL has no array of storage buffers,
// so there each element is a variable of its own, and a `switch` chooses among their functions.

#include "transform/texel_helpers.h"

#include "transform/resources.h"
#include "transform/texel_packing.h"

static TexelHelpers name_helpers(Rewrite *r, const char *stem) {
  TexelHelpers helpers = {0};
  helpers.length = new_name(r, "%s_length", stem);
  helpers.load = new_name(r, "%s_load", stem);
  helpers.store = new_name(r, "%s_store", stem);
  return helpers;
}

static Code texel_type_code(Rewrite *r, DeclId variable) {
  return type_code(r, vector_type(descriptor_of(r->module, variable)->scalar, 4));
}

// `exact_length` may be NO_CODE. With `takes_element`, it and `access` may name `element`.
static void add_functions(Rewrite *r, DeclId variable, TexelHelpers helpers, TexelAccess access,
                          Code exact_length, bool takes_element) {
  if (has_code(exact_length))
    access.length =
        EXPR(r, "min($exact, $bound)", {"exact", exact_length}, {"bound", access.length});
  add_globals(r, variable,
              CODE(r,
                   "fn $length($element_parameter) -> u32 { return $length_value; }"
                   "fn $load($element_parameter index: u32) -> $Texel {"
                   "  let i = min(index, $length($element) - 1);"
                   "  $load_statements"
                   "}"
                   "fn $store($element_parameter i: u32, value: $Texel) {"
                   "  if i < $length($element) { $store_statements }"
                   "}",
                   {"length", helpers.length}, {"load", helpers.load}, {"store", helpers.store},
                   {"element_parameter", takes_element ? text_code("element: u32,") : NO_CODE},
                   {"element", takes_element ? text_code("element") : NO_CODE},
                   {"Texel", texel_type_code(r, variable)}, {"length_value", access.length},
                   {"load_statements", access.load}, {"store_statements", access.store}));
}

// Notes the resource that holds `count` elements of the variable, from `first` on.
static void note_emulation(Rewrite *r, const TexelVariable *texels, Code resource, uint32_t first,
                           uint32_t count) {
  ResourceNote note = shader_note(r->shader, texels->variable);
  note.original.binding += first;
  note.role = UMBER_ROLE_EMULATED_TEXEL_BUFFER;
  note.texel_format = descriptor_of(r->module, texels->variable)->format;
  if (texels->lengths) {
    note.has_slot = true;
    note.slot = texels->slot + first;
    list_host_value(r, texels->lengths, resource, note.slot, count);
  }
  note_resource(r, resource, note);
}

static Code exact_length(Rewrite *r, const TexelVariable *texels, uint32_t element) {
  return texels->lengths ? table_word(r, texels->lengths, texels->slot + element) : NO_CODE;
}

// `uses` are statements that keep the array's bindings in use, even if no texel is accessed.
static Code add_element_function(Rewrite *r, DeclId array, Code uses) {
  uint32_t count = descriptor_count(r->module, array);
  Code name = new_name(r, "%s_element", spelling_of(r, array));
  Code index =
      count ? EXPR(r, "min(index, $last)", {"last", number_code(count - 1)}) : text_code("index");
  add_globals(r, array,
              CODE(r, "fn $name(index: u32) -> u32 { $uses return $index; }", {"name", name},
                   {"uses", uses}, {"index", index}));
  return name;
}

// --- As textures ---------------------------------------------------------------------------------

static TexelAccess access_texture(Rewrite *r, Code texture, const Type *type) {
  Placeholder names[] = {{"texture", texture}, {0}};
  return (TexelAccess){
      .type = CODE(r, "texture_storage_2d<$format, $access>", {"format", word_code(type->format)},
                   {"access", word_code(access_word(type->access))}),
      .length =
          expand_expr(r, "textureDimensions($texture).x * textureDimensions($texture).y", names),
      .load = expand_code(r,
                          "let width = textureDimensions($texture).x;"
                          "return textureLoad($texture, vec2(i % width, i / width));",
                          names),
      .store = expand_code(r,
                           "let width = textureDimensions($texture).x;"
                           "textureStore($texture, vec2(i % width, i / width), value);",
                           names)};
}

static void redeclare_as_handle(Rewrite *r, DeclId variable, Code type) {
  add_globals(r, variable,
              CODE(r, "$binding var $name: $type;",
                   {"binding", binding_code(r, binding_of(r->module, variable))},
                   {"name", name_code(variable)}, {"type", type}));
}

static TexelHelpers as_texture(Rewrite *r, const TexelVariable *texels) {
  DeclId variable = texels->variable;
  TexelAccess access = access_texture(r, name_code(variable), decl_type(r->module, variable));
  TexelHelpers helpers = name_helpers(r, spelling_of(r, variable));
  redeclare_as_handle(r, variable, access.type);
  note_emulation(r, texels, name_code(variable), 0, 1);
  add_functions(r, variable, helpers, access, exact_length(r, texels, 0), false);
  return helpers;
}

// The words of a table may be members of a struct, which cannot be indexed.
static Code exact_length_of_element(Rewrite *r, const TexelVariable *texels, uint32_t count) {
  if (!texels->lengths) return NO_CODE;
  CodeList lengths = COMMA_LIST;
  for (uint32_t i = 0; i < count; i++) add_code(r, &lengths, exact_length(r, texels, i));
  return EXPR(r, "array($lengths)[element]", {"lengths", list_code(r, &lengths)});
}

static TexelHelpers as_array_of_textures(Rewrite *r, const TexelVariable *texels) {
  DeclId array = texels->variable;
  uint32_t count = descriptor_count(r->module, array);
  Code texture = EXPR(r, "$array[element]", {"array", name_code(array)});
  TexelAccess access = access_texture(r, texture, descriptor_of(r->module, array));
  TexelHelpers helpers = name_helpers(r, spelling_of(r, array));
  redeclare_as_handle(r, array, binding_array_code(r, access.type, count));
  note_emulation(r, texels, name_code(array), 0, count);
  add_functions(r, array, helpers, access, exact_length_of_element(r, texels, count), true);
  helpers.element =
      add_element_function(r, array, CODE(r, "_ = $array;", {"array", name_code(array)}));
  return helpers;
}

// --- As storage buffers --------------------------------------------------------------------------

// Declares `buffer` in place of the variable, or of one of its elements.
static TexelHelpers as_storage_buffer(Rewrite *r, const TexelVariable *texels, Code buffer,
                                      const char *stem, uint32_t element) {
  DeclId variable = texels->variable;
  const Type *type = descriptor_of(r->module, variable);
  TexelAccess access = access_packed_texels(r, buffer, type, texels->is_written);
  umber_binding_point point = binding_of(r->module, variable);
  point.binding += element;
  add_globals(r, variable,
              CODE(r, "$binding var<storage, $access> $name: $type;",
                   {"binding", binding_code(r, point)},
                   {"access", word_code(access_word(type->access))}, {"name", buffer},
                   {"type", access.type}));
  note_emulation(r, texels, buffer, element, 1);
  TexelHelpers helpers = name_helpers(r, stem);
  add_functions(r, variable, helpers, access, exact_length(r, texels, element), false);
  return helpers;
}

// As in WebGPU, an array takes one binding number for each element.
static void claim_element(Rewrite *r, const TexelVariable *texels, uint32_t element) {
  umber_binding_point point = binding_of(r->module, texels->variable);
  // Arrays of different entry points may share a binding, and then share their elements' too.
  if (map_get(&texels->taken->declared, point_key(point)) != texels->variable.index) return;
  point.binding += element;
  const char *claimant =
      arena_format(r->arena, "element %u of %s", element, quoted_name(r, texels->variable));
  if (!claim_binding(r, texels->taken, point, claimant))
    diag_help(r->context, "as storage buffers, an array's elements take consecutive bindings");
}

typedef struct {
  CodeList lengths, loads, stores;
} Cases;

static void add_cases(Rewrite *r, Cases *cases, Code selector, TexelHelpers element) {
  Placeholder names[] = {{"selector", selector},
                         {"length", element.length},
                         {"load", element.load},
                         {"store", element.store},
                         {0}};
  add_code(r, &cases->lengths, expand_code(r, "$selector { return $length(); }", names));
  add_code(r, &cases->loads, expand_code(r, "$selector { return $load(index); }", names));
  add_code(r, &cases->stores, expand_code(r, "$selector { $store(index, value); }", names));
}

static TexelHelpers as_several_storage_buffers(Rewrite *r, const TexelVariable *texels) {
  DeclId array = texels->variable;
  uint32_t count = descriptor_count(r->module, array);
  Cases cases = {0};
  CodeList uses = {0};
  for (uint32_t i = 0; i < count; i++) {
    const char *stem = arena_format(r->arena, "%s_%u", spelling_of(r, array), i);
    Code buffer = new_name(r, "%s", stem);
    if (i) claim_element(r, texels, i);
    Code selector = CODE(r, i + 1 < count ? "case $i" : "default", {"i", number_code(i)});
    add_cases(r, &cases, selector, as_storage_buffer(r, texels, buffer, stem, i));
    add_code(r, &uses, CODE(r, "_ = &$buffer;", {"buffer", buffer}));
  }

  TexelHelpers helpers = name_helpers(r, spelling_of(r, array));
  add_globals(r, array,
              CODE(r,
                   "fn $length(element: u32) -> u32 { switch element { $lengths } }"
                   "fn $load(element: u32, index: u32) -> $Texel { switch element { $loads } }"
                   "fn $store(element: u32, index: u32, value: $Texel) {"
                   "  switch element { $stores }"
                   "}",
                   {"length", helpers.length}, {"load", helpers.load}, {"store", helpers.store},
                   {"Texel", texel_type_code(r, array)}, {"lengths", list_code(r, &cases.lengths)},
                   {"loads", list_code(r, &cases.loads)}, {"stores", list_code(r, &cases.stores)}));
  helpers.element = add_element_function(r, array, list_code(r, &uses));
  return helpers;
}

TexelHelpers add_texel_helpers(Rewrite *r, const TexelVariable *texels) {
  DeclId variable = texels->variable;
  bool is_array = decl_type(r->module, variable)->kind == TYPE_BINDING_ARRAY;
  if (r->desc->texel_buffers->mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D)
    return is_array ? as_array_of_textures(r, texels) : as_texture(r, texels);
  if (is_array) return as_several_storage_buffers(r, texels);
  return as_storage_buffer(r, texels, name_code(variable), spelling_of(r, variable), 0);
}
