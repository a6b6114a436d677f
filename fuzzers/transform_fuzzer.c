// Drives umber/transform.h: looks at every node of a generated shader, and makes random edits. Most
// are mistakes, which must give a message. What is accepted must be a valid module in every way.

#include <stdlib.h>

#include "checks.h"
#include "generator.h"
#include "umber/transform.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MOST_NODES = 1 << 14, NAME_COUNT = 3, LAST_PART = UMBER_PART_RIGHT };

typedef struct {
  Dice *dice;
  umber_string source;
  umber_transform *t;
  const umber_node *nodes[MOST_NODES];
  uint32_t node_count;
  const umber_code *names[NAME_COUNT];
} Editor;

// It has the constructs that the generator leaves out.
static const char small_shader[] =
    "diagnostic(off, derivative_uniformity);\n"
    "struct In { @builtin(position) p: vec4f, @location(0) @interpolate(flat) k: u32 }\n"
    "// Above.\nstruct Pair { a: f32, /* Inside. */ b: array<vec2i, 0x2> } // Beside.\n\n"
    "alias P = Pair; const zero = P(); const_assert zero.a == 0; override n = 4;\n"
    "var<workgroup> tile: array<u32, n>; var<private> calls: i32;\n"
    "@group(0) @binding(0) var<storage, read_write> total: atomic<u32>;\n"
    "fn next(p: ptr<function, i32>) -> i32 { calls++; *p += 1; return *p; }\n"
    "@compute @workgroup_size(1, 2) fn cs() {\n"
    "  var i = // Within.\n  0; // After.\n\n  // Before.\n"
    "  loop { let j = next(&i) - next(&i); continuing { break if j < i || !true; } }\n"
    "  for (var k = 0u; k < 2; k++) { tile[k] = atomicAdd(&total, 1); workgroupBarrier(); }\n"
    "  switch i { case 1, default { _ = i; } case 2 { while i > 0 { i--; continue; } } }\n"
    "}\n"
    "@fragment fn fs(in: In, @location(1) x: f32) -> @location(0) vec4f {\n"
    "  if in.k == 0 { discard; } else if x > 1 { return vec4(1); } else { }\n"
    "  return in.p * frexp(x).fract;\n"
    "}\n";

// `$x` is the edited node, `$a` and `$b` any code, `$n` a new name and `$T` the node's type.
static const char *const expressions[] = {"$x",
                                          "$a",
                                          "$x + $x",
                                          "$x /* Times. */ * $a",
                                          "select($x, $a, true)",
                                          "$T($x)",
                                          "$T()",
                                          "$a($b)",
                                          "$a[$b]",
                                          "$a.$b",
                                          "-$x",
                                          "*&$x",
                                          "$x && $a",
                                          "1",
                                          "$n",
                                          "$a, $b",
                                          "$x.x",
                                          "$n($x)",
                                          "array($x)[0]",
                                          "$a<$b>",
                                          "f32"};
static const char *const statements[] = {"$x;",
                                         "{ $x; }",
                                         "if true { $x } else { $a; }",
                                         "$x; // Twice.\n$x;",
                                         "$a; $b;",
                                         "let $n = $a;",
                                         "var u32 = 1;",
                                         "_ = $a;",
                                         "loop { $x; continuing { $a; break if true; } }",
                                         "return;",
                                         "return $a;",
                                         "break;",
                                         "continue;",
                                         "discard;",
                                         "workgroupBarrier();",
                                         "$a = $b;",
                                         "var $a = $b;",
                                         "for (var i = 0; i < 2; i++) { $x; }",
                                         "$a($b);",
                                         "",
                                         "switch 1 { default { $x; } }"};
static const char *const declarations[] = {
    "const $n = 1;",         "var<private> $x: $T;",
    "const $x = $a;",        "fn $n(v: $T) -> $T { return v; }",
    "fn $x() { $a; }",       "struct $n { a: $T, $a: u32 }",
    "alias vec4f = i32;",    "enable f16; override $n = 1h;",
    "const_assert true;",    "@compute @workgroup_size(1) fn $n() {}",
    "var<private> $a = $b;", "diagnostic(off, a.b); fn min() {}"};
static const char *const fields[] = {"$n: u32", "$x: $T", "@location(7) $n: f32", "$a: $b, k: $T",
                                     "@builtin(front_facing) f: bool"};
static const char *const attributes[] = {
    "@location(5)", "@binding(20)", "@size($a)",         "@must_use",
    "@fragment",    "@invariant",   "@align(32) @id(3)", "@diagnostic(off, derivative_uniformity)"};
static const char *const cases[] = {"case 77 { $a; }", "default {}", "case $a, $b {}"};

// --- Looking -------------------------------------------------------------------------------------

static void check(const Editor *e, bool holds, const char *what) {
  require(holds, what, e->source, (umber_diagnostics){0});
}

static void look_at(const Editor *e, const umber_node *node) {
  const umber_node *child = umber_node_child(node, UMBER_PART_ANY);
  for (; child; child = umber_node_next(child, UMBER_PART_ANY))
    check(e, umber_node_parent(child) == node, "a child has another parent");
  for (const umber_node *use = umber_node_first_use(node); use; use = umber_node_next_use(use))
    check(e, umber_node_declaration(use) == node, "a use has another declaration");
  umber_string name = umber_node_name(node);
  check(e, strlen(name.data) == name.length, "a name does not end in a NUL");
  check(e, umber_node_operator(node).length <= 2 && umber_node_stages(node) <= ALL_STAGES,
        "an operator or a stage is unknown");
  check(e, !umber_node_parent(node) || umber_node_range(node).line, "a node has no place");
  double number;
  for (size_t i = 0; i < 8 && umber_node_number(node, i, &number); i++)
    check(e, umber_node_type(node), "a value has no type");
}

// --- Editing -------------------------------------------------------------------------------------

static const umber_node *any_node(Editor *e) {
  uint32_t high = roll(e->dice, 256);
  return e->nodes[(high << 8 | roll(e->dice, 256)) % e->node_count];
}

static const umber_node *node_near(Editor *e, const umber_node *node) {
  const umber_node *root = e->nodes[0];
  if (flip(e->dice)) node = umber_node_parent(node);
  for (uint32_t steps = roll(e->dice, 6); steps > 0; steps--) node = umber_node_walk(node, root);
  if (rarely(e->dice)) node = umber_node_declaration(node);
  return node ? node : any_node(e);
}

static const char *text_for(Dice *dice, umber_part part) {
  switch (part) {
  case UMBER_PART_DECLARATION: return ROLL_FOR(dice, declarations);
  case UMBER_PART_ATTRIBUTE:
  case UMBER_PART_RETURN_ATTRIBUTE: return ROLL_FOR(dice, attributes);
  case UMBER_PART_PARAMETER:
  case UMBER_PART_MEMBER: return ROLL_FOR(dice, fields);
  case UMBER_PART_CASE: return ROLL_FOR(dice, cases);
  case UMBER_PART_STATEMENT:
  case UMBER_PART_BODY:
  case UMBER_PART_ELSE:
  case UMBER_PART_CONTINUING:
  case UMBER_PART_INITIALIZER:
  case UMBER_PART_UPDATE: return ROLL_FOR(dice, statements);
  default: return ROLL_FOR(dice, expressions);
  }
}

// Overwrites a part of the text with the fuzzer's own bytes.
static void damage(Dice *dice, char *text, size_t *length, size_t capacity) {
  size_t at = roll(dice, (uint32_t)*length + 1);
  for (uint32_t count = roll(dice, 24); count > 0 && at < capacity; count--)
    text[at++] = (char)roll(dice, 256);
  if (at > *length || flip(dice)) *length = at;
}

static const umber_code *any_code(Editor *e, const umber_node *node, umber_part part, int depth);

// Only the placeholders that the text names get code, since a bad one would end the transform.
static const umber_code *snippet(Editor *e, const umber_node *node, umber_part part, int depth) {
  char text[128] = {0};
  const char *chosen = text_for(e->dice, part);
  size_t length = strlen(chosen);
  memcpy(text, chosen, length + 1);
  if (roll(e->dice, 16) == 1) damage(e->dice, text, &length, sizeof text - 1);

  umber_placeholder given[5] = {{"n", ROLL_FOR(e->dice, e->names)}};
  size_t count = 1;
  if (strstr(text, "$x")) given[count++] = (umber_placeholder){"x", umber_code_node(e->t, node)};
  if (strstr(text, "$T")) {
    const umber_wgsl_type *type = umber_node_type(node);
    if (!type) type = umber_node_type(any_node(e));
    given[count++] = (umber_placeholder){"T", umber_code_type(e->t, type)};
  }
  umber_part inner = flip(e->dice) ? part : UMBER_PART_VALUE;
  if (strstr(text, "$a"))
    given[count++] = (umber_placeholder){"a", any_code(e, node, inner, depth + 1)};
  if (strstr(text, "$b"))
    given[count++] = (umber_placeholder){"b", any_code(e, node, inner, depth + 1)};
  return umber_code_snippet(e->t, (umber_string){text, length}, given, count);
}

static const umber_code *any_code(Editor *e, const umber_node *node, umber_part part, int depth) {
  static const int64_t integers[] = {0, 1, 2, -1, UINT32_MAX, INT64_MIN, INT64_MAX};
  static const double floats[] = {0.5, -0.0, 1e-320, 1e308, 65504};
  const umber_code *items[2];
  switch (depth > 3 ? 2 : roll(e->dice, depth ? 10 : 32)) {
  case 1: return umber_code_node(e->t, any_node(e));
  case 2:
  case 3: return umber_code_node(e->t, node_near(e, node));
  case 4: return umber_code_integer(e->t, ROLL_FOR(e->dice, integers));
  case 5: return umber_code_float(e->t, ROLL_FOR(e->dice, floats));
  case 6: return ROLL_FOR(e->dice, e->names);
  case 7: return umber_code_wrapped_call(e->t);
  case 8:
    for (size_t i = 0; i < COUNT_OF(items); i++) items[i] = any_code(e, node, part, depth + 1);
    return umber_code_list(e->t, items, roll(e->dice, COUNT_OF(items) + 1));
  default: return snippet(e, node, part, depth);
  }
}

static void wrap_entry_point(Editor *e) {
  static const char *const names[] = {"fs", "cs", "vs"};
  static const char *const bodies[] = {"return $call;", "$call; $a;", "$call", "$a; return $call;"};
  const umber_node *entry = umber_node_find(e->nodes[0], umber_str(ROLL_FOR(e->dice, names)));
  const umber_code *extra = any_code(e, any_node(e), UMBER_PART_STATEMENT, 0);
  const umber_code *call = umber_code_wrapped_call(e->t);
  umber_edit_wrap_entry_point(
      e->t, entry, UMBER_CODE(e->t, ROLL_FOR(e->dice, bodies), {"call", call}, {"a", extra}));
}

static void edit(Editor *e) {
  const umber_node *node = any_node(e);
  umber_part part = umber_node_part(node);
  uint32_t choice = roll(e->dice, 10);
  if (choice == 1) {
    umber_edit_remove(e->t, node);
  } else if (choice == 2) {
    wrap_entry_point(e);
  } else if (choice == 3 || choice == 4) {
    const umber_node *parent = umber_node_parent(node);
    if (flip(e->dice)) part = (umber_part)roll(e->dice, LAST_PART + 2);
    (choice == 3 ? umber_edit_prepend : umber_edit_append)(e->t, parent, part,
                                                           any_code(e, node, part, 0));
  } else if (choice == 5 || choice == 6) {
    (choice == 5 ? umber_edit_insert_before : umber_edit_insert_after)(e->t, node,
                                                                       any_code(e, node, part, 0));
  } else {
    umber_edit_replace(e->t, node, any_code(e, node, part, 0));
  }
}

// --- Applying ------------------------------------------------------------------------------------

// Destroys the module, so that the result must stand alone. Returns null if that is rejected.
static umber_module *transformed(umber_module *module, Dice *dice, umber_string source) {
  static const char *const spellings[] = {"fresh", "min", "u32", "fs", "i", "a", "total", "p"};
  static Editor e;
  e.dice = dice;
  e.source = source;
  e.node_count = 0;
  umber_transform_desc desc = {.size = sizeof desc, .name = umber_str("fuzz")};
  check(&e, umber_transform_create(module, &desc, &e.t) == UMBER_OK,
        "a module cannot be looked at");
  const umber_node *root = umber_transform_root(e.t);
  for (const umber_node *n = root; n && e.node_count < MOST_NODES; n = umber_node_walk(n, root))
    e.nodes[e.node_count++] = n;
  if (rarely(dice))
    for (uint32_t i = 0; i < e.node_count; i++) look_at(&e, e.nodes[i]);
  for (size_t i = 0; i < NAME_COUNT; i++)
    e.names[i] = umber_code_name(e.t, umber_str(ROLL_FOR(dice, spellings)));
  uint32_t edit_count = roll(dice, 32) == 1 ? 0 : 1 + roll(dice, 3);
  for (uint32_t i = 0; i < edit_count; i++) edit(&e);

  umber_module *result;
  umber_status status = umber_transform_apply(e.t, &result);
  umber_transform_destroy(e.t);
  umber_module_destroy(module);
  umber_diagnostics diagnostics = umber_module_diagnostics(result);
  require(status == UMBER_OK || edit_count, "a copy with no edits is rejected", source,
          diagnostics);
  if (status == UMBER_OK) return result;

  char text[4096];
  umber_render_desc render = {sizeof render, source};
  size_t length = umber_diagnostics_render(diagnostics, &render, text, sizeof text);
  require(length >= sizeof text || strstr(text, "the transform 'fuzz'"),
          "no message names the transform", source, diagnostics);
  require(!strstr(text, "internal error"), "an internal error", source, diagnostics);
  umber_module_destroy(result);
  return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The shader has the second half of the bytes, so that its length does not shift the edits.
  Dice dice = {data, data + size / 2}, shader_dice = {dice.end, data + size};
  char *generated = rarely(&dice) ? generate_shader(&shader_dice, ALL_STAGES) : NULL;
  umber_string source = umber_str(generated ? generated : small_shader);
  umber_module *module = open_module(source, true);
  for (int round = rarely(&dice) ? 2 : 1; module && round > 0; round--)
    module = transformed(module, &dice, source);
  if (module) {
    umber_pipeline_desc as_written = {
        .output = UMBER_OUTPUT_WGSL, .as_written = true, .reflect = true};
    check_pipeline(module, source, as_written, true);
    umber_pipeline_desc spirv = {.rename_all = flip(&dice)};
    spirv.debug_info = flip(&dice);
    check_pipeline(module, source, spirv, false);
  }
  umber_module_destroy(module);
  free(generated);
  return 0;
}
