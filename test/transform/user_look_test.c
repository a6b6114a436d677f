// Looking at a module through umber/transform.h.

#include "user.h"

static const char shader[] =
    "struct Light { color: vec3f, power: array<i32, 2> }\n"
    "const sun = Light(vec3(1, 0.5, 0.25), array(7, -8));\n"
    "const dark = array<Light, 3>();\n"
    "@group(1 + 1) @binding(0) var<uniform> tint: vec4f;\n"
    "fn shine(p: ptr<function, Light>) -> f32 { p.power[1] += 2; return p.color.x; }\n"
    "@fragment fn fs() -> @location(3) vec4f {\n"
    "  /* \xC3\xA9 */ var light = sun;\n"
    "  return tint * shine(&light) + vec4(light.color, 4);\n"
    "}\n"
    "@vertex fn vs() -> @builtin(position) vec4f { return tint; }\n";

static const char *outline(const umber_node *node) {
  const char *text = test_format("%d:%d%s%s", umber_node_part(node), umber_node_kind_of(node),
                                 umber_node_name(node).data, umber_node_operator(node).data);
  const umber_node *child = umber_node_child(node, UMBER_PART_ANY);
  for (; child; child = umber_node_next(child, UMBER_PART_ANY))
    text = test_format("%s (%s)", text, outline(child));
  return text;
}

// The numbers are those of umber_part and umber_node_kind, which never change.
Test(user_look, parts_come_in_source_order) {
  umber_transform *t =
      begin("fn f(a: i32) { for (var i = 0; i < a; i++) { switch i { default {} } } }");
  const char *got = outline(umber_transform_root(t));
  cr_expect_str_eq(got,
                   "0:1 (1:24f (4:20a (8:97i32)) (10:48 (11:57 (18:49 (1:16i (9:96))) "
                   "(13:103< (24:97i) (25:97a)) (19:51+ (12:97i)) "
                   "(10:48 (11:54 (9:97i) (10:48 (15:55 (16:3default) (10:48))))))))",
                   "%s", got);
}

Test(user_look, declarations_and_uses) {
  umber_transform *t = begin(shader);
  const umber_node *root = umber_transform_root(t);
  const umber_node *light = umber_node_find(root, umber_str("Light"));
  const umber_node *color = umber_node_find(light, umber_str("color"));
  cr_expect_eq(umber_node_first_use(color), at(t, "p.color"));
  cr_expect_eq(umber_node_next_use(at(t, "p.color")), at(t, "light.color"));
  cr_expect_null(umber_node_next_use(at(t, "light.color")));
  cr_expect_eq(umber_node_declaration(at(t, "shine(&light)")),
               umber_node_find(root, umber_str("shine")));
  cr_expect_null(umber_node_declaration(at(t, "vec4(light.color, 4)")));
  cr_expect_null(umber_node_declaration(at(t, "p.color.x")));
  cr_expect_null(umber_node_find(root, umber_str("light")));

  cr_expect_eq(umber_node_stages(at(t, "p.color")), UMBER_STAGE_FRAGMENT);
  cr_expect_eq(umber_node_stages(at(t, "tint")), UMBER_STAGE_FRAGMENT | UMBER_STAGE_VERTEX);
  cr_expect_eq(umber_node_stages(at(t, "dark")), 0);
  const umber_node *builtin = umber_node_attribute(at(t, "vs"), umber_str("builtin"));
  cr_expect_str_eq(umber_node_name(umber_node_child(builtin, UMBER_PART_ARGUMENT)).data,
                   "position");
}

Test(user_look, types) {
  umber_transform *t = begin(shader);
  const umber_wgsl_type *pointer = umber_node_type(at(t, "p"));
  cr_expect_str_eq(pointer->name.data, "ptr<function, Light>");
  cr_expect_eq(pointer->kind, UMBER_WGSL_POINTER);
  cr_expect_eq(pointer->element, umber_node_type(at(t, "sun")));
  cr_expect_eq(pointer->element->declaration, at(t, "Light"));
  cr_expect(pointer->element->size == 32 && pointer->element->alignment == 16);
  const umber_wgsl_type *vector = umber_node_type(at(t, "fs"));
  cr_expect(vector->count == 4 && vector->scalar == UMBER_SCALAR_F32);
  cr_expect_eq(vector->element, umber_node_type(at(t, "4")));
  cr_expect(umber_node_type(at(t, "-8"))->is_abstract);
  cr_expect_null(umber_node_type(at(t, "return tint")));
}

Test(user_look, constants) {
  static const double scalars[] = {1, 0.5, 0.25, 7, -8};
  umber_transform *t = begin(shader);
  double number;
  int64_t integer;
  for (size_t i = 0; i < 5; i++)
    cr_expect(umber_node_number(at(t, "sun"), i, &number) && number == scalars[i]);
  cr_expect_not(umber_node_number(at(t, "sun"), 5, &number));
  cr_expect_not(umber_node_integer(at(t, "sun"), 0, &integer));
  cr_expect(umber_node_integer(at(t, "dark"), 14, &integer) && integer == 0);
  cr_expect_not(umber_node_integer(at(t, "dark"), 15, &integer));
  cr_expect(umber_node_integer(at(t, "1 + 1"), 0, &integer) && integer == 2);
  cr_expect_not(umber_node_number(at(t, "light.color"), 0, &number));
}

Test(user_look, ranges) {
  umber_transform *t = begin(shader);
  umber_range range = umber_node_range(at(t, "var light = sun"));
  cr_expect(range.line == 7 && range.column == 11, "%u:%u", range.line, range.column);
  cr_expect_str_eq(umber_node_file(at(t, "fs"))->name.data, "test.wgsl");
}

Test(user_look, null_has_no_answers) {
  cr_expect_null(umber_transform_root(NULL));
  cr_expect_eq(umber_node_kind_of(NULL), UMBER_NODE_NONE);
  cr_expect_eq(umber_node_part(NULL), UMBER_PART_ANY);
  cr_expect(!umber_node_parent(NULL) && !umber_node_child(NULL, UMBER_PART_ANY) &&
            !umber_node_next(NULL, UMBER_PART_ANY) && !umber_node_walk(NULL, NULL));
  cr_expect(!umber_node_find(NULL, umber_str("a")) && !umber_node_attribute(NULL, umber_str("a")));
  cr_expect(!umber_node_name(NULL).length && !umber_node_operator(NULL).length);
  cr_expect(!umber_node_declaration(NULL) && !umber_node_first_use(NULL) &&
            !umber_node_next_use(NULL));
  cr_expect(!umber_node_stages(NULL) && !umber_node_range(NULL).line && !umber_node_file(NULL));
  cr_expect(!umber_node_type(NULL) && !umber_node_integer(NULL, 0, NULL) &&
            !umber_node_number(NULL, 0, NULL));
}
