// Each mistake in a user's transform is an error that says where it is.

#include <math.h>

#include "user.h"

static const char shader[] =
    "struct S { m: f32 }\n"
    "override level = 1;\n"
    "var<private> count: i32;\n"
    "fn bump(by: i32) -> i32 { count += by; return count; }\n"
    "@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) id: u32) {\n"
    "  { let inner = 3; _ = inner; }\n"
    "  for (var i = 0; i < 2; i++) { count = bump(4) - bump(5); }\n"
    "  loop { continuing { break if true; } }\n"
    "  workgroupBarrier();\n"
    "}\n";

static const char *complaint(const umber_transform *t, umber_status wanted) {
  umber_module *module;
  cr_expect_eq(umber_transform_apply(t, &module), wanted);
  return test_render(umber_module_diagnostics(test_keep(module)), umber_str(""));
}

static void expect_error(const umber_transform *t, umber_status status, const char *start) {
  const char *text = complaint(t, status);
  cr_expect(strncmp(text, start, strlen(start)) == 0, "wanted %s\nbut got %s", start, text);
  cr_expect(strstr(text, "in applying the transform 'demo'"), "%s", text);
}

#define SNIPPET "<demo, snippet 1>:"

typedef enum { REPLACE, REMOVE, BEFORE, AFTER, WRAP } Verb;

// `$x` is the node `x`, or else the edited one. `$y` is the node `y`, and `$n` a new name.
static const struct {
  Verb verb;
  const char *node, *snippet, *error, *x, *y;
} mistakes[] = {
    // Snippets that do not parse.
    {REPLACE, "4", "$x +", SNIPPET "1:5: error: expected an expression, but the snippet ends here"},
    {REPLACE, "4", "1 +\n  $x $x", SNIPPET "2:6: error: expected ')', but found '$x'"},
    {REPLACE, "4", "1) + (2",
     SNIPPET "1:2: error: this closes a bracket that the snippet did not open"},
    {BEFORE, "_ = inner", "} fn g() {", SNIPPET "1:1: error: this closes a bracket"},
    {REPLACE, "4", "1 /* open", SNIPPET "1:3: error: this comment never ends"},
    {REPLACE, "4", "1 \xFF", SNIPPET "1:3: error: "},
    {REPLACE, "4", "$z", SNIPPET "1:1: error: the placeholder '$z' is given no code"},
    {REPLACE, "4", "$ x", SNIPPET "1:1: error: a '$' must be followed by the name"},
    {REPLACE, "4", "vec$x", SNIPPET "1:4: error: a placeholder cannot be part of a word"},
    {REPLACE, "@compute", "a: u32,", SNIPPET "1:1: error: expected only attributes"},

    // Placeholders of the wrong kind.
    {REPLACE, "4", "1 + $x",
     SNIPPET "1:5: error: an expression is needed here, but the code is a statement", "i++"},
    {BEFORE, "_ = inner", "$x;",
     SNIPPET "1:1: error: a statement is needed here, but the code is an expression", "3"},
    {BEFORE, "_ = inner", "let $x = 1;",
     SNIPPET "1:5: error: a name is needed here, but the code is an expression", "3"},
    {REPLACE, "4", "$x",
     SNIPPET "1:1: error: an expression is needed here, but the code is a member", "m"},
    {REPLACE, "4", "$x(1)", SNIPPET "1:1: error: only the name of a function or a type", "3"},

    // Names.
    {REPLACE, "4", "count", SNIPPET "1:1: error: unknown name 'count'"},
    {REPLACE, "4", "$x",
     SNIPPET "1:1: error: after the edits, no declaration of 'inner' is in scope", "inner"},
    {REPLACE, "4", "$n", SNIPPET "1:1: error: after the edits, no declaration of 'fresh'"},
    {REMOVE, "let inner = 3", "",
     "test.wgsl:6:24: error: after the edits, no declaration of 'inner'"},
    {AFTER, "count", "const $x = 1;", SNIPPET "1:7: error: 'count' is declared twice"},
    {AFTER, "m", "m: u32", SNIPPET "1:1: error: 'm' is declared twice"},
    {AFTER, "count", "override level = 2;", SNIPPET "1:10: error: the name 'level' is taken"},

    // Trees that WGSL cannot spell.
    {REMOVE, "3", "", "test.wgsl:6:9: error: the edits leave this with no value"},
    {REMOVE, "m", "", "test.wgsl:1:8: error: the edits leave this with no member"},
    {REPLACE, "3", "1, 2", SNIPPET "1:4: error: there is room for one value, but the edits give 2"},
    {REMOVE, "8", "", "test.wgsl:5:10: error: to change the number of an attribute's arguments"},
    {REPLACE, "i++", "return;",
     SNIPPET "1:1: error: this statement cannot be in that place of a 'for'"},
    {BEFORE, "i++", "_ = 1;", "test.wgsl:7:26: error: this update is not in a list"},
    {AFTER, "break if true", "_ = 1;", "test.wgsl:8:23: error: 'break if' must end a 'continuing'"},
    {REPLACE, "inner", "const k = 1;",
     "test.wgsl:6:9: error: this node cannot be edited by itself"},
    {WRAP, "bump", "", "test.wgsl:4:4: error: only an entry point can be wrapped"},
    {REPLACE, "4", "$x", "test.wgsl:7:46: error: the code of this edit holds a copy of the edit",
     "bump(4)"},

    // The order of evaluation.
    {REPLACE, "bump(4)", "$x * $x",
     "test.wgsl:7:41: error: this call has effects, and the edits would run it twice"},
    {REPLACE, "bump(4) - bump(5)", "-$y + $x",
     "test.wgsl:7:41: error: this call has effects, and the edits would run it after", "bump(4)",
     "bump(5)"},

    // All that a module is checked for.
    {REPLACE, "4", "$x + true", SNIPPET "1:1: error: "},
    {BEFORE, "return count", "_ = $x(1);", "test.wgsl:4:4: error: 'bump' is recursive", "bump"},
    {BEFORE, "workgroupBarrier()", "if $x > 0 { return; }",
     "test.wgsl:9:3: error: 'workgroupBarrier' ", "id"},
};

Test(user_mistakes, each_is_an_error_in_its_place) {
  for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
    umber_transform *t = begin(shader);
    const umber_node *node = at(t, mistakes[i].node);
    umber_placeholder given[3] = {{"n", umber_code_name(t, umber_str("fresh"))}};
    given[1] =
        (umber_placeholder){"x", code_at(t, mistakes[i].x ? mistakes[i].x : mistakes[i].node)};
    given[2] = (umber_placeholder){"y", code_at(t, mistakes[i].y ? mistakes[i].y : "3")};
    const umber_code *code = umber_code_snippet(t, umber_str(mistakes[i].snippet), given, 3);
    switch (mistakes[i].verb) {
    case REPLACE: umber_edit_replace(t, node, code); break;
    case REMOVE: umber_edit_remove(t, node); break;
    case BEFORE: umber_edit_insert_before(t, node, code); break;
    case AFTER: umber_edit_insert_after(t, node, code); break;
    case WRAP: umber_edit_wrap_entry_point(t, node, code); break;
    }
    expect_error(t, UMBER_REJECTED, mistakes[i].error);
  }
}

Test(user_mistakes, edits_that_conflict) {
  umber_transform *t = begin(shader);
  cr_expect_eq(umber_edit_replace(t, at(t, "4"), umber_code_integer(t, 1)), UMBER_OK);
  cr_expect_eq(umber_edit_remove(t, at(t, "4")), UMBER_REJECTED);
  cr_expect_null(umber_code_integer(t, 1));
  expect_error(t, UMBER_REJECTED,
               "test.wgsl:7:46: error: two edits replace, wrap or remove this node");

  t = begin(shader);
  umber_edit_replace(t, at(t, "4"), umber_code_integer(t, 1));
  umber_edit_remove(t, at(t, "for"));
  expect_error(t, UMBER_REJECTED, "test.wgsl:7:46: error: the edit of this node would be lost");
}

static void expect_bad_argument(const umber_transform *t, const char *message) {
  expect_error(t, UMBER_INVALID_ARGUMENT, test_format("test.wgsl: error: %s", message));
}

Test(user_mistakes, handles_from_elsewhere) {
  umber_transform *other = begin(shader), *t = begin(shader);
  umber_edit_remove(t, at(other, "4"));
  expect_bad_argument(t, "umber_edit_remove was given a node of another module or transform");
  t = begin(shader);
  umber_edit_replace(t, at(t, "4"), umber_code_integer(other, 1));
  expect_bad_argument(t, "umber_edit_replace was given code of another transform");
  t = begin(shader);
  umber_code_type(t, umber_node_type(at(other, "4")));
  expect_bad_argument(t, "umber_code_type was given a type of another module or transform");
}

Test(user_mistakes, bad_arguments) {
  umber_transform *t = begin(shader);
  umber_code_node(t, umber_node_find(umber_transform_root(t), umber_str("absent")));
  expect_bad_argument(t, "umber_code_node was given a null node");
  t = begin(shader);
  umber_code_float(t, INFINITY);
  expect_bad_argument(t, "umber_code_float was given a number that is not finite");
  t = begin(shader);
  UMBER_CODE(t, "$a", {"a", code_at(t, "4")}, {"a", code_at(t, "5")});
  expect_bad_argument(t, "umber_code_snippet was given two placeholders named 'a'");

  static const char *const names[] = {"", "a b", "a;", "fn", "filter", "__a", "1", "_"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    t = begin(shader);
    cr_expect_null(umber_code_name(t, umber_str(names[i])));
    expect_error(t, UMBER_REJECTED,
                 test_format("test.wgsl: error: '%s' cannot be a name", names[i]));
  }

  umber_module *rejected = test_module((umber_module_desc){.source = umber_str("fn")}).module;
  umber_transform_desc desc = {sizeof desc};
  cr_expect_eq(umber_transform_create(rejected, &desc, &t), UMBER_INVALID_ARGUMENT);
  cr_expect_null(t);
  cr_expect_eq(umber_edit_remove(NULL, NULL), UMBER_INVALID_ARGUMENT);
  cr_expect_eq(umber_transform_apply(NULL, &rejected), UMBER_INVALID_ARGUMENT);
}

static const char *complaint_of_nesting(const char *node, const char *snippet, int times) {
  umber_transform *t = begin(shader);
  const umber_code *code = code_at(t, node);
  for (int i = 0; i < times; i++) code = UMBER_CODE(t, snippet, {"x", code});
  umber_edit_replace(t, at(t, node), code);
  return complaint(t, UMBER_REJECTED);
}

Test(user_mistakes, limits_hold_for_what_edits_build) {
  cr_expect(strstr(complaint_of_nesting("4", "abs($x)", 600), "the expression nesting limit"));
  cr_expect(
      strstr(complaint_of_nesting("_ = inner", "{ $x; }", 300), "the statement nesting limit"));
  cr_expect(strstr(complaint_of_nesting("4", "$x + $x", 64), "the work limit"));
}

Test(user_mistakes, the_hosts_features_hold) {
  umber_module_desc desc = {.source = umber_str(""), .features = &(umber_features){0}};
  umber_transform *t = transform_of(test_module(desc).module);
  umber_edit_append(t, umber_transform_root(t), UMBER_PART_DECLARATION,
                    UMBER_CODE(t, "enable f16;"));
  expect_error(t, UMBER_REJECTED, SNIPPET "1:8: error: the extension 'f16' is not offered");
}
