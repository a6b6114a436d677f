// HLSL's registers. A resource's register is its @binding and its space is its @group, so there is
// little to choose. But a binding array takes a register for each element, and may reach another
// resource of its class.

#include "base/sort.h"
#include "transform/resources.h"
#include "transform/target.h"

// A run of registers of one class in one space.
typedef struct {
  const char *what; // For an added buffer.
  DeclId decl;
  char letter; // The class: b, s, t or u.
  umber_binding_point point;
  uint64_t end; // Past the last register.
} Registers;

typedef ARRAY(Registers) RegisterRuns;

static char class_letter(const Module *module, DeclId resource) {
  if (decl_info(module, resource)->space == SPACE_UNIFORM) return 'b';
  if (descriptor_of(module, resource)->kind == TYPE_SAMPLER) return 's';
  return declared_access(module, resource) & ACCESS_WRITE ? 'u' : 't';
}

// An array with no count takes the rest of its space.
static Registers registers_of(const Module *module, DeclId resource) {
  umber_binding_point point = binding_of(module, resource);
  uint32_t count = descriptor_count(module, resource);
  return (Registers){.decl = resource,
                     .letter = class_letter(module, resource),
                     .point = point,
                     .end = count ? (uint64_t)point.binding + count : UINT64_MAX};
}

static const char *describe(Rewrite *r, const Registers *run) {
  return run->what ? run->what : quoted_name(r, run->decl);
}

static void report_overlap(Rewrite *r, const Registers *first, const Registers *second) {
  DeclId blamed = second->decl.index ? second->decl : first->decl;
  const char *first_name = describe(r, first);
  diag_error(r->context, ast_decl(r->ast, blamed)->span,
             "%s and %s both take the register '%c%u' of space %u", first_name, describe(r, second),
             second->letter, second->point.binding, second->point.group);
  if (first->end - first->point.binding > 1)
    diag_help(r->context, "a binding array takes a register for each element: compact the "
                          "bindings with 'arrays' set to 'webgpu', or move one of the two");
}

static void check_overlaps(Rewrite *r, const RegisterRuns *runs) {
  SortItem *order = NEW(r->arena, SortItem, runs->count);
  for (uint32_t i = 0; i < runs->count; i++)
    order[i] = (SortItem){point_key(runs->items[i].point), i};
  sort_items(r->arena, order, runs->count);

  for (const char *letter = "bstu"; *letter; letter++) {
    const Registers *previous = NULL;
    for (uint32_t i = 0; i < runs->count; i++) {
      const Registers *run = &runs->items[order[i].value];
      if (run->letter != *letter) continue;
      if (previous && previous->point.group == run->point.group &&
          previous->end > run->point.binding)
        report_overlap(r, previous, run);
      else
        previous = run;
    }
  }
}

void assign_registers(Rewrite *r, const AddedBuffers *added) {
  RegisterRuns runs = {0};
  DeclArray resources = reached_resources(r);
  FOR_EACH(const DeclId, decl, &resources)
    ARRAY_PUSH(r->arena, &runs, registers_of(r->module, *decl));
  FOR_EACH(const AddedBuffer, buffer, added) {
    umber_binding_point point = buffer->given ? buffer->given->point : free_binding(r, buffer->use);
    buffer->slot->point = point;
    ARRAY_PUSH(r->arena, &runs,
               (Registers){buffer->what, NO_DECL, 'b', point, (uint64_t)point.binding + 1});
  }
  check_overlaps(r, &runs);
}
