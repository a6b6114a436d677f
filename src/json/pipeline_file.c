// A pipeline file as an object: its text is parsed, its keys are read, and its values are checked.

#include "json/pipeline_file.h"

#include <stdlib.h>

enum { MAX_FILE_SIZE = 64 << 20 };

static bool is_utf16(umber_string text) {
  if (text.length < 2) return false;
  bool has_mark = memcmp(text.data, "\xFF\xFE", 2) == 0 || memcmp(text.data, "\xFE\xFF", 2) == 0;
  return has_mark || memcmp(text.data, "{\0", 2) == 0 || memcmp(text.data, "\0{", 2) == 0;
}

static bool has_at(umber_string text, size_t offset, const char *part) {
  size_t length = strlen(part);
  return offset + length <= text.length && memcmp(text.data + offset, part, length) == 0;
}

static bool follows_comma(umber_string text, size_t offset) {
  while (offset > 0 && strchr(" \t\r\n", text.data[offset - 1])) offset--;
  return offset > 0 && text.data[offset - 1] == ',';
}

// How to mend what editors, word processors and JavaScript habits leave at `offset`. May be null.
static const char *syntax_help(umber_string text, size_t offset) {
  static const struct {
    const char *part, *help;
  } helps[] = {
      {"/", "JSON has no comments"},
      {"#", "JSON has no comments"},
      {"`", "remove the lines of Markdown's code fence"},
      {"'", "JSON's strings take double quotes"},
      {"\xE2\x80\x9C", "this is a typographic quote; write '\"'"},
      {"\xE2\x80\x9D", "this is a typographic quote; write '\"'"},
      {"\xC2\xA0", "this is a non-breaking space; write a plain one"},
      {"\xEF\xBB\xBF", "this is a byte order mark; remove it"},
  };
  for (size_t i = 0; i < COUNT_OF(helps); i++) {
    if (has_at(text, offset, helps[i].part)) return helps[i].help;
  }
  bool is_closer = has_at(text, offset, "}") || has_at(text, offset, "]");
  return is_closer && follows_comma(text, offset) ? "remove the ',' before this" : NULL;
}

static bool parse_json(umber_pipeline_file *file) {
  JsonReader *reader = &file->reader;
  umber_string text = reader->file.text;
  if (is_utf16(text)) {
    json_report(reader, UMBER_SEVERITY_ERROR, (umber_range){0}, "the file is UTF-16");
    json_help(reader, "save it as UTF-8");
    return false;
  }
  size_t start = byte_order_mark_size(text);
  if (start == text.length) {
    json_report(reader, UMBER_SEVERITY_ERROR, range_of_bytes(text, start, 0), "the file is empty");
    json_help(reader, "'{}' is a pipeline with every default");
    return false;
  }
  json_error_t fault = {0};
  file->root =
      json_loadb(text.data + start, text.length - start,
                 JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &fault);
  if (file->root) return true;
  if (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory) {
    longjmp(reader->store.out_of_memory, 1);
  }

  // Jansson's position is past what it objects to, unless it could not read that.
  bool is_utf8 = json_error_code(&fault) != json_error_invalid_utf8;
  size_t offset = start + (size_t)fault.position - (fault.position > 0 && is_utf8);
  umber_range range = range_of_bytes(text, offset, 1);
  json_report(reader, UMBER_SEVERITY_ERROR, range, "invalid JSON: %s", fault.text);
  const char *help = is_utf8 ? syntax_help(text, range.offset) : "save the file as UTF-8";
  if (help) json_help(reader, help);
  return false;
}

static umber_string copy_of(Store *store, umber_string text) {
  char *copy = store_array(store, text.length + 1, 1);
  if (text.length) memcpy(copy, text.data, text.length);
  return (umber_string){copy, text.length};
}

static bool read_file(umber_pipeline_file *file, const umber_pipeline_file_desc *desc) {
  JsonReader *reader = &file->reader;
  umber_string name = desc->file_name.length ? desc->file_name : umber_str("pipeline");
  reader->file.name = copy_of(&reader->store, name);
  bool fits = desc->text.length <= MAX_FILE_SIZE;
  reader->file.text = copy_of(&reader->store, fits ? desc->text : umber_str(""));
  if (!fits) {
    json_report(reader, UMBER_SEVERITY_ERROR, (umber_range){0},
                "the pipeline file passes the limit of 64 MiB");
    return false;
  }
  if (!parse_json(file) || !read_pipeline_keys(reader, file->root, &file->desc)) return false;
  warn_of_vertex_mistakes(file);
  return true;
}

static umber_status try_to_read(umber_pipeline_file *file, const umber_pipeline_file_desc *desc) {
  if (setjmp(file->reader.store.out_of_memory)) return UMBER_OUT_OF_MEMORY;
  file->is_accepted = read_file(file, desc);
  return file->is_accepted ? UMBER_OK : UMBER_REJECTED;
}

static bool is_valid_string(umber_string string) { return string.data || !string.length; }

umber_status umber_pipeline_file_read(const umber_pipeline_file_desc *desc,
                                      umber_pipeline_file **file) {
  if (file) *file = NULL;
  if (!file || !desc || desc->size != sizeof *desc || !is_valid_string(desc->text) ||
      !is_valid_string(desc->file_name)) {
    return UMBER_INVALID_ARGUMENT;
  }
  umber_pipeline_file *made = calloc(1, sizeof *made);
  umber_status status = made ? try_to_read(made, desc) : UMBER_OUT_OF_MEMORY;
  if (status == UMBER_OUT_OF_MEMORY) {
    umber_pipeline_file_destroy(made);
  } else {
    *file = made;
  }
  return status;
}

void umber_pipeline_file_destroy(umber_pipeline_file *file) {
  if (!file) return;
  json_decref(file->root);
  store_free(&file->reader.store);
  free(file);
}

umber_diagnostics umber_pipeline_file_diagnostics(const umber_pipeline_file *file) {
  if (!file) return (umber_diagnostics){0};
  return (umber_diagnostics){(const umber_diagnostic *const *)file->reader.diagnostics,
                             file->reader.diagnostic_count};
}

umber_status umber_pipeline_file_describe(const umber_pipeline_file *file,
                                          umber_pipeline_desc *desc) {
  if (!file || !desc || desc->size < sizeof desc->size) return UMBER_INVALID_ARGUMENT;
  if (!file->is_accepted) return UMBER_REJECTED;
  size_t size = desc->size;
  const unsigned char *bytes = (const unsigned char *)&file->desc;
  for (size_t at = size; at < sizeof file->desc; at++) {
    if (bytes[at]) return UMBER_REJECTED;
  }
  memset(desc, 0, size);
  memcpy(desc, bytes, size < sizeof file->desc ? size : sizeof file->desc);
  desc->size = size;
  return UMBER_OK;
}
