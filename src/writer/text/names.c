// Turns any WGSL name into one that is safe in all three languages, and distinct.
//
// `color` becomes `color_`, and a second one `color_2_`. No keyword, macro or library name ends in
// a single underscore, so no list of them is needed, and none can go out of date. A local differs
// from every global and from every other local of its function, so nothing is ever shadowed.

#include "writer/text/names.h"

#include "base/unicode.h"

enum {
  LONGEST_STEM = 64,
  NAME_ROOM = LONGEST_STEM + sizeof "_u10ffff" + sizeof "_4294967295_",
};

typedef enum { SCOPE_GLOBAL, SCOPE_LOCAL, SCOPE_MEMBER, SCOPE_COUNT } Scope;

typedef struct {
  umber_string text;
  bool is_type;
  uint32_t taken_in[SCOPE_COUNT];    // The last scope of each kind that took it.
  uint32_t numbered_in[SCOPE_COUNT]; // The last in which it was a stem that needed a number,
  uint32_t last_number[SCOPE_COUNT]; // and that number.
} Spelling;

typedef struct TextNames {
  ARRAY(Spelling) spellings;
  Interner interner;
  uint32_t current[SCOPE_COUNT]; // Counts the scopes of each kind, from 1.
} TextNames;

typedef struct {
  char chars[NAME_ROOM];
  size_t length;
} Draft;

void names_init(TextWriter *w) {
  enum { INSTRUCTIONS_PER_NAME = 8 };
  Arena *scratch = &w->context->scratch;
  uint32_t expected = w->ir->instructions.count / INSTRUCTIONS_PER_NAME + w->ir->variables.count;
  w->names = NEW(scratch, TextNames, 1);
  ARRAY_RESERVE(scratch, &w->names->spellings, expected);
  interner_reserve(scratch, &w->names->interner, expected);
  for (Scope scope = 0; scope < SCOPE_COUNT; scope++) w->names->current[scope] = 1;
}

void begin_local_names(TextWriter *w) { w->names->current[SCOPE_LOCAL]++; }
void begin_member_names(TextWriter *w) { w->names->current[SCOPE_MEMBER]++; }

// --- Spelling ------------------------------------------------------------------------------------

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_lowercase(char c) { return c >= 'a' && c <= 'z'; }
static bool is_alphanumeric(char c) { return is_lowercase((char)(c | 0x20)) || is_digit(c); }

static bool is_word_character(char c) { return is_alphanumeric(c) || c == '_'; }

static bool starts_with_gl(umber_string name) {
  return name.length >= 2 && (!memcmp(name.data, "gl", 2) || !memcmp(name.data, "GL", 2));
}

// GLSL keeps these for itself.
static bool has_gl_prefix(umber_string name) {
  return starts_with_gl(name) && name.length > 2 && name.data[2] == '_';
}

// Never first, nor twice in a row: C++ and GLSL reserve such names.
static void add_underscore(Draft *draft) {
  if (draft->length && draft->chars[draft->length - 1] != '_') draft->chars[draft->length++] = '_';
}

static void add_digits(Draft *draft, uint32_t number, uint32_t base) {
  char buffer[DIGIT_BUFFER_SIZE];
  umber_string digits = write_digits(buffer, number, base);
  memcpy(draft->chars + draft->length, digits.data, digits.length);
  draft->length += digits.length;
}

// Whether it is a stem as it is. Most names are, and need no draft.
static bool is_plain_stem(umber_string hint) {
  if (hint.length == 0 || hint.length > LONGEST_STEM ||
      !is_lowercase((char)(hint.data[0] | 0x20)) || starts_with_gl(hint))
    return false;
  for (const char *at = hint.data + 1, *end = hint.data + hint.length; at != end; at++)
    if (!is_alphanumeric(*at) && (*at != '_' || at[-1] == '_')) return false;
  return hint.data[hint.length - 1] != '_';
}

// A stem is a name without its last underscore. A character that is not ASCII is spelt as its code
// point: "größe" gives "gr_uf6_udf_e".
OUT_OF_LINE static umber_string draft_stem(Draft *draft, umber_string hint) {
  size_t at = draft->length = 0;
  while (at < hint.length && draft->length < LONGEST_STEM) {
    char c = hint.data[at];
    uint32_t code_point = 0;
    size_t size = 1;
    if (is_alphanumeric(c)) {
      if (draft->length == 0 && is_digit(c)) draft->chars[draft->length++] = 'n';
      draft->chars[draft->length++] = c;
    } else {
      add_underscore(draft);
      size = utf8_decode(hint.data + at, hint.data + hint.length, &code_point);
    }
    if (size > 1) {
      draft->chars[draft->length++] = 'u';
      add_digits(draft, code_point, 16);
      add_underscore(draft);
    }
    at += MAX(size, 1);
  }
  if (draft->length == 0) draft->chars[draft->length++] = 'v';
  add_underscore(draft);
  if (has_gl_prefix((umber_string){draft->chars, draft->length})) {
    memmove(draft->chars + 1, draft->chars, draft->length++);
    draft->chars[0] = 'x';
  }
  return (umber_string){draft->chars, draft->length - 1};
}

// --- Keeping them distinct -----------------------------------------------------------------------

static char *allocate_name(TextWriter *w, size_t length) {
  size_t size = (length / NAME_PADDING + 1) * NAME_PADDING;
  char *chars = arena_alloc(&w->context->scratch, size);
  memset(chars + size - NAME_PADDING, 0, NAME_PADDING);
  return chars;
}

umber_string copy_name(TextWriter *w, umber_string text) {
  return (umber_string){memcpy(allocate_name(w, text.length), text.data, text.length), text.length};
}

// Gives the index of the name that has this stem.
static uint32_t intern(TextWriter *w, umber_string stem) {
  TextNames *names = w->names;
  uint32_t hash = hash_string(stem);
  Probe probe = interner_probe(hash);
  for (uint32_t id; (id = interner_next(&names->interner, &probe));) {
    umber_string text = names->spellings.items[id - 1].text;
    if (string_equal((umber_string){text.data, text.length - 1}, stem)) return id - 1;
  }

  char *chars = memcpy(allocate_name(w, stem.length + 1), stem.data, stem.length);
  chars[stem.length] = '_';
  Arena *scratch = &w->context->scratch;
  ARRAY_PUSH(scratch, &names->spellings, (Spelling){.text = {chars, stem.length + 1}});
  interner_add(scratch, &names->interner, hash, names->spellings.count);
  return names->spellings.count - 1;
}

// A global that is named in the middle of a function must not be hidden by that function's locals.
static bool is_taken(const TextNames *names, const Spelling *spelling, Scope scope) {
  if (scope == SCOPE_MEMBER)
    return spelling->is_type || spelling->taken_in[SCOPE_MEMBER] == names->current[SCOPE_MEMBER];
  return spelling->taken_in[SCOPE_GLOBAL] ||
         spelling->taken_in[SCOPE_LOCAL] == names->current[SCOPE_LOCAL];
}

// Counts on from the last one, so that many equal names take linear time.
static uint32_t next_number(const TextNames *names, Spelling *stem, Scope scope) {
  if (stem->numbered_in[scope] != names->current[scope]) {
    stem->numbered_in[scope] = names->current[scope];
    stem->last_number[scope] = MAX(stem->last_number[SCOPE_GLOBAL], 1);
  }
  return ++stem->last_number[scope];
}

// The first free name that is this one with a number.
OUT_OF_LINE static uint32_t find_numbered(TextWriter *w, uint32_t taken, Scope scope) {
  TextNames *names = w->names;
  umber_string start = names->spellings.items[taken].text;
  Draft draft;
  memcpy(draft.chars, start.data, start.length);
  for (;;) {
    draft.length = start.length;
    add_digits(&draft, next_number(names, &names->spellings.items[taken], scope), 10);
    uint32_t index = intern(w, (umber_string){draft.chars, draft.length});
    if (!is_taken(names, &names->spellings.items[index], scope)) return index;
  }
}

static Spelling *take_name(TextWriter *w, umber_string hint, Scope scope) {
  TextNames *names = w->names;
  Draft draft;
  uint32_t index = intern(w, is_plain_stem(hint) ? hint : draft_stem(&draft, hint));
  if (is_taken(names, &names->spellings.items[index], scope))
    index = find_numbered(w, index, scope);
  names->spellings.items[index].taken_in[scope] = names->current[scope];
  return &names->spellings.items[index];
}

umber_string new_global_name(TextWriter *w, umber_string hint) {
  return take_name(w, hint, SCOPE_GLOBAL)->text;
}

umber_string new_local_name(TextWriter *w, umber_string hint) {
  return take_name(w, hint, SCOPE_LOCAL)->text;
}

umber_string new_member_name(TextWriter *w, umber_string hint) {
  return take_name(w, hint, SCOPE_MEMBER)->text;
}

umber_string new_type_name(TextWriter *w, umber_string hint) {
  Spelling *spelling = take_name(w, hint, SCOPE_GLOBAL);
  spelling->is_type = true;
  return spelling->text;
}

umber_string variable_name(TextWriter *w, const IrVariable *variable) {
  umber_string *name = &w->variable_names[variable - w->ir->variables.items];
  if (name->length == 0) *name = new_global_name(w, variable->name);
  return *name;
}

// --- The entry point, which keeps its name where it can, since the host looks it up --------------

static bool is_plain_identifier(umber_string name) {
  enum { LONGEST_IDENTIFIER = 1024 }; // GLSL ES's limit.
  if (name.length > LONGEST_IDENTIFIER || is_digit(name.data[0]) || has_gl_prefix(name))
    return false;
  for (size_t i = 0; i < name.length; i++) {
    bool is_reserved_underscore = name.data[i] == '_' && (i == 0 || name.data[i - 1] == '_');
    if (!is_word_character(name.data[i]) || is_reserved_underscore) return false;
  }
  return true;
}

// `word` is followed by a NUL.
static bool has_word(const char *text, umber_string word) {
  for (const char *at = text; (at = strstr(at, word.data)); at++)
    if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[word.length]))
      return true;
  return false;
}

// "float" of "float2x3".
static umber_string without_shape(umber_string name) {
  if (name.length > 3 && is_digit(name.data[name.length - 3]) && name.data[name.length - 2] == 'x')
    name.length -= 2;
  if (is_digit(name.data[name.length - 1])) name.length--;
  return name;
}

static bool starts_with_word(const char *text, umber_string word) {
  return *text == *word.data && strncmp(text, word.data, word.length) == 0 &&
         !is_word_character(text[word.length]);
}

static bool is_reserved(TextWriter *w, umber_string name) {
  for (const TextOp *op = w->language->ops; op < w->language->ops + IR_OP_COUNT; op++)
    if (op->pattern && starts_with_word(op->pattern, name)) return true;
  const char *words = w->language->reserved_words, *inner_words = w->language->inner_words;
  umber_string word = copy_name(w, name), stem = without_shape(name);
  return has_word(words, word) || (inner_words && has_word(inner_words, word)) ||
         (stem.length < name.length && has_word(words, copy_name(w, stem)));
}

// A macro's name has no lowercase letter.
static bool could_be_macro(umber_string name) {
  for (size_t i = 0; i < name.length; i++)
    if (is_lowercase(name.data[i])) return false;
  return true;
}

void name_entry_point(TextWriter *w, umber_string wanted) {
  umber_string name = wanted.length ? wanted : w->entry_point->name;
  bool is_allowed = name.length && is_plain_identifier(name) && !is_reserved(w, name);
  if (is_allowed && (wanted.length || !could_be_macro(name))) {
    w->entry_name = copy_name(w, name);
    if (name.data[name.length - 1] != '_') return; // So it is like no other name.
    uint32_t index = intern(w, (umber_string){name.data, name.length - 1});
    w->names->spellings.items[index].taken_in[SCOPE_GLOBAL] = w->names->current[SCOPE_GLOBAL];
    return;
  }
  w->entry_name = new_global_name(w, name);
  if (wanted.length == 0) return;
  diag_error(w->context, NO_SPAN, "an entry point cannot be called '%s' in %s",
             show_string(w->context, wanted), w->language->name);
  diag_help(w->context, "choose an emitted name such as '%s'", w->entry_name.data);
}
