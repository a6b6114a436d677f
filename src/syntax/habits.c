// Helps for the syntax that people bring from GLSL, HLSL and Rust. Only errors reach this file.

#include "syntax/grammar.h"

const char how_to_get_wesl[] =
    "to read it as WESL, name the file '.wesl', or set 'wesl' in the module's description";

// --- Words that start a construct of another language --------------------------------------------

static const char as_uniform[] = "write '@group(0) @binding(0) var<uniform> name: Type;'";
static const char as_stage_value[] =
    "an entry point's inputs are its parameters and its outputs are its result, each with a "
    "'@location(N)'";
static const char as_workgroup[] = "write 'var<workgroup> name: Type;'";
static const char as_nothing[] = "remove it";
static const char as_else_if[] = "write 'else if'";

static const struct {
  const char *word, *help;
} foreign_keywords[] = {
    {"use", "WESL, which extends WGSL, writes 'import package::lighting::pbr;'"},
    {"pub", "remove it; WESL, which extends WGSL, writes 'public'"},
    {"mut", "to declare something that changes, write 'var' in place of 'let mut'"},
    {"match", "write 'switch x { case 0: { ... } default: { ... } }'"},
    {"enum", "declare a 'const' for each value"},
    {"impl", "write functions that take the struct as a parameter"},
    {"elif", as_else_if},
    {"elseif", as_else_if},
    {"uniform", as_uniform},
    {"cbuffer", "declare a struct, and then '@group(0) @binding(0) var<uniform> name: Struct;'"},
    {"layout", "write '@group(0) @binding(0) var<uniform> ...', or '@location(0)' on a parameter"},
    {"in", as_stage_value},
    {"out", as_stage_value},
    {"varying", as_stage_value},
    {"attribute", as_stage_value},
    {"shared", as_workgroup},
    {"groupshared", as_workgroup},
    {"static", "write 'const name = ...;' or, for one that changes, 'var<private> name: Type;'"},
    {"precision", "remove the line; a type has one precision, as 'f32' and 'f16' do"},
    {"inline", as_nothing},
    {"highp", as_nothing},
    {"mediump", as_nothing},
    {"lowp", as_nothing},
};

bool reject_foreign_keyword(Parser *p) {
  if (!at(p, TOKEN_IDENT)) return false;
  Span span = p->token->span;
  const char *word = token_text(p, p->token);
  if (at_word(p, WORD_import) || at_word(p, WORD_public)) {
    const char *fault =
        p->wesl ? "is only for the top level of a file" : "is WESL, and this is read as plain WGSL";
    syntax_error(p, span, arena_format(&p->context->scratch, "'%s' %s", word, fault));
    if (!p->wesl) diag_help(p->context, "%s", how_to_get_wesl);
    return true;
  }
  for (size_t i = 0; i < COUNT_OF(foreign_keywords); i++) {
    if (strcmp(word, foreign_keywords[i].word) != 0) continue;
    syntax_error(p, span, arena_format(&p->context->scratch, "WGSL has no '%s' here", word));
    diag_help(p->context, "%s", foreign_keywords[i].help);
    return true;
  }
  return false;
}

void reject_type_before_name(Parser *p) {
  const char *word = token_text(p, p->token);
  bool is_qualifier = strcmp(word, "out") == 0 || strcmp(word, "inout") == 0;
  if (is_qualifier || at_word(p, WORD_mut)) {
    syntax_error(p, p->token->span, "a parameter cannot be written to");
    diag_help(p->context, is_qualifier ? "take a pointer, as in 'name: ptr<function, f32>'"
                                       : "copy it to a 'var' in the function's body");
    return;
  }
  syntax_error(p, p->token->span, "the name comes first, and then its type");
  diag_help(p->context, "write 'name: type'");
}

// --- Tokens in the wrong place -------------------------------------------------------------------

static const char as_array_type[] = "an array's type is written 'array<f32, 4>'";
static const char as_pointer_type[] = "a pointer's type is written 'ptr<function, f32>'";
static const char as_return[] =
    "an expression is not a statement; to return it, write 'return ...;'";

// What was expected, as `expected` is told it, and what was found instead.
static const struct {
  const char *expected;
  TokenKind found;
  Operator op; // OP_NONE matches any.
  const char *help;
} misplaced_tokens[] = {
    {"a type", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"';'", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"':'", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"'='", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"',' or ')'", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"',' or '}'", TOKEN_OPEN_BRACKET, OP_NONE, as_array_type},
    {"a type", TOKEN_OPERATOR, OP_AND, as_pointer_type},
    {"a type", TOKEN_OPERATOR, OP_MULTIPLY, as_pointer_type},
    {"an expression", TOKEN_OPEN_BRACKET, OP_NONE, "an array is made by a call: 'array(1, 2, 3)'"},
    {"an expression", TOKEN_OPERATOR, OP_ADD, "WGSL has no unary '+'; remove it"},
    {"an assignment", TOKEN_OPERATOR, OP_NONE, as_return},
    {"an assignment", TOKEN_CLOSE_BRACE, OP_NONE, as_return},
    {"an assignment", TOKEN_IDENT, OP_NONE, "to declare a variable, write 'var name: Type'"},
    {"a declaration", TOKEN_OPEN_BRACKET, OP_NONE,
     "attributes start with '@', as in '@compute @workgroup_size(8, 8)' or '@location(0)'"},
    {"';'", TOKEN_COMMA, OP_NONE, "give each declaration or assignment a statement of its own"},
    {"')'", TOKEN_COMMA, OP_NONE, "WGSL has no tuples; use a struct, or a vector: 'vec2(a, b)'"},
    {"',' or ')'", TOKEN_ASSIGN, OP_NONE, "a parameter has no default; pass it in every call"},
    {"',' or '}'", TOKEN_COLON, OP_NONE,
     "in place of a semantic, put '@location(0)' or '@builtin(position)' before the name"},
};

// The token so many before the present one, or a TOKEN_END if that is in an earlier batch.
static Token token_before(const Parser *p, ptrdiff_t count) {
  return p->token - p->lexer.batch.items >= count ? p->token[-count] : (Token){0};
}

static void explain_method(Parser *p) {
  Token method = token_before(p, 1), receiver = token_before(p, 3);
  bool is_simple = receiver.kind == TOKEN_IDENT && token_before(p, 4).kind != TOKEN_DOT;
  const char *name = token_text(p, &method), *self = is_simple ? token_text(p, &receiver) : "...";
  const char *more = p->token[1].kind == TOKEN_CLOSE_PAREN ? "" : ", ...";
  if (strcmp(name, "Sample") == 0) name = "textureSample";
  if (strcmp(name, "SampleLevel") == 0) name = "textureSampleLevel";
  if (strcmp(name, "Load") == 0) name = "textureLoad";
  if (strcmp(name, "len") == 0)
    diag_help(p->context, "WGSL has no methods; write 'arrayLength(&%s)'", self);
  else if (method.name.index == WORD_length)
    diag_help(p->context,
              "WGSL has no methods; write 'length(%s)' or, for an array, 'arrayLength(&%s)'", self,
              self);
  else
    diag_help(p->context, "WGSL has no methods; write '%s(%s%s)'", name, self, more);
}

static bool follows_cast(const Parser *p) {
  bool is_operand = at(p, TOKEN_IDENT) || at(p, TOKEN_NUMBER) || at(p, TOKEN_OPEN_PAREN);
  return is_operand && token_before(p, 1).kind == TOKEN_CLOSE_PAREN &&
         name_is_type(token_before(p, 2).name) && token_before(p, 3).kind == TOKEN_OPEN_PAREN;
}

// For the mistakes that the tokens around give away, whatever was expected. Null if there is none.
static const char *help_from_neighbors(const Parser *p) {
  Token previous = token_before(p, 1);
  if (at_word(p, WORD_as) || follows_cast(p)) return "to convert, call the type, as in 'f32(n)'";
  if (at_word(p, WORD_if) && previous.kind == TOKEN_ASSIGN)
    return "'if' is a statement; to choose a value, write 'select(if_false, if_true, condition)'";
  if (at(p, TOKEN_OPEN_BRACE) && previous.kind == TOKEN_IDENT &&
      (token_before(p, 2).kind == TOKEN_ASSIGN || token_before(p, 2).name.index == WORD_return))
    return "a struct is made by a call, with its members in order, as in 'Light(position, color)'";
  if (at(p, TOKEN_ARROW) && previous.kind == TOKEN_IDENT && p->statement_depth)
    return "write '.', which also reaches through a pointer";
  if (at(p, TOKEN_COLON) && previous.kind == TOKEN_CLOSE_PAREN && p->expression_depth == 0 &&
      p->statement_depth == 1)
    return "a function's result type follows '->'";
  if (at(p, TOKEN_NUMBER) && previous.kind == TOKEN_NUMBER &&
      previous.span.end == p->token->span.start)
    return "a suffix is one letter, as in '1u', '1i' and '1.0f'";
  if (!at(p, TOKEN_PATH_SEPARATOR)) return NULL;
  if (name_is_type(previous.name) || name_is_generator(previous.name))
    return "to make a value, call the type itself, as in 'vec3f(1, 2, 3)'";
  return p->wesl ? NULL : arena_format(&p->context->scratch, "'::' is WESL; %s", how_to_get_wesl);
}

static const char *help_from_table(const Parser *p, const char *what) {
  for (size_t i = 0; i < COUNT_OF(misplaced_tokens); i++) {
    bool has_op = !misplaced_tokens[i].op || misplaced_tokens[i].op == p->token->op;
    if (at(p, misplaced_tokens[i].found) && has_op &&
        strcmp(what, misplaced_tokens[i].expected) == 0)
      return misplaced_tokens[i].help;
  }
  return NULL;
}

void explain_unexpected(Parser *p, const char *what) {
  bool is_method = at(p, TOKEN_OPEN_PAREN) && token_before(p, 1).kind == TOKEN_IDENT &&
                   token_before(p, 2).kind == TOKEN_DOT;
  if (is_method) {
    explain_method(p);
  } else if (at(p, TOKEN_STEP)) {
    diag_help(p->context, "'%s' is a statement of its own, and follows its operand",
              token_text(p, p->token));
  } else if (at(p, TOKEN_OPEN_BRACKET) && p->token[1].kind == TOKEN_OPEN_BRACKET) {
    diag_help(p->context, "attributes start with '@', as in '@vertex' or '@location(0)'");
  } else {
    const char *help = help_from_neighbors(p);
    if (!help) help = help_from_table(p, what);
    if (help) diag_help(p->context, "%s", help);
  }
}

// --- Statements ----------------------------------------------------------------------------------

void reject_statement_start(Parser *p) {
  if (!at(p, TOKEN_OPEN_BRACKET) || p->token[1].kind != TOKEN_IDENT ||
      p->token[2].kind != TOKEN_CLOSE_BRACKET) {
    expected(p, "a statement");
    return;
  }
  Span span = {p->token->span.start, p->token[2].span.end};
  syntax_error(p, span, "WGSL has no attributes in brackets");
  diag_help(p->context, "remove it; the driver decides how to compile loops and branches");
}
