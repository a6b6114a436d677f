// Makes each fragment entry point discard where its alpha is below a threshold:
//
//   sample_alpha_test shader.wgsl tested.spv [OVERRIDE=VALUE...]
//
// The threshold is an f32 in a new uniform buffer, and the sample says where to bind that. Alpha is
// the fourth component of what goes to @location(0). An entry point that has none is opaque.
#include <inttypes.h>
#include <stdio.h>

#include "common.h"

// -1 if the node lacks the attribute.
static int64_t attribute_value(const umber_node *node, const char *name) {
  const umber_node *attribute = umber_node_attribute(node, umber_str(name));
  int64_t value = -1;
  umber_node_integer(umber_node_child(attribute, UMBER_PART_ARGUMENT), 0, &value);
  return value;
}

// For a struct's member, or for a function and so its return type.
static bool holds_alpha(const umber_node *node) {
  const umber_wgsl_type *type = umber_node_type(node);
  return attribute_value(node, "location") == 0 && attribute_value(node, "blend_src") != 1 &&
         type->kind == UMBER_WGSL_VECTOR && type->count == 4;
}

// The alpha in what the entry point returned.
static const umber_code *alpha_of(umber_transform *t, const umber_node *entry,
                                  const umber_code *output) {
  if (holds_alpha(entry)) return UMBER_CODE(t, "f32($output.a)", {"output", output});
  const umber_node *member =
      umber_node_child(umber_node_type(entry)->declaration, UMBER_PART_MEMBER);
  for (; member; member = umber_node_next(member, UMBER_PART_MEMBER))
    if (holds_alpha(member))
      return UMBER_CODE(t, "f32($output.$color.a)", {"output", output},
                        {"color", umber_code_node(t, member)});
  return umber_code_float(t, 1);
}

// Wrapping the entry point catches every `return` at once.
static void add_test(umber_transform *t, const umber_node *entry, const umber_code *threshold) {
  const umber_code *call = umber_code_wrapped_call(t);
  const umber_code *body;
  if (umber_node_type(entry)) {
    const umber_code *output = umber_code_name(t, umber_str("output"));
    body = UMBER_CODE(t,
                      "let $output = $call;\n"
                      "if $alpha < $threshold { discard; }\n"
                      "return $output;",
                      {"output", output}, {"call", call}, {"alpha", alpha_of(t, entry, output)},
                      {"threshold", threshold});
  } else {
    body = UMBER_CODE(t, "$call; if 1 < $threshold { discard; }", {"call", call},
                      {"threshold", threshold});
  }
  umber_edit_wrap_entry_point(t, entry, body);
}

static void add_tests(umber_transform *t) {
  const umber_node *root = umber_transform_root(t);
  const umber_code *threshold = umber_code_name(t, umber_str("alpha_threshold"));
  int tested = 0;
  const umber_node *node = umber_node_child(root, UMBER_PART_DECLARATION);
  for (; node; node = umber_node_next(node, UMBER_PART_DECLARATION)) {
    if (!umber_node_attribute(node, umber_str("fragment"))) continue;
    add_test(t, node, threshold);
    tested++;
  }

  int64_t group = free_group(root);
  const umber_code *uniform =
      UMBER_CODE(t, "@group($group) @binding(0) var<uniform> $threshold: f32;",
                 {"group", umber_code_integer(t, group)}, {"threshold", threshold});
  umber_edit_prepend(t, root, UMBER_PART_DECLARATION, uniform);
  printf("%d tested, with the threshold at @group(%" PRId64 ") @binding(0)\n", tested, group);
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fprintf(stderr, "usage: %s SHADER OUTPUT [OVERRIDE=VALUE...]\n", argv[0]);
    return 2;
  }
  umber_module *module = load_module(argv[1]);
  umber_transform *t;
  umber_transform_desc desc = {.size = sizeof desc, .name = umber_str("alpha_test")};
  umber_transform_create(module, &desc, &t); // Applying it reports any failure.
  add_tests(t);
  write_transformed(t, argv[2], argv + 3);
  umber_transform_destroy(t);
  umber_module_destroy(module);
  return 0;
}
