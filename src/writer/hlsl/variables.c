// Declares the module-scope variables. A resource's register is its binding, and its space is its
// group.

#include "writer/hlsl/internal.h"

enum { MAX_CBUFFER_ROWS = 4096 };

// `register_class` is `b`, `s`, `t` or `u`.
static void put_register(TextWriter *w, char register_class, const IrVariable *variable) {
  put(w, " : register(");
  put_char(w, register_class);
  put_number(w, variable->slot.point.binding);
  put(w, ", space");
  put_number(w, variable->slot.point.group);
  put_char(w, ')');
}

// An array of resources or of rows is spelt in place, since nothing else names its type.
static void put_declarator(TextWriter *w, const IrVariable *variable) {
  const IrType *type = ir_type(w->ir, variable->type);
  bool is_array = type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_BINDING_ARRAY;
  put_type_pattern(w, "$t $n", is_array ? type->element : variable->type,
                   variable_name(w, variable));
  if (!is_array) return;
  put_char(w, '[');
  if (type->count) put_number(w, type->count);
  put_char(w, ']');
}

static void declare_constant_buffer(TextWriter *w, const IrVariable *variable) {
  if (ir_type(w->ir, variable->type)->count > MAX_CBUFFER_ROWS)
    report_missing_feature(w, variable->span, "uniform buffer of over 64 KiB");
  Text block_name = {.arena = &w->context->scratch};
  text_add_string(&block_name, variable_name(w, variable));
  text_add(&block_name, "block");
  put(w, "cbuffer ");
  put_string(w, new_global_name(w, text_string(&block_name)));
  put_register(w, 'b', variable);
  put(w, " { ");
  put_declarator(w, variable);
  put(w, "; }");
}

// Without `globallycoherent`, a write is certain to be seen only in its own workgroup. That is all
// that WGSL's barriers promise.
static void put_coherence(TextWriter *w, const IrVariable *variable, bool is_writable) {
  if (is_writable && variable->is_volatile) put(w, "globallycoherent ");
}

static void declare_storage_buffer(TextWriter *w, const IrVariable *variable) {
  put_coherence(w, variable, variable->is_writable);
  put(w, variable->is_writable ? "RWByteAddressBuffer " : "ByteAddressBuffer ");
  put_string(w, variable_name(w, variable));
  put_register(w, variable->is_writable ? 'u' : 't', variable);
}

static void declare_handle(TextWriter *w, const IrVariable *variable) {
  const IrType *type = ir_type(w->ir, variable->type);
  if (type->kind == IR_TYPE_BINDING_ARRAY) type = ir_type(w->ir, type->element);
  put_coherence(w, variable, type->handle.can_write);
  put_declarator(w, variable);
  if (type->kind == IR_TYPE_SAMPLER)
    put_register(w, 's', variable);
  else
    put_register(w, type->handle.can_write ? 'u' : 't', variable);
}

// DXC 1.9 leaves a matrix undefined if it is inside a `static const` that is part of another. It
// finds out by itself that a `static` never changes.
const char *hlsl_constant_qualifier(const IrType *type) {
  return type->has_matrix && ir_is_array_or_struct(type) ? "static" : "static const";
}

// DXC 1.9 can lose the initializer of a nested `static` that goes to an `inout` parameter. So the
// entry point assigns that one.
static bool is_set_by_entry_point(const TextWriter *w, const IrVariable *variable) {
  return variable->space == IR_SPACE_PRIVATE && !variable->is_constant &&
         ir_type(w->ir, variable->type)->depth > 1 &&
         ir_op(w->ir, variable->initializer) == IR_COMPOSITE;
}

// Without `static` it would be a uniform.
static void declare_private(TextWriter *w, const IrVariable *variable) {
  const IrType *type = ir_type(w->ir, variable->type);
  put(w, variable->is_constant ? hlsl_constant_qualifier(type) : "static");
  put_type_pattern(w, " $t $n = ", variable->type, variable_name(w, variable));
  if (is_set_by_entry_point(w, variable))
    put_type_pattern(w, "($t)0", variable->type, umber_str(""));
  else
    put_initializer(w, variable->initializer);
}

static void declare_shared(TextWriter *w, const IrVariable *variable) {
  put_type_pattern(w, "groupshared $t $n", variable->type, variable_name(w, variable));
}

typedef struct {
  void (*declare)(TextWriter *w, const IrVariable *variable);
  bool is_bound; // The host binds it, so it is declared even if nothing uses it.
} SpaceRule;

static const SpaceRule space_rules[IR_SPACE_COUNT] = {
    [IR_SPACE_PRIVATE] = {declare_private, false},
    [IR_SPACE_WORKGROUP] = {declare_shared, false},
    [IR_SPACE_UNIFORM] = {declare_constant_buffer, true},
    [IR_SPACE_IMMEDIATE] = {declare_constant_buffer, true},
    [IR_SPACE_STORAGE] = {declare_storage_buffer, true},
    [IR_SPACE_HANDLE] = {declare_handle, true},
};

void hlsl_declare_variables(TextWriter *w) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    const SpaceRule *rule = &space_rules[variable->space];
    if (!rule->declare || (!rule->is_bound && !ir_at(w->ir, variable->place)->use_count)) continue;
    TextMark mark = begin_declaration(w);
    put_indent(w);
    rule->declare(w, variable);
    put(w, ";\n");
    end_declaration(w, mark);
  }
}

void hlsl_set_private_variables(TextWriter *w) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    if (!is_set_by_entry_point(w, variable) || !ir_at(w->ir, variable->place)->use_count) continue;
    put_indent(w);
    put_string(w, variable_name(w, variable));
    put(w, " = ");
    put_argument(w, variable->initializer);
    put(w, ";\n");
  }
}
