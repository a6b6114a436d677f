// clamp-frag-depth, written again on umber/transform.h alone, to show that the API is enough. It
// must give the same SPIR-V as umber's own, word for word.

#include "user.h"

typedef struct {
  umber_transform *t;
  const umber_node *root;
  const umber_code *block; // The immediate variable that holds the range.
} Clamper;

static bool is_frag_depth(const umber_node *node) {
  const umber_node *builtin = umber_node_attribute(node, umber_str("builtin"));
  return strcmp(umber_node_name(umber_node_child(builtin, UMBER_PART_ARGUMENT)).data,
                "frag_depth") == 0;
}

// The member that the function returns as its depth, or the function if it returns just that.
static const umber_node *find_depth(const umber_node *function) {
  const umber_wgsl_type *type = umber_node_type(function);
  if (!type || !umber_node_attribute(function, umber_str("fragment"))) return NULL;
  if (is_frag_depth(function)) return function;
  const umber_node *member = umber_node_child(type->declaration, UMBER_PART_MEMBER);
  while (member && !is_frag_depth(member)) member = umber_node_next(member, UMBER_PART_MEMBER);
  return member;
}

static const umber_node *find_immediate(const umber_node *root) {
  const umber_node *node = umber_node_child(root, UMBER_PART_DECLARATION);
  for (; node; node = umber_node_next(node, UMBER_PART_DECLARATION)) {
    const char *space = umber_node_name(umber_node_child(node, UMBER_PART_ADDRESS_SPACE)).data;
    if (strcmp(space, "immediate") == 0 && umber_node_stages(node) & UMBER_STAGE_FRAGMENT) break;
  }
  return node;
}

// An entry point may have one immediate variable, so the shader's own moves into the new struct.
static void add_range(Clamper *c, const umber_node *entry, uint32_t offset) {
  umber_transform *t = c->t;
  const umber_node *own = find_immediate(c->root);
  const umber_code *type = own ? umber_code_type(t, umber_node_type(own)) : UMBER_CODE(t, "u32");
  c->block = own ? umber_code_node(t, own) : umber_code_name(t, umber_str("immediates"));
  const char *text =
      offset ? "struct Immediates { @size($offset) own: $Own, least: f32, greatest: f32 }"
               "var<immediate> $block: Immediates;"
             : "struct Immediates { least: f32, greatest: f32 }"
               "var<immediate> $block: Immediates;";
  const umber_code *code = UMBER_CODE(t, text, {"offset", umber_code_integer(t, offset)},
                                      {"Own", type}, {"block", c->block});
  if (own)
    umber_edit_replace(t, own, code);
  else
    umber_edit_insert_before(t, entry, code);
  for (const umber_node *use = umber_node_first_use(own); use; use = umber_node_next_use(use))
    umber_edit_replace(t, use, UMBER_CODE(t, "$block.own", {"block", c->block}));
}

static const umber_code *clamped(const Clamper *c, const umber_code *depth) {
  return UMBER_CODE(c->t, "clamp($depth, $block.least, $block.greatest)", {"depth", depth},
                    {"block", c->block});
}

// Returns the name of a function that clamps one member of the entry point's output.
static const umber_code *add_helper(const Clamper *c, const umber_node *entry,
                                    const umber_node *member) {
  umber_transform *t = c->t;
  const umber_code *name = umber_code_name(t, umber_str("clamp_depth"));
  const umber_code *output = umber_code_name(t, umber_str("output"));
  const umber_code *depth = umber_code_node(t, member);
  const umber_code *value =
      clamped(c, UMBER_CODE(t, "$output.$depth", {"output", output}, {"depth", depth}));
  umber_edit_insert_before(t, entry,
                           UMBER_CODE(t,
                                      "fn $name($output: $Output) -> $Output {"
                                      "  var clamped = $output;"
                                      "  clamped.$depth = $value;"
                                      "  return clamped;"
                                      "}",
                                      {"name", name}, {"output", output}, {"depth", depth},
                                      {"value", value},
                                      {"Output", umber_code_type(t, umber_node_type(entry))}));
  return name;
}

static void clamp_frag_depth(umber_transform *t, uint32_t offset) {
  Clamper c = {t, umber_transform_root(t)};
  const umber_node *entry = umber_node_child(c.root, UMBER_PART_DECLARATION);
  for (; entry; entry = umber_node_next(entry, UMBER_PART_DECLARATION)) {
    const umber_node *depth = find_depth(entry);
    if (!depth) continue;
    if (!c.block) add_range(&c, entry, offset);
    const umber_code *helper = depth == entry ? NULL : add_helper(&c, entry, depth);
    for (const umber_node *node = entry; node; node = umber_node_walk(node, entry)) {
      if (umber_node_kind_of(node) != UMBER_NODE_RETURN) continue;
      const umber_node *value = umber_node_child(node, UMBER_PART_VALUE);
      const umber_code *old = umber_code_node(t, value);
      umber_edit_replace(t, value,
                         helper ? UMBER_CODE(t, "$helper($old)", {"helper", helper}, {"old", old})
                                : clamped(&c, old));
    }
  }
}

Test(user_clamp_frag_depth, equals_umbers_own) {
  static const struct {
    uint32_t offset;
    const char *shader;
  } cases[] = {
      {0, "@fragment fn main(@location(0) clamp: f32) -> @builtin(frag_depth) f32 {"
          "  if clamp > 1 { return 2; } return clamp; }"},
      {16, "struct Out { @location(0) color: vec4f, @builtin(frag_depth) z: f32 }"
           "@fragment fn a(@location(0) z: f32) -> Out { return Out(vec4(1), z); }"
           "@fragment fn b() -> @builtin(frag_depth) f32 { return 0.5; }"
           "@fragment fn c() -> @location(0) f32 { return 0.5; }"},
      {32, "struct Immediates { bias: vec2f } var<immediate> given: Immediates;"
           "fn bias() -> f32 { let p = &given; return p.bias.y; }"
           "@fragment fn main() -> @builtin(frag_depth) f32 { return given.bias.x + bias(); }"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    umber_transform *t = begin(cases[i].shader);
    clamp_frag_depth(t, cases[i].offset);
    const char *got =
        test_disassemble(umber_pipeline_spirv(pipeline_of(applied(t), (umber_pipeline_desc){0})));
    umber_clamp_frag_depth own = {.immediate_offset = cases[i].offset};
    const char *wanted = test_disassemble(
        test_compile(cases[i].shader, (umber_pipeline_desc){.clamp_frag_depth = &own}).spirv);
    cr_expect(strstr(wanted, "PushConstant"));
    cr_expect_str_eq(got, wanted, "case %zu gave\n%s\nand not\n%s", i, got, wanted);
  }
}
