// The message for a call to a builtin function that no overload fits. It names the first argument
// that the nearest overload refuses, and lists the signatures that there are.

#include "resolver/builtin/patterns.h"
#include "resolver/habits.h"

const char *show_argument_types(const Resolver *r, ExprList args) {
  enum { MOST_SHOWN = 16 };
  Text text = {.arena = &r->context->scratch};
  for (uint32_t i = 0; i < MIN(args.count, MOST_SHOWN); i++)
    text_format(&text, "%s%s", i ? ", " : "", type_name(r, info_of(r, args.items[i])->type));
  return arena_format(text.arena, "(%s%s)", text_string(&text).data,
                      args.count > MOST_SHOWN ? ", ..." : "");
}

bool builtin_takes_pointer(Word name) {
  Builtin builtin = builtin_named(name);
  return builtin.overload_count && !(builtin.flags & BUILTIN_TEXTURE) &&
         shape_is_pointer(pattern_shape(builtin.overloads[0].params[0]));
}

// --- Signatures ----------------------------------------------------------------------------------

static const char *show_shape(Shape shape) {
  switch (shape) {
  case VEC2: return "vec2";
  case VEC3: return "vec3";
  case VEC4: return "vec4";
  case MATRIX: return "matCxR";
  case SQUARE: return "matCxC";
  case PTR_ATOMIC: return "ptr<AS, atomic<T>>";
  case PTR_VEC2U_ATOMIC: return "ptr<storage, atomic<vec2<u32>>>";
  case PTR_RUNTIME_ARRAY: return "ptr<AS, array<E>>";
  case PTR_WORKGROUP: return "ptr<workgroup, C>";
  case PTR_BUFFER: return "ptr<AS, buffer>";
  default: return "vecN";
  }
}

static void add_pattern(Text *text, uint32_t pattern, bool is_vector) {
  static const char *const elements[] = {
      [OF_T] = "T",     [OF_BOOL] = "bool",        [OF_I32] = "i32",      [OF_U32] = "u32",
      [OF_F32] = "f32", [OF_INDEX] = "i32 or u32", [OF_EXPONENT] = "i32",
  };
  const char *element = elements[pattern & ELEMENT_MASK];
  Shape shape = pattern_shape(pattern);
  if (shape_is_pointer(shape))
    text_add(text, show_shape(shape));
  else if (shape == SCALAR || (shape == ANY_N && !is_vector))
    text_add(text, element);
  else
    text_format(text, "%s<%s>", show_shape(shape), element);
}

static void add_scalar_set(Text *text, uint32_t set) {
  set &= ~(uint32_t)ABSTRACT;
  const char *before = ", where T is ";
  for (ScalarKind kind = 0; set; kind++) {
    if (!(set & 1U << kind)) continue;
    set &= ~(1U << kind);
    text_format(text, "%s%s", before, scalar_name(kind));
    before = set & (set - 1) ? ", " : " or ";
  }
}

static void note_patterns(Resolver *r, const char *name, const Overload *overload, bool is_vector) {
  Text text = {.arena = &r->context->scratch};
  bool has_t = false;
  for (uint32_t i = 0; i < parameter_count(overload); i++) {
    if (i) text_add(&text, ", ");
    add_pattern(&text, overload->params[i], is_vector);
    has_t |= (overload->params[i] & ELEMENT_MASK) == OF_T;
  }
  text_add(&text, ")");
  if (has_t) add_scalar_set(&text, overload->accepts);
  diag_note(r->context, NO_SPAN, "there is %s(%s", name, text_string(&text).data);
}

static void note_roles(Resolver *r, const char *name, const Overload *overload,
                       const Type *texture) {
  static const char *const role_names[ROLE_COUNT] = {
      [ROLE_COMPONENT] = "component",
      [ROLE_TEXTURE] = "texture",
      [ROLE_SAMPLER] = "sampler",
      [ROLE_COORDS] = "coords",
      [ROLE_ARRAY_INDEX] = "array_index",
      [ROLE_LEVEL] = "level",
      [ROLE_SAMPLE_INDEX] = "sample_index",
      [ROLE_BIAS] = "bias",
      [ROLE_DEPTH_REF] = "depth_ref",
      [ROLE_DDX] = "ddx",
      [ROLE_DDY] = "ddy",
      [ROLE_OFFSET] = "offset",
      [ROLE_VALUE] = "value",
  };
  Text text = {.arena = &r->context->scratch};
  for (uint32_t i = 0; i < parameter_count(overload); i++) {
    Role role = overload->params[i];
    text_format(&text, "%s%s", i ? ", " : "", role_names[role]);
    if (role != ROLE_TEXTURE)
      text_format(&text, ": %s", type_name(r, role_type(overload, role, texture, SCALAR_I32)));
  }
  diag_note(r->context, NO_SPAN, "there is %s(%s)", name, text_string(&text).data);
}

static void note_overloads(Resolver *r, const char *name, Builtin builtin, const Type *texture) {
  for (const Overload *o = builtin.overloads; o != builtin.overloads + builtin.overload_count;
       o++) {
    if (texture) {
      if (takes_texture(o, builtin, texture)) note_roles(r, name, o, texture);
      continue;
    }
    if (pattern_shape(o->params[0]) == ANY_N) note_patterns(r, name, o, false);
    note_patterns(r, name, o, true);
  }
}

// --- The fault -----------------------------------------------------------------------------------

// Returns null, with an error, unless the call has a texture that some overload takes.
static const Type *find_texture(Resolver *r, ExprId call, const char *name, Builtin builtin) {
  ExprList args = ast_args(r->ast, call);
  FOR_EACH(const ExprId, arg, &args) {
    const Type *type = type_of(r, *arg);
    if (type->kind != TYPE_TEXTURE) continue;
    for (uint32_t i = 0; i < builtin.overload_count; i++)
      if (takes_texture(&builtin.overloads[i], builtin, type)) return type;
    diag_error(r->context, span_of(r, *arg), "'%s' does not work on '%s'", name,
               type_name(r, info_of(r, *arg)->type));
    if (builtin.overloads[0].accepts & NEEDS_F32 && type->access != ACCESS_WRITE)
      diag_help(r->context, "to read one texel, use 'textureLoad'");
    return NULL;
  }
  diag_error(r->context, span_of(r, call), "'%s' needs a texture, but is given %s", name,
             show_argument_types(r, args));
  return NULL;
}

// Of the overloads with the right number of parameters, the one that fits the most arguments.
static Match nearest_match(Resolver *r, ExprList args, Builtin builtin, const Type *texture) {
  Match best = {0};
  for (const Overload *o = builtin.overloads; o != builtin.overloads + builtin.overload_count;
       o++) {
    if (parameter_count(o) != args.count || (texture && !takes_texture(o, builtin, texture)))
      continue;
    Match match = {.overload = o};
    match_overload(r, builtin, args, PHASE_RUNTIME, &match);
    if (!best.overload || match.fitting > best.fitting) best = match;
  }
  return best;
}

void report_mismatch(Resolver *r, ExprId call, Builtin builtin) {
  const char *name = word_text(call_name(r->module, call)).data;
  ExprList args = ast_args(r->ast, call);
  const Type *texture = NULL;
  if (builtin.flags & BUILTIN_TEXTURE) {
    texture = find_texture(r, call, name, builtin);
    if (!texture) return;
  }
  Match match = nearest_match(r, args, builtin, texture);
  diag_error(r->context, span_of(r, call), "no overload of '%s' takes %s", name,
             show_argument_types(r, args));
  if (explain_arguments(r, call_name(r->module, call), args)) return;
  ExprId arg = match.overload ? args.items[match.fitting] : NO_EXPR;
  TypeId wanted = match.wanted[match.fitting];
  if (wanted.index)
    diag_note(r->context, span_of(r, arg), "argument %u should be '%s'", match.fitting + 1,
              type_name(r, wanted));
  else if (arg.index)
    diag_note(r->context, span_of(r, arg), "argument %u cannot be '%s'", match.fitting + 1,
              type_name(r, info_of(r, arg)->type));
  note_overloads(r, name, builtin, texture);
  if (wanted.index)
    suggest_conversion(r, arg, wanted);
  else if (arg.index && match.overload->accepts == ANY_FLOAT &&
           type_is_scalar_or_vector(type_of(r, arg)))
    suggest_conversion(r, arg, vector_type(SCALAR_F32, type_of(r, arg)->width));
}
