// Rewrites a snippet for the parser, and maps what the parser says back.

#include "transform/user/snippet.h"

#include "base/unicode.h"
#include "syntax/lexer.h"
#include "syntax/parser.h"

// What makes each syntax a module. `#` is a name that the snippet cannot mention.
static const struct {
  const char *before, *after;
  uint32_t parent; // The node whose children the items are,
  umber_part part; // and the part that they are.
} wrappers[] = {
    [SYNTAX_EXPRESSIONS] = {"const_assert #(", "\n);", 2, UMBER_PART_ARGUMENT},
    [SYNTAX_STATEMENTS] = {"fn #(){", "\n;}", 2, UMBER_PART_STATEMENT},
    [SYNTAX_CASES] = {"fn #(){switch 0{", "\n}}", 5, UMBER_PART_CASE},
    [SYNTAX_DECLARATIONS] = {"", "", 0, UMBER_PART_DECLARATION},
    [SYNTAX_PARAMETERS] = {"fn #(", "\n){}", 1, UMBER_PART_PARAMETER},
    [SYNTAX_MEMBERS] = {"struct #{", "\n}", 1, UMBER_PART_MEMBER},
    [SYNTAX_ATTRIBUTES] = {"fn #(", "\n#:#){}", 2, UMBER_PART_ATTRIBUTE},
};

// In an added identifier, the letter after the prefix.
enum { MARK_WRAPPER = 'w', MARK_PLACEHOLDER = 'p', MARK_STATEMENT = 's' };

typedef ARRAY(Token) Tokens;

typedef struct {
  Context *context;
  Snippet *snippet;
  Syntax syntax;
  umber_string written;
  Map fillings; // From a placeholder's name to its index.
  Text text;
  uint32_t copied;              // Bytes of `written`.
  uint32_t parentheses, braces; // That are open.
} Rewriter;

static umber_string padded_copy(Arena *arena, umber_string text) {
  char *copy = arena_zeroed(arena, text.length + SOURCE_PADDING, 1);
  if (text.length) memcpy(copy, text.data, text.length);
  return (umber_string){copy, text.length};
}

// The text is padded, and valid UTF-8. The last token is a TOKEN_END.
static Tokens list_tokens(Context *context, umber_string text) {
  Lexer lexer = {.context = context, .source = text, .at = text.data};
  Tokens tokens = {0};
  do {
    lex_batch(&lexer);
    FOR_EACH(const Token, token, &lexer.batch) ARRAY_PUSH(&context->scratch, &tokens, *token);
  } while (ARRAY_LAST(&tokens).kind != TOKEN_END);
  ARRAY_RELEASE(&context->scratch, &lexer.batch);
  return tokens;
}

bool is_valid_name(Context *context, umber_string text) {
  for (size_t at = 0, size; at < text.length; at += size) {
    uint32_t c;
    size = utf8_decode(text.data + at, text.data + text.length, &c);
    if (size == 0) return false;
  }
  umber_string padded = padded_copy(&context->scratch, text);
  Token token = list_tokens(context, padded).items[0];
  return token.kind == TOKEN_IDENT && token.span.end - token.span.start == text.length &&
         !name_is_reserved(token.name) && strncmp(padded.data, "__", 2) != 0;
}

// --- The rewritten text --------------------------------------------------------------------------

// All that has been added since the last call stands for this byte of the snippet.
static void map_added(Rewriter *r, uint32_t offset) {
  while (r->snippet->offsets.count < r->text.chars.count)
    ARRAY_PUSH(r->text.arena, &r->snippet->offsets, offset);
}

static void copy_up_to(Rewriter *r, uint32_t end) {
  for (; r->copied < end; r->copied++) {
    text_add_char(&r->text, r->written.data[r->copied]);
    map_added(r, r->copied);
  }
}

static void add_marked_prefix(Rewriter *r, char mark) {
  text_add(&r->text, r->snippet->prefix);
  text_add_char(&r->text, mark);
}

static void add_wrapper(Rewriter *r, const char *pattern) {
  for (; *pattern; pattern++) {
    if (*pattern == '#')
      add_marked_prefix(r, MARK_WRAPPER);
    else
      text_add_char(&r->text, *pattern);
  }
  map_added(r, r->copied);
}

// Its message gets a place in the rewritten text, like the parser's.
static _Noreturn void reject(Rewriter *r, Span written, const char *message) {
  copy_up_to(r, written.start);
  uint32_t start = r->text.chars.count;
  copy_up_to(r, (uint32_t)r->written.length);
  diag_error(r->context, (Span){start, start + written.end - written.start}, "%s", message);
  context_unwind(r->context, UMBER_REJECTED);
}

// A snippet that closed a bracket of the wrapper could be read as something else.
static void count_brackets(Rewriter *r, const Token *token) {
  bool is_brace = token->kind == TOKEN_OPEN_BRACE || token->kind == TOKEN_CLOSE_BRACE;
  uint32_t *open = is_brace ? &r->braces : &r->parentheses;
  if (token->kind == TOKEN_OPEN_PAREN || token->kind == TOKEN_OPEN_BRACE) ++*open;
  if (token->kind != TOKEN_CLOSE_PAREN && token->kind != TOKEN_CLOSE_BRACE) return;
  if (*open == 0) reject(r, token->span, "this closes a bracket that the snippet did not open");
  --*open;
}

static bool is_whole_statement(const Rewriter *r, TokenKind before, TokenKind after) {
  bool can_be = (r->syntax == SYNTAX_STATEMENTS || r->braces) && !r->parentheses;
  bool starts =
      before == TOKEN_SEMICOLON || before == TOKEN_OPEN_BRACE || before == TOKEN_CLOSE_BRACE;
  return can_be && starts &&
         (after == TOKEN_SEMICOLON || after == TOKEN_CLOSE_BRACE || after == TOKEN_END);
}

// `dollar` is followed by the name.
static void add_hole(Rewriter *r, const Token *dollar, TokenKind before) {
  Context *context = r->context;
  Snippet *snippet = r->snippet;
  Span span = {dollar->span.start, dollar[1].span.end};
  MaybeIndex filling = map_get_index(&r->fillings, dollar[1].name.index);
  if (!has_index(filling))
    reject(r, span,
           arena_format(&context->scratch, "the placeholder '$%s' is given no code",
                        show_name(context, dollar[1].name)));
  Hole hole = {snippet->piece->fillings[index_of(filling)].piece,
               is_whole_statement(r, before, dollar[2].kind)};

  copy_up_to(r, span.start);
  uint32_t start = r->text.chars.count;
  add_marked_prefix(r, hole.is_statement ? MARK_STATEMENT : MARK_PLACEHOLDER);
  text_add_string(&r->text, name_text(context->names, dollar[1].name));
  umber_string identifier = {r->text.chars.items + start, r->text.chars.count - start};
  NameId name = names_intern(context->names, arena_string(&context->scratch, identifier));
  map_set_index(&context->scratch, &snippet->hole_indices, name.index, snippet->holes.count);
  ARRAY_PUSH(&context->scratch, &snippet->holes, hole);
  map_added(r, span.start);
  r->copied = span.end;
  if (hole.is_statement) add_wrapper(r, "();");
}

static void rewrite_tokens(Rewriter *r, const Tokens *tokens) {
  TokenKind before = TOKEN_SEMICOLON;
  for (const Token *token = tokens->items; token->kind != TOKEN_END; before = token++->kind) {
    count_brackets(r, token);
    if (r->written.data[token->span.start] != '$') continue;
    if (!token[1].name.index || token[1].span.start != token->span.end)
      reject(r, token->span, "a '$' must be followed by the name of a placeholder");
    bool is_joined = token != tokens->items && token[-1].span.end == token->span.start &&
                     (token[-1].name.index || before == TOKEN_NUMBER || before == TOKEN_UNDERSCORE);
    if (is_joined) reject(r, token->span, "a placeholder cannot be part of a word or a number");
    add_hole(r, token, before);
  }
}

static const char *unused_prefix(Context *context, umber_string written) {
  for (uint32_t number = 0;; number++) {
    context_spend(context, written.length / SCANNED_PER_STEP, NO_SPAN);
    const char *prefix = arena_format(&context->scratch, "hole%u_", number);
    if (!strstr(written.data, prefix)) return prefix;
  }
}

static void index_fillings(Rewriter *r) {
  const Piece *piece = r->snippet->piece;
  for (uint32_t i = 0; i < piece->filling_count; i++) {
    NameId name = names_intern(r->context->names, piece->fillings[i].name);
    map_set_index(&r->context->scratch, &r->fillings, name.index, i);
  }
}

static umber_string rewrite(Context *context, Snippet *snippet, Syntax syntax) {
  Rewriter r = {context, snippet, syntax, padded_copy(&context->scratch, snippet->piece->text),
                .text.arena = &context->scratch};
  if (!check_encoding(context, r.written, 0)) context_unwind(context, UMBER_REJECTED);
  Tokens tokens = list_tokens(context, r.written);
  snippet->prefix = unused_prefix(context, r.written);
  index_fillings(&r);
  add_wrapper(&r, wrappers[syntax].before);
  rewrite_tokens(&r, &tokens);
  copy_up_to(&r, (uint32_t)r.written.length);
  add_wrapper(&r, wrappers[syntax].after);
  return padded_copy(&context->scratch, text_string(&r.text));
}

// --- Parsing -------------------------------------------------------------------------------------

static void find_items(Context *context, Snippet *snippet, Syntax syntax) {
  const Node *nodes = snippet->tree.nodes.items;
  if (syntax == SYNTAX_ATTRIBUTES && node_decl(&nodes[1])->child_count != 1) {
    diag_error(context, node_span(&nodes[2]), "expected only attributes");
    context_unwind(context, UMBER_REJECTED);
  }
  const Node *parent = &nodes[wrappers[syntax].parent];
  const Node *item = snippet->first = node_child(parent, wrappers[syntax].part);
  while (item && item != node_end(parent) && item->part->part == wrappers[syntax].part)
    item = node_end(item);
  snippet->end = item;
}

void snippet_parse(Context *context, Snippet *snippet, Syntax syntax) {
  // The parser's work grows with the number of names, so it gets a table of the snippet's alone.
  Names *module_names = context->names;
  context->names = names_create(&context->scratch, NULL, 0);
  umber_string text = rewrite(context, snippet, syntax);
  if (!parse_module(context, text, &context->scratch, &snippet->ast) || context_has_errors(context))
    context_unwind(context, UMBER_REJECTED);
  tree_init(&snippet->tree, &context->scratch, &snippet->ast, context->names);
  find_items(context, snippet, syntax);
  context->names = module_names;
}

const Hole *snippet_hole(const Snippet *snippet, NameId name) {
  MaybeIndex index = map_get_index(&snippet->hole_indices, name.index);
  return has_index(index) ? &snippet->holes.items[index_of(index)] : NULL;
}

// --- Mapping back --------------------------------------------------------------------------------

static uint32_t written_offset(const Snippet *snippet, uint32_t offset) {
  uint32_t length = (uint32_t)snippet->piece->text.length;
  if (!snippet->prefix) return MIN(offset, length); // Nothing has been rewritten yet.
  return offset < snippet->offsets.count ? snippet->offsets.items[offset] : length;
}

Span snippet_span(const Snippet *snippet, Span span) {
  return (Span){snippet->start + written_offset(snippet, span.start),
                snippet->start + written_offset(snippet, span.end)};
}

static umber_string with_dollars(Arena *arena, const char *message, const char *prefix) {
  Text text = {.arena = arena};
  size_t length = strlen(prefix);
  for (const char *found; (found = strstr(message, prefix)) && found[length];) {
    text_add_string(&text, (umber_string){message, (size_t)(found - message)});
    text_add_char(&text, '$');
    message = found + length + 1;
  }
  text_add(&text, message);
  return text_string(&text);
}

void snippet_restore_messages(Context *context, const Snippet *snippet) {
  uint32_t end = snippet->start + (uint32_t)snippet->piece->text.length;
  FOR_EACH(Message, message, &context->diagnostics.messages) {
    if (snippet->prefix)
      message->text = with_dollars(&context->kept, message->text.data, snippet->prefix);
    if (!message->span.end) continue;
    message->span = snippet_span(snippet, message->span);

    // What the parser found there is the wrapper's.
    const char *found = strstr(message->text.data, ", but ");
    if (message->span.start == end && found)
      message->text =
          umber_str(arena_format(&context->kept, "%.*s, but the snippet ends here",
                                 (int)(found - message->text.data), message->text.data));
  }
}
