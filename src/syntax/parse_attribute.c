// "Attributes" and "Directives", whose names mean something only in their context. The names and
// the counts of arguments are checked here. Where an attribute may stand is for the resolver.

#include "base/suggest.h"
#include "syntax/features.h"
#include "syntax/grammar.h"

// "Context-Dependent Names": the words that may stand in some place. The list ends with WORD_NONE.
typedef struct {
  const char *what;
  uint16_t words[24];
} WordSet;

static const WordSet attribute_names = {
    "attribute",
    {WORD_location, WORD_group, WORD_binding, WORD_builtin, WORD_vertex, WORD_fragment,
     WORD_compute, WORD_workgroup_size, WORD_interpolate, WORD_align, WORD_size, WORD_id,
     WORD_invariant, WORD_must_use, WORD_diagnostic, WORD_blend_src, WORD_subgroup_size, WORD_color,
     WORD_const}};
static const WordSet builtin_values = {"builtin value",
                                       {WORD_position,
                                        WORD_vertex_index,
                                        WORD_instance_index,
                                        WORD_global_invocation_id,
                                        WORD_local_invocation_id,
                                        WORD_local_invocation_index,
                                        WORD_workgroup_id,
                                        WORD_num_workgroups,
                                        WORD_front_facing,
                                        WORD_frag_depth,
                                        WORD_sample_index,
                                        WORD_sample_mask,
                                        WORD_clip_distances,
                                        WORD_primitive_index,
                                        WORD_global_invocation_index,
                                        WORD_workgroup_index,
                                        WORD_subgroup_invocation_id,
                                        WORD_subgroup_size,
                                        WORD_subgroup_id,
                                        WORD_num_subgroups}};
static const WordSet depth_modes = {"depth mode", {WORD_less, WORD_greater}};
static const WordSet interpolation_types = {"interpolation type",
                                            {WORD_perspective, WORD_linear, WORD_flat}};
static const WordSet samplings = {
    "interpolation sampling", {WORD_center, WORD_centroid, WORD_sample, WORD_first, WORD_either}};
static const WordSet severities = {"severity", {WORD_error, WORD_warning, WORD_info, WORD_off}};

static void suggest_word(Parser *p, NameId name, const WordSet *set) {
  enum { MOST_LISTED = 5 };
  Suggestion suggestion = suggest_for(name_text(p->context->names, name));
  Text list = {.arena = &p->context->scratch};
  const uint16_t *words = set->words;
  uint32_t count = 0;
  for (; words[count]; count++) {
    suggest_offer(&suggestion, word_text(words[count]));
    const char *separator = words[count + 1] ? ", " : " or ";
    text_format(&list, "%s'%s'", count ? separator : "", word_text(words[count]).data);
  }
  if (suggest_report(p->context, &suggestion)) return;
  if (count <= MOST_LISTED) diag_help(p->context, "use %s", text_string(&list).data);
  if (set == &attribute_names && string_equal(suggestion.wrong, umber_str("stage")))
    diag_help(p->context, "write '@vertex', '@fragment' or '@compute'");
}

static void report_misplaced_condition(Parser *p, Token name) {
  const char *fault = p->wesl ? "cannot stand here" : "is WESL, and this is read as plain WGSL";
  syntax_error(
      p, name.span,
      arena_format(&p->context->scratch, "'@%s' %s", show_name(p->context, name.name), fault));
  if (p->wesl)
    diag_note(p->context, NO_SPAN,
              "a thing takes one condition at most, and a body or a return type takes none");
  else
    diag_help(p->context, "%s", how_to_get_wesl);
}

// Returns WORD_NONE after an error.
static Word parse_word(Parser *p, const WordSet *set) {
  Token token = *p->token;
  if (!token.name.index) {
    expected(p, arena_format(&p->context->scratch, "the name of the %s", set->what));
    return WORD_NONE;
  }
  advance(p);
  for (const uint16_t *word = set->words; *word; word++)
    if (*word == token.name.index) return *word;
  if (set == &attribute_names && names_condition(token.name)) {
    report_misplaced_condition(p, token);
    return WORD_NONE;
  }
  if (p->is_removed) return WORD_NONE; // It may be for another compiler.
  diag_error(p->context, token.span, "unknown %s '%s'", set->what,
             show_name(p->context, token.name));
  suggest_word(p, token.name, set);
  p->has_syntax_error = true;
  return WORD_NONE;
}

// Reads a comma, and returns whether another argument follows it.
static bool has_more(Parser *p) { return accept(p, TOKEN_COMMA) && !at(p, TOKEN_CLOSE_PAREN); }

// --- Attributes ----------------------------------------------------------------------------------

static void parse_word_pair(Parser *p, const WordSet *first, Word *required, const WordSet *second,
                            Word *optional) {
  expect(p, TOKEN_OPEN_PAREN);
  *required = parse_word(p, first);
  if (has_more(p)) {
    *optional = parse_word(p, second);
    accept(p, TOKEN_COMMA);
  }
  expect(p, TOKEN_CLOSE_PAREN);
}

// "Diagnostic Filtering".
static void parse_diagnostic_control(Parser *p, Attr *attr) {
  expect(p, TOKEN_OPEN_PAREN);
  attr->diagnostic.severity = severity_named(parse_word(p, &severities));
  expect(p, TOKEN_COMMA);
  attr->diagnostic.rule = expect_name(p, "the name of a rule").name;
  if (accept(p, TOKEN_DOT)) {
    attr->diagnostic.prefix = attr->diagnostic.rule;
    attr->diagnostic.rule = expect_name(p, "the name of a rule").name;
  }
  accept(p, TOKEN_COMMA);
  expect(p, TOKEN_CLOSE_PAREN);
}

// An unknown attribute may have any number.
static void parse_expressions(Parser *p, Attr *attr, uint32_t most) {
  expect(p, TOKEN_OPEN_PAREN);
  uint32_t count = 0;
  do {
    if (count == most)
      syntax_error(p, p->token->span,
                   arena_format(&p->context->scratch, "'@%s' takes %s", word_text(attr->kind).data,
                                most == 1 ? "one argument" : "at most three arguments"));
    attr->args[count++ % COUNT_OF(attr->args)] = parse_expression(p);
  } while (has_more(p));
  expect(p, TOKEN_CLOSE_PAREN);
}

static void parse_attribute_arguments(Parser *p, Attr *attr) {
  switch (attr->kind) {
  case WORD_NONE:
    if (at(p, TOKEN_OPEN_PAREN)) parse_expressions(p, attr, UINT32_MAX);
    break;
  case WORD_builtin:
    parse_word_pair(p, &builtin_values, &attr->builtin.value, &depth_modes,
                    &attr->builtin.depth_mode);
    break;
  case WORD_interpolate:
    parse_word_pair(p, &interpolation_types, &attr->interpolate.type, &samplings,
                    &attr->interpolate.sampling);
    break;
  case WORD_diagnostic: parse_diagnostic_control(p, attr); break;
  case WORD_workgroup_size: parse_expressions(p, attr, 3); break;
  case WORD_vertex:
  case WORD_fragment:
  case WORD_compute:
  case WORD_invariant:
  case WORD_must_use:
  case WORD_const:
    if (at(p, TOKEN_OPEN_PAREN))
      syntax_error(p, p->token->span, "this attribute takes no arguments");
    break;
  default: parse_expressions(p, attr, 1); break;
  }
}

// The caller fills it in where it lies. No expression adds an attribute, so it does not move.
static Attr *begin_attr(Parser *p, Word kind) {
  ARRAY_PUSH(p->ast->arena, &p->ast->attrs, (Attr){kind});
  return &ARRAY_LAST(&p->ast->attrs);
}

AttrId parse_attribute_list(Parser *p) {
  AttrId first = {p->ast->attrs.count};
  while (at(p, TOKEN_AT)) {
    uint32_t start = p->token->span.start;
    advance(p);
    Attr *attr = begin_attr(p, parse_word(p, &attribute_names));
    parse_attribute_arguments(p, attr);
    if (at(p, TOKEN_AT)) attr->next.index = p->ast->attrs.count;
    attr->span = span_from(p, start);
  }
  return first;
}

// --- Directives ----------------------------------------------------------------------------------

bool at_directive(const Parser *p) {
  return at_word(p, WORD_enable) || at_word(p, WORD_requires) || at_word(p, WORD_diagnostic);
}

static void report_feature(Parser *p, Token name, Word kind) {
  bool is_enable = kind == WORD_enable;
  const char *shown = show_name(p->context, name.name);
  diag_error(p->context, name.span, "unknown %s '%s'", is_enable ? "extension" : "language feature",
             shown);
  if (feature_named(name.name)) {
    diag_help(p->context, "write '%s %s;'", is_enable ? "requires" : "enable", shown);
    return;
  }
  Suggestion suggestion = suggest_for(name_text(p->context->names, name.name));
  for (umber_features feature = 1; feature & ALL_FEATURES; feature <<= 1)
    suggest_offer(&suggestion, word_text(feature_word(feature)));
  suggest_report(p->context, &suggestion);
}

// "Enable Extensions" and "Language Extensions".
static void parse_feature(Parser *p, Word kind) {
  Token name = expect_name(p, "the name of an extension");
  umber_features feature = feature_named(name.name);
  if (feature & (kind == WORD_enable ? ENABLE_EXTENSIONS : ~ENABLE_EXTENSIONS)) {
    Directive directive = {kind, name.span, feature, .spelling = name.name.index};
    ARRAY_PUSH(p->ast->arena, &p->ast->directives, directive);
  } else if (name.name.index && !p->is_removed) {
    report_feature(p, name, kind);
    p->has_syntax_error = true;
  }
}

void parse_directive(Parser *p) {
  Word kind = p->token->name.index;
  uint32_t start = p->token->span.start;
  advance(p);
  if (kind == WORD_diagnostic) {
    Attr *attr = begin_attr(p, kind);
    parse_diagnostic_control(p, attr);
    attr->span = span_from(p, start);
    Directive directive = {kind, attr->span, .diagnostic = {p->ast->attrs.count - 1}};
    ARRAY_PUSH(p->ast->arena, &p->ast->directives, directive);
  } else {
    do parse_feature(p, kind);
    while (accept(p, TOKEN_COMMA) && !at(p, TOKEN_SEMICOLON));
  }
  expect(p, TOKEN_SEMICOLON);
}
