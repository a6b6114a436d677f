#include "trial.h"

#include <stdlib.h>
#include <unistd.h>

enum { GUARD_BYTE = 0xA7 };

// A run takes a fraction of a second. After this long, SIGALRM ends the process.
enum { TIME_LIMIT_SECONDS = 60 };

// --- Compiling -----------------------------------------------------------------------------------

static umber_status create_module(umber_string wgsl, umber_module **module) {
  return umber_module_create(&(umber_module_desc){sizeof(umber_module_desc), wgsl}, module);
}

bool is_valid_wgsl(const char *wgsl) {
  umber_module *module;
  umber_status status = create_module(umber_str(wgsl), &module);
  umber_module_destroy(module);
  return status == UMBER_OK;
}

// Null if it is rejected, which `trial` then says.
static umber_pipeline *compile(umber_string wgsl, umber_pipeline_desc desc, Trial *trial) {
  umber_module *module;
  umber_pipeline *pipeline = NULL;
  desc.size = sizeof desc;
  umber_status status = create_module(wgsl, &module);
  if (status == UMBER_OK) status = umber_pipeline_create(module, &desc, &pipeline);
  if (status != UMBER_OK) {
    trial->verdict = REJECTED;
    umber_diagnostics_render(pipeline ? umber_pipeline_diagnostics(pipeline)
                                      : umber_module_diagnostics(module),
                             &(umber_render_desc){sizeof(umber_render_desc), wgsl}, trial->message,
                             sizeof trial->message);
    umber_pipeline_destroy(pipeline);
    pipeline = NULL;
  }
  umber_module_destroy(module);
  return pipeline;
}

static umber_bindings describe_bindings(const Case *c, const Variant *variant,
                                        umber_binding_move *moves) {
  umber_bindings bindings = {.moves = moves, .compact = variant->bindings == BINDINGS_COMPACT};
  for (size_t i = 0; i < c->buffer_count; i++) {
    umber_binding_move move = {c->buffers[i].point, c->buffers[i].point};
    if (variant->bindings == BINDINGS_REVERSED) move.to = variant_binding(variant, c, i);
    if (variant->makes_buffers_writable && c->buffers[i].space == SPACE_READ_ONLY_STORAGE)
      move.access = UMBER_ACCESS_READ_WRITE;
    if (variant->bindings == BINDINGS_REVERSED || move.access) moves[bindings.move_count++] = move;
  }
  return bindings;
}

static umber_pipeline *compile_case(const Case *c, const Variant *variant, umber_output output,
                                    Trial *trial) {
  umber_binding_move moves[MAX_BUFFERS];
  umber_bindings bindings = describe_bindings(c, variant, moves);
  umber_pipeline_desc last = variant->desc;
  last.output = output;
  last.entry_point = umber_str("main");
  last.minify = false;
  umber_pipeline_desc printing = {.output = UMBER_OUTPUT_WGSL,
                                  .entry_point = last.entry_point,
                                  .rename_all = variant->desc.rename_all,
                                  .minify = variant->desc.minify};

  umber_pipeline_desc *first = variant->is_printed_first ? &printing : &last;
  first->constants = c->constants;
  first->constant_count = c->constant_count;
  if (bindings.compact || bindings.move_count) first->bindings = &bindings;
  umber_pipeline *pipeline = compile(umber_str(c->wgsl), *first, trial);
  if (!pipeline || !variant->is_printed_first) return pipeline;

  umber_pipeline *again = compile(umber_pipeline_text(pipeline), last, trial);
  umber_pipeline_destroy(pipeline);
  return again;
}

// --- Running -------------------------------------------------------------------------------------

static BoundBuffer bind(const CaseBuffer *buffer, umber_binding_point point) {
  size_t size = buffer->size + 2 * GUARD_SIZE;
  uint8_t *bytes = new_array(size, 1);
  memset(bytes, GUARD_BYTE, size);
  memcpy(bytes + GUARD_SIZE, buffer->before, buffer->size);
  return (BoundBuffer){point, buffer->space == SPACE_UNIFORM, bytes, buffer->size};
}

// Reports the first wrong byte. A place outside the buffer is in a guard.
static void compare_buffer(const CaseBuffer *buffer, const uint8_t *guarded, Trial *trial) {
  for (int at = -GUARD_SIZE; at < (int)buffer->size + GUARD_SIZE; at++) {
    bool is_inside = at >= 0 && at < (int)buffer->size;
    unsigned got = guarded[GUARD_SIZE + at];
    unsigned want = is_inside ? buffer->after[at] : GUARD_BYTE;
    unsigned free_bits = is_inside ? buffer->free_bits[at] : 0;
    if (!((got ^ want) & ~free_bits)) continue;
    trial->verdict = WRONG_VALUE;
    (void)snprintf(trial->message, sizeof trial->message,
                   "byte %d of %s, which has %u, is 0x%02x and should be 0x%02x\n", at,
                   buffer->name, buffer->size, got, want);
    return;
  }
}

Trial try_case(const Case *c, const Variant *variant, const Executor *executor) {
  Trial trial = {PASSED};
  umber_pipeline *pipeline = compile_case(c, variant, executor->output, &trial);
  if (!pipeline) return trial;

  BoundBuffer buffers[MAX_BUFFERS];
  for (size_t i = 0; i < c->buffer_count; i++)
    buffers[i] = bind(&c->buffers[i], variant_binding(variant, c, i));
  alarm(TIME_LIMIT_SECONDS);
  const char *problem = executor->run(pipeline, buffers, c->buffer_count);
  alarm(0);
  if (problem) {
    trial.verdict = NOT_RUN;
    (void)snprintf(trial.message, sizeof trial.message, "%s\n", problem);
  }
  for (size_t i = 0; i < c->buffer_count; i++) {
    if (trial.verdict == PASSED) compare_buffer(&c->buffers[i], buffers[i].bytes, &trial);
    free(buffers[i].bytes);
  }
  umber_pipeline_destroy(pipeline);
  return trial;
}
