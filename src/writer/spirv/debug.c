// Embeds the sources, and says which line each instruction came from: with OpSource and OpLine, or
// with NonSemantic.Shader.DebugInfo.100 where the device can take that.

#include "writer/spirv/debug.h"

#include "base/unicode.h"

// The most text that one instruction holds, with room to spare for its other operands.
enum { CHUNK_BYTES = 4 * (UINT16_MAX - 16) };

static bool is_non_semantic(const Writer *w) { return w->debug->instruction_set; }

Id put_debug(Writer *w, Words *section, uint32_t op, const Id *operands, uint32_t count) {
  Id nothing = type_id(w, IR_VOID);
  uint32_t *words = add_instruction(w, section, SpvOpExtInst, 4 + count);
  words[0] = nothing;
  words[1] = new_id(w);
  words[2] = w->debug->instruction_set;
  words[3] = op;
  for (uint32_t i = 0; i < count; i++) words[4 + i] = operands[i];
  return words[1];
}

// --- Sources -------------------------------------------------------------------------------------

// Takes as much of the text as fits an instruction, in whole characters.
static umber_string take_chunk(umber_string *text) {
  umber_string chunk = {text->data, MIN(text->length, CHUNK_BYTES)};
  while (chunk.length < text->length && utf8_is_continuation(text->data[chunk.length]))
    chunk.length--;
  *text = (umber_string){text->data + chunk.length, text->length - chunk.length};
  return chunk;
}

Id string_id(Writer *w, umber_string text) {
  Id id = new_id(w);
  put_with_string(w, &w->sections.sources, SpvOpString, WORDS(id), take_chunk(&text), NULL);
  return id;
}

// A SPIR-V string is UTF-8 with no NUL, and a file's name may be any bytes. Debuggers end a line
// only at a line feed, where WGSL has other breaks too.
static umber_string for_debugger(Writer *w, umber_string given) {
  Text text = {.arena = w->arena};
  for (const char *at = given.data, *end = at + given.length; at < end;) {
    uint32_t code_point;
    size_t length = utf8_decode(at, end, &code_point);
    bool starts_crlf = *at == '\r' && at + 1 < end && at[1] == '\n';
    if (!length || !code_point)
      text_add_char(&text, '?');
    else if (is_line_break(code_point) && !starts_crlf)
      text_add_char(&text, '\n');
    else
      text_add_string(&text, (umber_string){at, length});
    at += MAX(length, 1);
  }
  return text_string(&text);
}

static Id embed_file(Writer *w, const SourceFile *file) {
  Id name = string_id(w, file->name.length ? for_debugger(w, file->name) : umber_str("shader"));
  umber_string rest = for_debugger(w, file->text);
  if (is_non_semantic(w)) {
    Id source = DECLARE_DEBUG(w, Source, name, string_id(w, take_chunk(&rest)));
    while (rest.length) DECLARE_DEBUG(w, SourceContinued, string_id(w, take_chunk(&rest)));
    return source;
  }
  // Older tools refuse the number that SPIR-V has since given WGSL.
  Words *section = &w->sections.sources;
  put_with_string(w, section, SpvOpSource, WORDS(SpvSourceLanguageUnknown, 0, name),
                  take_chunk(&rest), NULL);
  while (rest.length)
    put_with_string(w, section, SpvOpSourceContinued, NULL, 0, take_chunk(&rest), NULL);
  return name;
}

void begin_debug_info(Writer *w) {
  enum { DEBUG_INFO_VERSION = 100, DWARF_VERSION = 4 };
  const Sources *sources = &w->context->sources;
  DebugInfo *debug = w->debug = NEW(w->arena, DebugInfo, 1);
  debug->locator = locator_create(w->context);
  if (w->desc->device & UMBER_VK_SHADER_NON_SEMANTIC_INFO) {
    need_features(w, UMBER_VK_SHADER_NON_SEMANTIC_INFO);
    need_extension(w, EXTENSION_NON_SEMANTIC_INFO);
    debug->instruction_set = new_id(w);
  }
  debug->files = NEW(w->arena, Id, sources->files.count);
  for (uint32_t i = 0; i < sources->files.count; i++)
    debug->files[i] = embed_file(w, &sources->files.items[i]);
  if (!is_non_semantic(w)) return;

  debug->types = NEW(w->arena, Id, ir_types_end(w->ir));
  debug->functions = NEW(w->arena, Id, w->ir->functions.count);
  debug->unit =
      DECLARE_DEBUG(w, CompilationUnit, u32_id(w, DEBUG_INFO_VERSION), u32_id(w, DWARF_VERSION),
                    debug->files[0], u32_id(w, SpvSourceLanguageUnknown));
  debug->no_expression = put_debug(w, &w->sections.globals, DEBUG_OP(Expression), NULL, 0);
}

void end_debug_info(Writer *w) {
  if (is_non_semantic(w)) describe_module(w);
}

void put_debug_import(Writer *w, Words *section) {
  if (is_non_semantic(w))
    put_with_string(w, section, SpvOpExtInstImport, WORDS(w->debug->instruction_set),
                    umber_str("NonSemantic.Shader.DebugInfo.100"), NULL);
}

// --- Lines ---------------------------------------------------------------------------------------

static void put_line(Writer *w, Span span) {
  DebugInfo *debug = w->debug;
  if (debug->block != w->body.block) {
    debug->block = w->body.block;
    debug->line = 0;
    if (is_non_semantic(w)) CODE_DEBUG(w, Scope, debug->scope);
  }
  SourcePlace place = locate(debug->locator, span);
  if (!place.range.line || (place.range.line == debug->line && place.file == debug->file)) return;
  debug->file = place.file;
  debug->line = place.range.line;
  if (is_non_semantic(w)) {
    Id line = u32_id(w, debug->line), no_column = u32_id(w, 0);
    CODE_DEBUG(w, Line, debug->files[place.file], line, line, no_column, no_column);
  } else {
    CODE(w, SpvOpLine, debug->files[place.file], debug->line, place.range.column);
  }
}

void debug_after_instruction(Writer *w, IrValue value) {
  umber_string name = ir_name_of(w->ir, value);
  if (!is_non_semantic(w) || !name.length || !w->ids[value.index]) return;
  put_line(w, ir_at(w->ir, value)->span); // A YIELD has begun a block.
  describe_local(w, value, name);
}

void debug_before_instruction(Writer *w, const IrInstruction *instruction) {
  // The end of a region is no step of the user's, and its block may have ended already.
  if (!(ir_ops[instruction->op].flags & IR_CLOSES)) put_line(w, instruction->span);
}

void debug_begin_function(Writer *w, uint32_t index) {
  if (!is_non_semantic(w)) return;
  const IrFunction *function = &w->ir->functions.items[index];
  describe_function(w, index);
  put_line(w, function->span);
  CODE_DEBUG(w, FunctionDefinition, w->debug->scope, w->first_function + index);
  for (IrValue value = {function->first}; ir_flags(w->ir, value) & IR_IS_PARAMETER; value.index++)
    debug_after_instruction(w, value);
}
