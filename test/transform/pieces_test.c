// Faults in built code end as errors, as those in a transform's text do.

#include <criterion/criterion.h>

#include "syntax/features.h"
#include "syntax/parser.h"
#include "transform/edits.h"
#include "transform/pieces.h"

// Gives the value of a let.
typedef Code (*Build)(Rewrite *r);

static void add_let_to_main(Context *context, void *data) {
  static const char source[64 + SOURCE_PADDING] = "fn main() {}";
  static const umber_pipeline_desc desc = {.size = sizeof desc};
  Arena *arena = &context->scratch;
  context->names = names_create(arena, NULL, 0);
  Ast ast;
  cr_assert(parse_module(context, umber_str(source), arena, &ast));
  const Module *module = resolve_module(context, &ast, (ResolveOptions){.offered = ALL_FEATURES});
  cr_assert_not_null(module);

  Shader shader = {.module = module, .source = module};
  Rewrite r = {context, arena, &desc, &shader, module, &module->ast, edits_create(arena)};
  Code value = (*(Build *)data)(&r);
  StmtId body = ast_decl(&ast, global_decl(&ast.globals.items[0]))->body;
  prepend_stmts(&r, body, build_let(&r, new_name(&r, "value"), value));
  bool is_applied = apply_all_edits(&r);
  cr_assert_eq(is_applied, !context_has_errors(context));
}

static bool is_accepted(Build build) {
  Context context;
  context_init(&context, NULL);
  umber_status status = context_run(&context, add_let_to_main, (void *)&build);
  arena_destroy(&context.scratch, &context.allocator);
  arena_destroy(&context.kept, &context.allocator);
  return status == UMBER_OK;
}

static Code plus_one(Rewrite *r, Code code) {
  return build_binary(r, code, OP_ADD, build_u32(r, 1));
}

static Code holds_text(Rewrite *r) { return plus_one(r, text_code("max(1, 2)")); }
static Code holds_faulty_text(Rewrite *r) { return plus_one(r, text_code("max(1,")); }
static Code mixes_types(Rewrite *r) { return plus_one(r, text_code("1i")); }
static Code lacks_an_operand(Rewrite *r) { return plus_one(r, NO_CODE); }
static Code names_nothing(Rewrite *r) { return plus_one(r, new_name(r, "undeclared")); }
static Code holds_a_statement(Rewrite *r) { return plus_one(r, build_return(r, number_code(1))); }
static Code is_inside_text(Rewrite *r) {
  return EXPR(r, "abs($built)", {"built", build_u32(r, 1)});
}

Test(pieces, text_can_be_an_operand) { cr_expect(is_accepted(holds_text)); }

Test(pieces, faults_are_errors) {
  cr_expect_not(is_accepted(holds_faulty_text));
  cr_expect_not(is_accepted(mixes_types));
  cr_expect_not(is_accepted(lacks_an_operand));
  cr_expect_not(is_accepted(names_nothing));
  cr_expect_not(is_accepted(holds_a_statement));
  cr_expect_not(is_accepted(is_inside_text));
}
