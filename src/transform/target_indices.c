// MSL and GLSL have no groups: they number each class of resource from 0. What the description
// places goes first. The rest takes the lowest free numbers, in the order of its bindings.

#include "transform/resources.h"
#include "transform/target.h"

typedef enum {
  METAL_BUFFERS,
  METAL_TEXTURES,
  METAL_SAMPLERS,
  GL_UNIFORM_BLOCKS,
  GL_STORAGE_BLOCKS,
  GL_TEXTURE_UNITS,
  GL_IMAGE_UNITS,
  CLASS_COUNT,
} IndexClass;

// OpenGL's limits are the device's, which the host knows. This is more than any device offers.
enum { GL_MOST = 1 << 16 };

static const struct {
  const char *noun;
  uint32_t size;
} classes[CLASS_COUNT] = {
    [METAL_BUFFERS] = {"buffer", 31},
    [METAL_TEXTURES] = {"texture", 128},
    [METAL_SAMPLERS] = {"sampler", 16},
    [GL_UNIFORM_BLOCKS] = {"uniform block", GL_MOST},
    [GL_STORAGE_BLOCKS] = {"storage block", GL_MOST},
    [GL_TEXTURE_UNITS] = {"texture unit", GL_MOST},
    [GL_IMAGE_UNITS] = {"image unit", GL_MOST},
};

// Something that needs a run of numbers: a resource, a texture with a sampler, or an added buffer.
typedef struct {
  DeclId decl, sampler;
  const char *what; // For an added buffer.
  IndexClass class;
  uint32_t count;
  const uint32_t *given; // Null if any number will do.
  uint32_t *result;
} Request;

typedef struct {
  Rewrite *r;
  bool is_metal;
  Map moves;      // From a binding point to its move, for those that name no sampler.
  Map pair_moves; // From the key_pair of a texture and a sampler to their move.
  ARRAY(Request) requests;
  Map owners; // From the key_pair of a class and a number to the request that has it.
  uint32_t lowest_free[CLASS_COUNT];
} Numbering;

// --- The description's moves ---------------------------------------------------------------------

static void add_move(Numbering *n, Map *moves, uint64_t key, uint32_t index) {
  if (has_index(map_get_index(moves, key))) {
    diag_error(n->r->context, NO_SPAN, "'%s' is given two indices",
               show_binding(n->r, n->r->desc->index_moves[index].from));
    diag_field(n->r->context, "index_moves[%u]", index);
  }
  map_set_index(n->r->arena, moves, key, index);
}

static void read_moves(Numbering *n, const DeclArray *resources) {
  Rewrite *r = n->r;
  if (r->desc->index_move_count == 0) return;
  Map originals = {0}; // From a binding point to the resource that started there.
  FOR_EACH(const DeclId, decl, resources)
    map_set(r->arena, &originals, point_key(shader_note(r->shader, *decl).original), decl->index);

  for (uint32_t i = 0; i < r->desc->index_move_count; i++) {
    const umber_index_move *move = &r->desc->index_moves[i];
    if (!move->sampler) {
      add_move(n, &n->moves, point_key(move->from), i);
      continue;
    }
    DeclId texture = {map_get(&originals, point_key(move->from))};
    DeclId sampler = {map_get(&originals, point_key(*move->sampler))};
    if (texture.index && sampler.index)
      add_move(n, &n->pair_moves, key_pair(texture.index, sampler.index), i);
  }
}

static const uint32_t *moved_index(const Numbering *n, const Map *moves, uint64_t key) {
  MaybeIndex move = map_get_index(moves, key);
  return has_index(move) ? &n->r->desc->index_moves[index_of(move)].index : NULL;
}

static const uint32_t *given_index(const Numbering *n, DeclId resource) {
  const umber_pipeline_desc *desc = n->r->desc;
  ResourceNote note = shader_note(n->r->shader, resource);
  if (note.role == UMBER_ROLE_HOST_VALUES && desc->host_values)
    return &desc->host_values->uniform.index;
  return moved_index(n, &n->moves, point_key(note.original));
}

// --- What needs numbers --------------------------------------------------------------------------

static IndexClass class_of(const Numbering *n, DeclId resource) {
  const Type *type = descriptor_of(n->r->module, resource);
  if (type->kind == TYPE_SAMPLER) return METAL_SAMPLERS;
  if (n->is_metal) return type->kind == TYPE_TEXTURE ? METAL_TEXTURES : METAL_BUFFERS;
  if (type->kind == TYPE_TEXTURE)
    return type->texture == TEXTURE_STORAGE || type->access & ACCESS_WRITE ? GL_IMAGE_UNITS
                                                                           : GL_TEXTURE_UNITS;
  return decl_info(n->r->module, resource)->space == SPACE_UNIFORM ? GL_UNIFORM_BLOCKS
                                                                   : GL_STORAGE_BLOCKS;
}

static Request request_for(const Numbering *n, DeclId resource, uint32_t *result) {
  return (Request){.decl = resource,
                   .class = class_of(n, resource),
                   .count = descriptor_count(n->r->module, resource),
                   .given = given_index(n, resource),
                   .result = result};
}

static void request_pair(Numbering *n, CombinedBinding *combined) {
  SamplerPair pair = combined->pair;
  Request request = request_for(n, pair.texture, &combined->index);
  request.sampler = pair.sampler;
  const uint32_t *own =
      moved_index(n, &n->pair_moves, key_pair(pair.texture.index, pair.sampler.index));
  if (own) request.given = own;
  ARRAY_PUSH(n->r->arena, &n->requests, request);
}

// `indices` is parallel to `resources`. The pairs are in the order of their textures' bindings.
static void request_resources(Numbering *n, const DeclArray *resources, uint32_t *indices) {
  Shader *shader = n->r->shader;
  uint32_t next_pair = 0;
  for (uint32_t i = 0; i < resources->count; i++) {
    DeclId decl = resources->items[i];
    uint32_t first_pair = next_pair;
    while (next_pair < shader->combined.count &&
           shader->combined.items[next_pair].pair.texture.index == decl.index)
      request_pair(n, &shader->combined.items[next_pair++]);

    bool is_sampler = descriptor_of(shader->module, decl)->kind == TYPE_SAMPLER;
    bool is_combined = next_pair > first_pair || (is_sampler && shader->pairs_samplers);
    if (!is_combined) ARRAY_PUSH(n->r->arena, &n->requests, request_for(n, decl, &indices[i]));
  }
}

static void combine_samplers(Rewrite *r) {
  SamplerPairs pairs = pairs_by_binding(r, NULL);
  FOR_EACH(const SamplerPair, pair, &pairs)
    ARRAY_PUSH(r->arena, &r->shader->combined,
               (CombinedBinding){.pair = *pair, .point = binding_of(r->module, pair->texture)});
  r->shader->pairs_samplers = true;
}

// --- Giving them out -----------------------------------------------------------------------------

static const char *describe(Rewrite *r, const Request *request) {
  if (request->what) return request->what;
  const char *name = quoted_name(r, request->decl);
  if (!request->sampler.index) return name;
  return arena_format(r->arena, "%s with %s", name, quoted_name(r, request->sampler));
}

static Span span_of(const Numbering *n, const Request *request) {
  return ast_decl(n->r->ast, request->decl)->span;
}

static MaybeIndex owner_of(const Numbering *n, IndexClass class, uint32_t number) {
  return map_get_index(&n->owners, key_pair(class, number));
}

// The start of the lowest run that is free. It may pass the end of the class.
static uint32_t find_free(Numbering *n, const Request *request) {
  uint32_t *lowest = &n->lowest_free[request->class];
  while (has_index(owner_of(n, request->class, *lowest))) ++*lowest;
  uint32_t start = *lowest;
  uint32_t size = classes[request->class].size;
  for (uint32_t number = start; number < size && number - start < request->count; number++) {
    context_spend(n->r->context, 1, span_of(n, request));
    if (has_index(owner_of(n, request->class, number))) start = number + 1;
  }
  return start;
}

// Says that the last error is about the number that the description gave the request, if it did.
static void blame_given_index(Rewrite *r, const Request *request) {
  const umber_pipeline_desc *desc = r->desc;
  if (!request->given) return;
  context_spend(r->context, desc->index_move_count, NO_SPAN);
  for (uint32_t i = 0; i < desc->index_move_count; i++)
    if (request->given == &desc->index_moves[i].index) diag_field(r->context, "index_moves[%u]", i);
  if (desc->immediates && request->given == &desc->immediates->index)
    diag_field(r->context, "immediates");
  if (desc->buffer_sizes && request->given == &desc->buffer_sizes->index)
    diag_field(r->context, "buffer_sizes");
  if (desc->host_values && request->given == &desc->host_values->uniform.index)
    diag_field(r->context, "host_values");
}

static void report_clash(Numbering *n, const Request *first, const Request *second,
                         uint32_t number) {
  Rewrite *r = n->r;
  const char *first_name = describe(r, first);
  diag_error(r->context, span_of(n, second->decl.index ? second : first),
             "%s and %s both take %s %u", first_name, describe(r, second),
             classes[second->class].noun, number);
  blame_given_index(r, second->given ? second : first);
  if (second->sampler.index && second->decl.index == first->decl.index)
    diag_help(r->context, "each pair needs a unit of its own, so name the sampler in the move");
}

static void report_no_room(Numbering *n, const Request *request) {
  Rewrite *r = n->r;
  const char *noun = classes[request->class].noun;
  uint32_t size = classes[request->class].size;
  const char *target = target_name(target_of(r->desc));
  if (request->count == 0 && target_of(r->desc) == UMBER_TARGET_GLSL)
    diag_error(r->context, span_of(n, request), "GLSL has no binding arrays");
  else if (request->count == 0)
    diag_error(r->context, span_of(n, request), "in %s, the binding array %s needs a count", target,
               describe(r, request));
  else if (request->given)
    diag_error(r->context, span_of(n, request), "%s cannot go at %s %u: in %s, the last is %u",
               describe(r, request), noun, *request->given, target, size - 1);
  else
    diag_error(r->context, span_of(n, request), "there is no room for %s: %s has %u %ss in a stage",
               describe(r, request), target, size, noun);
  blame_given_index(r, request);
}

static bool grant(Numbering *n, uint32_t index) {
  const Request *request = &n->requests.items[index];
  uint32_t start = request->given ? *request->given : find_free(n, request);
  if (request->count == 0 || (uint64_t)start + request->count > classes[request->class].size) {
    report_no_room(n, request);
    return false;
  }
  for (uint32_t number = start; number < start + request->count; number++) {
    MaybeIndex owner = owner_of(n, request->class, number);
    if (has_index(owner)) {
      report_clash(n, &n->requests.items[index_of(owner)], request, number);
      return false;
    }
    map_set_index(n->r->arena, &n->owners, key_pair(request->class, number), index);
  }
  *request->result = start;
  return true;
}

static bool grant_all(Numbering *n) {
  for (uint32_t i = 0; i < n->requests.count; i++)
    if (n->requests.items[i].given && !grant(n, i)) return false;
  for (uint32_t i = 0; i < n->requests.count; i++)
    if (!n->requests.items[i].given && !grant(n, i)) return false;
  return true;
}

void assign_indices(Rewrite *r, const AddedBuffers *added) {
  Numbering n = {.r = r, .is_metal = target_of(r->desc) == UMBER_TARGET_MSL};
  DeclArray resources = resources_by_binding(r);
  uint32_t *indices = NEW(r->arena, uint32_t, resources.count);
  read_moves(&n, &resources);
  if (!n.is_metal) combine_samplers(r);
  request_resources(&n, &resources, indices);
  FOR_EACH(const AddedBuffer, buffer, added)
    ARRAY_PUSH(r->arena, &n.requests,
               (Request){.what = buffer->what,
                         .class = n.is_metal ? METAL_BUFFERS : GL_UNIFORM_BLOCKS,
                         .count = 1,
                         .given = buffer->given ? &buffer->given->index : NULL,
                         .result = &buffer->slot->index});
  if (!grant_all(&n)) return;

  for (uint32_t i = 0; i < resources.count; i++) {
    ResourceNote note = shader_note(r->shader, resources.items[i]);
    note.index = indices[i];
    shader_set_note(r->context, r->shader, note);
  }
}
