// How types are spelt: the tables of "Predeclared Types and Type-Generators Summary" and of
// "Predeclared enumerants", and the text of a type in a message.

#include "resolver/types.h"

// --- Enumerants ----------------------------------------------------------------------------------

static const uint16_t space_words[] = {
    [SPACE_NONE] = WORD_NONE,           [SPACE_FUNCTION] = WORD_function,
    [SPACE_PRIVATE] = WORD_private,     [SPACE_WORKGROUP] = WORD_workgroup,
    [SPACE_UNIFORM] = WORD_uniform,     [SPACE_STORAGE] = WORD_storage,
    [SPACE_IMMEDIATE] = WORD_immediate, [SPACE_HANDLE] = WORD_NONE,
};

static const uint16_t access_words[] = {
    [ACCESS_NONE] = WORD_NONE,
    [ACCESS_READ] = WORD_read,
    [ACCESS_WRITE] = WORD_write,
    [ACCESS_READ_WRITE] = WORD_read_write,
};

Word space_word(AddressSpace space) { return space_words[space]; }
Word access_word(Access access) { return access_words[access]; }

AddressSpace space_named(Word word) {
  for (uint32_t space = 0; space < COUNT_OF(space_words); space++)
    if (space_words[space] == word) return (AddressSpace)space;
  return SPACE_NONE;
}

Access access_named(Word word) {
  for (uint32_t access = 0; access < COUNT_OF(access_words); access++)
    if (access_words[access] == word) return (Access)access;
  return ACCESS_NONE;
}

// --- Scalars, vectors and matrices ---------------------------------------------------------------

// clang-format off
#define ROW(name) [WORD_##name - FIRST_TYPE]
#define VECTORS(suffix, scalar) \
  ROW(vec2##suffix) = {2, 0, scalar}, ROW(vec3##suffix) = {3, 0, scalar}, ROW(vec4##suffix) = {4, 0, scalar}
#define MATRICES(suffix, scalar) \
  ROW(mat2x2##suffix) = {2, 2, scalar}, ROW(mat2x3##suffix) = {3, 2, scalar}, ROW(mat2x4##suffix) = {4, 2, scalar}, \
  ROW(mat3x2##suffix) = {2, 3, scalar}, ROW(mat3x3##suffix) = {3, 3, scalar}, ROW(mat3x4##suffix) = {4, 3, scalar}, \
  ROW(mat4x2##suffix) = {2, 4, scalar}, ROW(mat4x3##suffix) = {3, 4, scalar}, ROW(mat4x4##suffix) = {4, 4, scalar}

static const NumericShape numeric_shapes[LAST_GENERATOR - FIRST_TYPE + 1] = {
    ROW(bool) = {1, 0, SCALAR_BOOL},
    ROW(i32) = {1, 0, SCALAR_I32},
    ROW(u32) = {1, 0, SCALAR_U32},
    ROW(f32) = {1, 0, SCALAR_F32},
    ROW(f16) = {1, 0, SCALAR_F16},
    VECTORS(i, SCALAR_I32), VECTORS(u, SCALAR_U32), VECTORS(f, SCALAR_F32), VECTORS(h, SCALAR_F16),
    MATRICES(f, SCALAR_F32), MATRICES(h, SCALAR_F16),
    VECTORS(, 0), MATRICES(, 0), // The type-generators.
};
// clang-format on

NumericShape numeric_shape_named(Word word) {
  NameId name = word_name(word);
  if (!name_is_type(name) && !name_is_generator(name)) return (NumericShape){0};
  return numeric_shapes[word - FIRST_TYPE];
}

// --- Textures ------------------------------------------------------------------------------------

static const struct {
  uint16_t word;
  uint8_t kind, dim;
} textures[] = {
    {WORD_texture_1d, TEXTURE_SAMPLED, DIM_1D},
    {WORD_texture_2d, TEXTURE_SAMPLED, DIM_2D},
    {WORD_texture_2d_array, TEXTURE_SAMPLED, DIM_2D_ARRAY},
    {WORD_texture_3d, TEXTURE_SAMPLED, DIM_3D},
    {WORD_texture_cube, TEXTURE_SAMPLED, DIM_CUBE},
    {WORD_texture_cube_array, TEXTURE_SAMPLED, DIM_CUBE_ARRAY},
    {WORD_texture_multisampled_2d, TEXTURE_MULTISAMPLED, DIM_2D},
    {WORD_texture_depth_2d, TEXTURE_DEPTH, DIM_2D},
    {WORD_texture_depth_2d_array, TEXTURE_DEPTH, DIM_2D_ARRAY},
    {WORD_texture_depth_cube, TEXTURE_DEPTH, DIM_CUBE},
    {WORD_texture_depth_cube_array, TEXTURE_DEPTH, DIM_CUBE_ARRAY},
    {WORD_texture_depth_multisampled_2d, TEXTURE_DEPTH_MULTISAMPLED, DIM_2D},
    {WORD_texture_storage_1d, TEXTURE_STORAGE, DIM_1D},
    {WORD_texture_storage_2d, TEXTURE_STORAGE, DIM_2D},
    {WORD_texture_storage_2d_array, TEXTURE_STORAGE, DIM_2D_ARRAY},
    {WORD_texture_storage_3d, TEXTURE_STORAGE, DIM_3D},
    {WORD_texture_external, TEXTURE_EXTERNAL, DIM_2D},
    {WORD_texel_buffer, TEXTURE_TEXEL_BUFFER, DIM_1D},
};

Type texture_named(Word word) {
  size_t i = 0;
  while (textures[i].word != word) i++;
  return (Type){TYPE_TEXTURE, .texture = textures[i].kind, .dim = textures[i].dim};
}

Word texture_word(const Type *type) {
  for (size_t i = 0; i < COUNT_OF(textures); i++)
    if (textures[i].kind == type->texture && textures[i].dim == type->dim) return textures[i].word;
  return WORD_NONE;
}

// --- Messages ------------------------------------------------------------------------------------

const char *show_space(AddressSpace space) {
  return space == SPACE_HANDLE ? "handle" : word_text(space_word(space)).data;
}

static void add_texture(Text *text, const Type *type) {
  text_add_string(text, word_text(texture_word(type)));
  if (type->format)
    text_format(text, "<%s, %s>", word_text(type->format).data,
                word_text(access_word(type->access)).data);
  else if (type->texture == TEXTURE_SAMPLED || type->texture == TEXTURE_MULTISAMPLED)
    text_format(text, "<%s>", scalar_name(type->scalar));
}

static void add_result(Text *text, const Types *types, const Type *type) {
  static const char *const names[] = {
      [RESULT_FREXP] = "frexp",
      [RESULT_MODF] = "modf",
      [RESULT_COMPARE_EXCHANGE] = "atomic_compare_exchange",
      [RESULT_SPARSE] = "sparse",
  };
  uint32_t width = type_get(types, type->element)->width;
  text_format(text, "__%s_result_", names[type->result]);
  if (width > 1) text_format(text, "vec%u_", width);
  text_add(text, scalar_is_abstract(type->scalar) ? "abstract" : scalar_name(type->scalar));
}

static void add_count(Text *text, const Type *type, const char *before) {
  if (type->count) text_format(text, "%s%u", before, type->count);
  if (type->count_expr.index) text_format(text, "%s(override)", before);
}

static void add_type(Context *context, Text *text, const Types *types, TypeId id) {
  const Type *type = type_get(types, id);
  const char *scalar = scalar_name(type->scalar);
  switch ((TypeKind)type->kind) {
  case TYPE_INVALID: text_add(text, "?"); break;
  case TYPE_VOID: text_add(text, "nothing"); break;
  case TYPE_SCALAR: text_add(text, scalar); break;
  case TYPE_VECTOR: text_format(text, "vec%u<%s>", type->width, scalar); break;
  case TYPE_MATRIX: text_format(text, "mat%ux%u<%s>", type->columns, type->width, scalar); break;
  case TYPE_ATOMIC:
    text_add(text, "atomic<");
    add_type(context, text, types, type->element);
    text_add(text, ">");
    break;
  case TYPE_TEXTURE: add_texture(text, type); break;
  case TYPE_SAMPLER:
    text_add(text, id.index == SAMPLER_TYPE ? "sampler" : "sampler_comparison");
    break;
  case TYPE_STRUCT:
    if (type->result)
      add_result(text, types, type);
    else
      text_add(text, show_name(context, type->name));
    break;
  case TYPE_BUFFER:
    text_add(text, "buffer");
    add_count(text, type, "<");
    if (!(type->flags & TYPE_HAS_RUNTIME_SIZE)) text_add(text, ">");
    break;
  case TYPE_ARRAY:
  case TYPE_BINDING_ARRAY:
    text_add(text, type->kind == TYPE_ARRAY ? "array<" : "binding_array<");
    add_type(context, text, types, type->element);
    add_count(text, type, ", ");
    text_add(text, ">");
    break;
  case TYPE_POINTER:
    text_format(text, "ptr<%s, ", show_space(type->space));
    add_type(context, text, types, type->element);
    if (type->space == SPACE_STORAGE)
      text_format(text, ", %s", word_text(access_word(type->access)).data);
    text_add(text, ">");
    break;
  }
}

const char *show_type(Context *context, const Types *types, TypeId type) {
  Text text = {.arena = &context->scratch};
  add_type(context, &text, types, type);
  return text_string(&text).data;
}
