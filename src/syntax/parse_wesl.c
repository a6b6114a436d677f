// A WESL file as a whole: imports, then directives, then declarations with their visibility.

#include "syntax/wesl_grammar.h"

// --- The linker's diagnostic filters -------------------------------------------------------------

// Returns false if the attribute is anything else.
static bool add_link_filter(LinkFilters *filters, const Attr *attr) {
  if (attr->kind != WORD_diagnostic || attr->diagnostic.prefix.index) return false;
  uint32_t rule = attr->diagnostic.rule.index - FIRST_LINK_RULE;
  if (rule >= LINK_RULE_COUNT) return false;
  filters->is_set[rule] = true;
  filters->severities[rule] = (uint8_t)attr->diagnostic.severity;
  return true;
}

// Takes them out of the list.
static LinkFilters take_link_filters(Parser *p, AttrId *list) {
  LinkFilters filters = {0};
  while (list->index) {
    Attr *attr = &p->ast->attrs.items[list->index];
    if (add_link_filter(&filters, attr))
      *list = attr->next;
    else
      list = &attr->next;
  }
  return filters;
}

// --- The parts of a file -------------------------------------------------------------------------

static void enter_part(Parser *p, FilePart part) {
  WeslParser *wesl = p->wesl;
  if (part < wesl->part)
    diag_error(p->context, p->token->span, "%s",
               part == PART_IMPORTS ? "an import must come before all directives and declarations"
                                    : "a directive must come before all declarations");
  wesl->part = MAX(wesl->part, part);
}

static void parse_wesl_directive(Parser *p) {
  enter_part(p, PART_DIRECTIVES);
  bool is_filter = at_word(p, WORD_diagnostic);
  parse_directive(p);
  if (!is_filter) return;
  const Attr *filter = ast_attr(p->ast, ARRAY_LAST(&p->ast->directives).diagnostic);
  if (add_link_filter(&p->wesl->file.filters, filter)) p->ast->directives.count--;
}

static void parse_module_attribute(Parser *p) {
  enter_part(p, PART_DIRECTIVES);
  advance(p);
  advance(p);
  if (!accept_word(p, WORD_wildcardable)) expected(p, "'wildcardable'");
  p->wesl->file.is_wildcardable = true;
  expect(p, TOKEN_SEMICOLON);
}

static Visibility parse_visibility(Parser *p) {
  Visibility visibility = VISIBILITY_PACKAGE;
  if (accept_word(p, WORD_public))
    visibility = VISIBILITY_PUBLIC;
  else if (accept_word(p, WORD_private))
    visibility = VISIBILITY_PRIVATE;
  if (visibility != VISIBILITY_PACKAGE && at_word(p, WORD_const_assert))
    syntax_error(p, p->token->span, "'const_assert' declares no name, so it has no visibility");
  if (visibility == VISIBILITY_PRIVATE && at_word(p, WORD_import))
    syntax_error(p, p->token->span, "an import is private already, unless it is 'public'");
  return visibility;
}

static void parse_import_or_global(Parser *p) {
  WeslTree *tree = p->wesl->tree;
  Global global = begin_global_ranges(p);
  WeslGlobal extra = {.attrs.first = p->ast->attrs.count,
                      .lists.first = p->ast->lists.count,
                      .inline_paths.first = tree->inline_paths.count};
  AttrId attrs = parse_attributes(p);
  if (!p->stopped_at) extra.filters = take_link_filters(p, &attrs);
  extra.visibility = parse_visibility(p);

  if (at_word(p, WORD_import)) {
    enter_part(p, PART_IMPORTS);
    if (attrs.index)
      diag_error(p->context, ast_attr(p->ast, attrs)->span, "an import cannot have this attribute");
    bool is_public = extra.visibility == VISIBILITY_PUBLIC;
    parse_import_statement(p, (Import){.is_public = is_public, .filters = extra.filters});
    return;
  }
  enter_part(p, PART_DECLARATIONS);
  parse_global(p, global, attrs);
  extra.attrs.end = p->ast->attrs.count;
  extra.lists.end = p->ast->lists.count;
  extra.inline_paths.end = tree->inline_paths.count;
  ARRAY_PUSH(&p->context->scratch, &tree->globals, extra);
}

static void parse_top_level(Parser *p) {
  if (at_directive(p))
    parse_wesl_directive(p);
  else if (at(p, TOKEN_AT) && p->token[1].kind == TOKEN_OPERATOR && p->token[1].op == OP_NOT)
    parse_module_attribute(p);
  else if (!accept(p, TOKEN_SEMICOLON))
    parse_import_or_global(p);
  recover_declaration(p, false);
}

// --- Files ---------------------------------------------------------------------------------------

WeslParser *wesl_parser_create(Context *context, WeslTree *tree, const umber_condition *conditions,
                               size_t condition_count) {
  *tree = (WeslTree){0};
  ast_init(&tree->ast, &context->scratch, 0);
  ARRAY_PUSH(&context->scratch, &tree->paths, (Path){0});
  WeslParser *wesl = NEW(&context->scratch, WeslParser, 1);
  wesl->parser = (Parser){.context = context, .ast = &tree->ast, .wesl = wesl};
  wesl->tree = tree;
  wesl->conditions = conditions;
  wesl->condition_count = condition_count;
  index_conditions(wesl);
  return wesl;
}

void record_local_names(Parser *p, uint32_t first_decl) {
  FOR_IDS(DeclId, id, ((Range){first_decl, p->ast->decls.count})) {
    const Decl *decl = ast_decl(p->ast, id);
    if (!decl->is_global && decl->kind != DECL_MEMBER)
      map_add_key(&p->context->scratch, &p->wesl->tree->local_names, decl->name.index);
  }
}

// The parser keeps its table of names from file to file, since clearing it would be quadratic.
static void begin_file(WeslParser *wesl, SourceFile source) {
  Parser *p = &wesl->parser;
  p->lexer = (Lexer){.context = p->context,
                     .source = source.text,
                     .start = source.start,
                     .at = source.text.data,
                     .batch = p->lexer.batch};
  p->previous_end = source.start;
  p->has_syntax_error = false;
  wesl->part = PART_IMPORTS;
  wesl->file = (WeslFile){.imports.first = wesl->tree->imports.count,
                          .directives.first = p->ast->directives.count,
                          .globals.first = p->ast->globals.count};
  next_batch(p);
}

bool parse_wesl_file(WeslParser *parser, SourceFile source, WeslFile *file) {
  Parser *p = &parser->parser;
  if (!check_encoding(p->context, source.text, source.start)) return false;
  begin_file(parser, source);
  uint32_t first_decl = p->ast->decls.count;
  Chain chain = CHAIN_NONE;
  for (;;) {
    apply_conditions(p, &chain, parse_top_level);
    if (at(p, TOKEN_END)) break;
    parse_top_level(p);
  }
  forget_globals(p, first_decl);
  record_local_names(p, first_decl);

  *file = parser->file;
  file->imports.end = parser->tree->imports.count;
  file->directives.end = p->ast->directives.count;
  file->globals.end = p->ast->globals.count;
  return !p->has_syntax_error;
}
