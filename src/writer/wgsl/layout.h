// Turns tokens and comments into lines. The printer says where a line may break and what belongs
// together, and this picks the breaks, one statement at a time.
//
// Printed text must print as itself, and there each break that was picked is one that the author
// made. So no choice here may change when another break, which was taken anyway, becomes forced.

#ifndef UMBER_WRITER_WGSL_LAYOUT_H
#define UMBER_WRITER_WGSL_LAYOUT_H

#include "writer/wgsl/source.h"

// When a line breaks before a token. A comment that ends its line breaks it in any case. The order
// counts: those after BREAK_RARELY end the text that an earlier break looks at.
typedef enum {
  BREAK_NEVER,
  BREAK_IF_WRITTEN, // Only if the author broke it there, which also forces the kinds below.
  BREAK_RARELY,     // If nothing else helps.
  BREAK_FILL,       // If what follows does not fit, as far as the group's next break.
  BREAK_VALUE,      // If that puts all the rest of the group on one line.
  BREAK_OPENER,     // Before a list's first item, if the list does not fit.
  BREAK_ITEM,       // Before each later one, if they do not fit on one line of their own.
  BREAK_CLOSER,     // Before its closing bracket, with the opener.
  BREAK_LINE,       // Always.
} Break;

typedef enum {
  GROUP_CONTINUED, // A statement, or a chain of operators.
  GROUP_LIST,      // From one bracket to the other. If it is broken, it ends with a comma.
  GROUP_NUMBERS,   // The same, but many to a line.
  GROUP_INDEX,     // The same, with no comma.
} GroupKind;

typedef struct {
  GroupKind kind;
  uint32_t parent;
  Range atoms;
  uint32_t next_break;   // While measuring.
  uint32_t outer_indent; // Of the line on which it starts.
  bool is_broken, is_in_rows;
} Group;

// A token, and what parts it from the one before.
typedef struct {
  Range text;     // Of Layout.chars.
  Range comments; // Of Layout.comments.
  uint32_t group; // That the break belongs to.
  uint8_t kind;   // Break
  bool has_space, has_blank_line, is_forced;
  bool is_closer; // Its comments are indented like what is inside the brackets.

  uint32_t first_inline; // The comments from this one on share its line.
  uint32_t position;     // Of the end of the token before, if nothing were broken.
  // The next atoms with a break of any kind, with one that is not rare, and with a forced one.
  uint32_t next_chance, next_stop, next_forced;
  uint32_t chunk_end; // The atom before which the text ends that its break looks at.
} Atom;

typedef struct {
  Context *context;
  bool is_minified;
  Text out;
  uint32_t column, line_indent;

  // The statement that is not laid out yet.
  uint32_t indent;
  ARRAY(Atom) atoms;
  ARRAY(Group) groups;
  ARRAY(Comment) comments;
  Text chars;
  uint32_t open_group;
  Atom next;
} Layout;

Layout layout_create(Context *context, bool is_minified);

void layout_token(Layout *layout, umber_string text);

// These are about the place before the next token.
static inline void layout_space(Layout *layout) { layout->next.has_space = true; }
static inline void layout_closer(Layout *layout) { layout->next.is_closer = true; }
void layout_break(Layout *layout, Break kind);
void layout_line(Layout *layout, uint32_t depth, bool has_blank_line);
void layout_keep_break(Layout *layout); // Forces the break, if one is allowed there.
void layout_comment(Layout *layout, Comment comment);

// A group starts with a token, not with a break.
void layout_open(Layout *layout, GroupKind kind);
void layout_close(Layout *layout);

// Adds the last comments and the last line break, and returns the text in the kept arena.
umber_string layout_finish(Layout *layout);
void layout_release(Layout *layout);

#endif
