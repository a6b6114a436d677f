// Binding tables, read back from SPIR-V or from a stored reflection.

#include "api/objects.h"
#include "reflect/reflect.h"

struct umber_binding_table {
  Owner owner;
  const umber_reflection *reflection;
};

typedef struct {
  const umber_binding_table_desc *desc;
  umber_binding_table result;
} TableJob;

static void read_table(Context *context, void *data) {
  TableJob *job = data;
  require_field(context, job->desc->spirv || job->desc->byte_count == 0, "spirv",
                "is null, but has a length");
  job->result.reflection = extract_table(context, job->desc->spirv, job->desc->byte_count);
}

umber_status umber_binding_table_read(const umber_binding_table_desc *desc,
                                      umber_binding_table **table) {
  if (table) *table = NULL;
  if (!table || !has_valid_size(desc, sizeof *desc) || !is_valid_allocator(desc->allocator))
    return UMBER_INVALID_ARGUMENT;
  Context context;
  context_init(&context, desc->allocator);
  TableJob job = {desc};
  umber_status status = context_run(&context, read_table, &job);
  *table = finish_call(&context, &status, &job.result, sizeof job.result);
  return status;
}

void umber_binding_table_destroy(umber_binding_table *table) { destroy_object((Owner *)table); }

umber_diagnostics umber_binding_table_diagnostics(const umber_binding_table *table) {
  return table ? table->owner.diagnostics : (umber_diagnostics){0};
}

const umber_reflection *umber_binding_table_reflection(const umber_binding_table *table) {
  return table ? table->reflection : NULL;
}
