// Module-scope declarations, the frame of the entry point, and the functions behind `note`.

#include "language/print.h"

#include "language/printer.h"

void put(Printer *printer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vfprintf(printer->out, format, arguments);
  va_end(arguments);
}

static const struct {
  const char *name, *access;
} spaces[] = {
    [SPACE_FUNCTION] = {"function", ""},
    [SPACE_PRIVATE] = {"private", ""},
    [SPACE_WORKGROUP] = {"workgroup", ""},
    [SPACE_STORAGE] = {"storage", ", read_write"},
    [SPACE_READ_ONLY_STORAGE] = {"storage", ", read"},
    [SPACE_UNIFORM] = {"uniform", ""},
};

static void print_struct(Printer *printer, const Type *type) {
  put(printer, "struct %s {", type->name);
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *member = &type->members[i];
    if (member->size) put(printer, " @size(%u)", member->size);
    if (member->align) put(printer, " @align(%u)", member->align);
    put(printer, " m%u: %s,", i, member->type->name);
  }
  put(printer, " }\n");
}

static void print_global(Printer *printer, const Symbol *global) {
  if (global->kind == SYMBOL_VARIABLE) {
    if (is_buffer_space(global->space)) put(printer, "@group(0) @binding(%u) ", global->binding);
    put(printer, "var<%s%s>", spaces[global->space].name, spaces[global->space].access);
  } else {
    put(printer, global->kind == SYMBOL_CONSTANT ? "const" : "override");
  }
  put(printer, " %s: %s", global->name, global->type->name);
  if (global->is_set_by_host) {
    put(printer, " = %s(9)", global->type->name); // A default that must not be used.
  } else if (global->initializer) {
    put(printer, " = ");
    print_expr(printer, global->initializer);
  }
  put(printer, ";\n");
}

static void print_parameter(Printer *printer, const Symbol *parameter) {
  if (parameter->kind == SYMBOL_POINTER) {
    put(printer, "%s: ptr<%s, %s%s>", parameter->name, spaces[parameter->space].name,
        parameter->type->name, spaces[parameter->space].access);
  } else {
    put(printer, "%s: %s", parameter->name, parameter->type->name);
  }
}

static void print_function(Printer *printer, const Function *function) {
  put(printer, "\nfn %s(", function->name);
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    if (i) put(printer, ", ");
    print_parameter(printer, function->parameters[i]);
  }
  put(printer, ")");
  if (function->result) put(printer, " -> %s", function->result->name);
  put(printer, " {\n");
  printer->depth = 1;
  print_statements(printer, function->body);
  put(printer, "}\n");
}

static void print_entry_point(Printer *printer, const Program *program) {
  uint32_t lanes = program->width * program->height;
  put(printer, "\n@compute @workgroup_size(%u, %u)\n", program->width, program->height);
  put(printer, "fn main(@builtin(local_invocation_index) lane: u32, "
               "@builtin(local_invocation_id) lane_id: vec3u) {\n");
  // Every buffer counts as used, so that compacted bindings are known.
  for (uint32_t i = 0; i < program->global_count; i++) {
    const Symbol *global = program->globals[i];
    if (is_buffer_space(global->space)) put(printer, "  _ = &%s;\n", global->name);
  }
  put(printer, "  for (var turn = 0u; turn < %du; turn++) {\n", TURNS);
  put(printer, "    if turn %% %uu == lane {\n", lanes);
  printer->depth = 3;
  print_statements(printer, program->body);
  put(printer, "      digests[turn] = digest;\n    }\n");
  if (lanes > 1) put(printer, "    workgroupBarrier();\n    storageBarrier();\n");
  put(printer, "  }\n}\n\n");
}

static void print_note_function(Printer *printer, const Type *type) {
  // WGSL may ignore the sign of a zero.
  static const char *const words[] = {[BOOL] = "u32(v)",
                                      [I32] = "u32(v)",
                                      [U32] = "v",
                                      [F32] = "select(bitcast<u32>(v), 0u, v == 0)",
                                      [F16] = "select(bitcast<u32>(f32(v)), 0u, v == 0)"};
  put(printer, "fn note%u(v: %s) {", type->id, type->name);
  if (type->kind == TYPE_SCALAR)
    put(printer, " digest = digest * %du + %s; digest ^= digest >> 15u;", DIGEST_FACTOR,
        words[type->scalar]);
  for (uint32_t i = 0; i < type->count; i++) {
    uint32_t part = part_type(type, i)->id;
    printer->is_noted[part] = true;
    put(printer, type->kind == TYPE_STRUCT ? " note%u(v.m%u);" : " note%u(v[%u]);", part, i);
  }
  put(printer, " }\n");
}

char *print_program(const Program *program) {
  TextStream stream;
  stream_open(&stream);
  Printer printer = {.out = stream.file};
  const Types *types = &program->types;

  if (program->has_f16) put(&printer, "enable f16;\n");
  for (uint32_t i = 0; i < types->count; i++) {
    if (types->all[i]->kind == TYPE_STRUCT) print_struct(&printer, types->all[i]);
  }
  for (uint32_t i = 0; i < program->global_count; i++) {
    if (!program->globals[i]->is_removed) print_global(&printer, program->globals[i]);
  }
  put(&printer, "var<private> digest: u32;\n");
  for (uint32_t i = 0; i < program->function_count; i++) {
    if (!program->functions[i].is_removed) print_function(&printer, &program->functions[i]);
  }
  print_entry_point(&printer, program);
  // Backwards, since noting a type notes its parts.
  for (uint32_t i = types->count; i-- > 0;) {
    if (printer.is_noted[i]) print_note_function(&printer, types->all[i]);
  }
  return stream_close(&stream);
}
