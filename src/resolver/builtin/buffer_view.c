// "Buffer View Built-in Functions": the rules of bufferView and bufferArrayView. An offset or a
// size is checked here only if it is a constant.

#include <inttypes.h>

#include "resolver/builtin/patterns.h"
#include "resolver/check/check.h"

ViewLayout view_layout(const Module *module, ExprId call) {
  const Type *pointer = expr_type(module, call), *type = module_type(module, pointer->element);
  ViewLayout layout = {.align = type->align, .least_size = type->size};
  if (pointer->space == SPACE_UNIFORM && type_is_array_or_struct(type) &&
      !(module->available & UMBER_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT))
    layout.align = MAX(layout.align, 16);
  if (!(type->flags & TYPE_HAS_RUNTIME_SIZE)) return layout;
  if (type->kind == TYPE_STRUCT) {
    layout.array_offset = type->members[type->count - 1].offset;
    type = module_type(module, type->members[type->count - 1].type);
  }
  layout.stride = type->stride;
  layout.least_size = layout.array_offset + layout.stride;
  return layout;
}

static bool check_viewed_type(Resolver *r, ExprId call, bool needs_runtime_size) {
  const Type *pointer = type_of(r, call), *type = module_type(r->module, pointer->element);
  const char *fault = NULL;
  if (needs_runtime_size && !(type->flags & TYPE_HAS_RUNTIME_SIZE)) fault = "is not runtime-sized";
  if (type->flags & TYPE_HAS_ATOMIC) fault = "holds an atomic";
  if (type->kind == TYPE_BUFFER) fault = "is itself a buffer";
  if (!(type->flags & TYPE_IS_HOST_SHAREABLE)) fault = "is not host-shareable";
  if (!fault)
    return check_store_type(r, pointer->space, pointer->element, pointer->access, span_of(r, call));
  diag_error(r->context, span_of(r, call), "cannot view a buffer as '%s', which %s",
             type_name(r, pointer->element), fault);
  return false;
}

static bool check_size(Resolver *r, ExprId arg, ViewLayout layout, int64_t size) {
  if (size < layout.least_size)
    diag_error(r->context, span_of(r, arg), "the size must be at least %u, for one element",
               layout.least_size);
  else if ((size - layout.array_offset) % layout.stride)
    diag_error(r->context, span_of(r, arg), "the size does not end on a whole element of %u bytes",
               layout.stride);
  else
    return true;
  return false;
}

bool check_buffer_view(Resolver *r, ExprId call) {
  ExprList args = ast_args(r->ast, call);
  if (!check_viewed_type(r, call, args.count == 3)) return false;
  ViewLayout layout = view_layout(r->module, call);
  int64_t offset =
      known_value(r, args.items[1]).index ? expr_scalar(r->module, args.items[1]).i : 0;
  int64_t size = args.count == 3 ? 0 : layout.least_size;
  if (offset % layout.align) {
    diag_error(r->context, span_of(r, args.items[1]), "the offset must be a multiple of %u",
               layout.align);
    return false;
  }
  if (args.count == 3 && known_value(r, args.items[2]).index) {
    size = expr_scalar(r->module, args.items[2]).i;
    if (!check_size(r, args.items[2], layout, size)) return false;
  }
  uint32_t length = module_type(r->module, type_of(r, args.items[0])->element)->count;
  int64_t end = MAX(offset + size, layout.least_size);
  if (length == 0 || end <= length) return true;
  diag_error(r->context, span_of(r, call),
             "the view ends at byte %" PRId64 ", but the buffer has only %u", end, length);
  return false;
}
