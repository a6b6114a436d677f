// What a language and a device can do, as plain data. Each writer makes its own Target, and
// lowering reads it and never asks which language it serves. A zeroed one guards nothing, so start
// from target_from_description.
//
// A value that the language cannot query, such as a buffer's size, needs no field: lowering reads
// whatever the pipeline's list of host values holds, and uses the IR's operation for the rest.

#ifndef UMBER_IR_TARGET_H
#define UMBER_IR_TARGET_H

#include "ir/ir.h"

// WGSL's run-time guarantees, which are all on unless the pipeline trusts the shader.
typedef struct {
  bool checks_bounds;
  bool zeroes_workgroup_memory;
  bool bounds_loops;
  bool guards_integers;
  bool guards_conversions;
} TargetGuarantees;

// How a buffer's variable is declared. Whatever is asked for, a `buffer`, and a type that nests too
// much to copy part by part, is TARGET_WORDS in place of TARGET_TYPED.
typedef enum {
  TARGET_TYPED,           // With its own type, which the writer must give WGSL's layout.
  TARGET_TYPED_IF_STD140, // The same if std140 allows that layout, and else as TARGET_ROWS.
  TARGET_TYPED_IF_32_BIT, // The same if it holds no f16, and else as TARGET_WORDS.
  TARGET_WORDS,           // As an array of u32.
  TARGET_ROWS,            // As an array of vec4u.
  TARGET_BYTES,           // As IR_TYPE_BYTES. Only for storage buffers.
} TargetMemoryForm;

typedef struct {
  TargetMemoryForm storage, uniform, immediate;
  bool needs_feature_beyond_std140; // Such a typed uniform sets IR_NEEDS_ANY_UNIFORM_LAYOUT.
  bool loads_uniform_vectors_whole; // Some drivers misread one component of a uniform's vector.
  // A bit for each IrSpace in which any part of a variable can be an argument. A whole function or
  // private variable always can. For all else, a function is copied: see lower/arguments.c.
  uint32_t pointer_spaces;
  bool device_checks_runtime_arrays; // An access past the end of a binding is harmless.
  bool device_zeroes_workgroup_memory;
} TargetMemory;

typedef struct {
  bool joins_layer;          // The layer is the last coordinate, and not IR_LAYER.
  bool combines_samplers;    // Where the pipeline pairs them, a pair is one variable and not two.
  bool lacks_bgra_storage;   // It is declared and bound as rgba8unorm, and swizzled.
  bool device_checks_texels; // Coordinates and samples out of range are harmless, but not levels.
} TargetTextures;

typedef struct {
  bool passes_f16;          // Otherwise f16 travels between stages as f32.
  bool flips_y;             // Negate the y of a vertex stage's position.
  bool has_symmetric_depth; // Clip space has z from -w to w, and not from 0.
  bool has_reciprocal_w;    // A fragment's position has the reciprocal of WGSL's w.
  bool has_w_at_sample;   // When each sample is shaded, its w is the sample's and not the centre's.
  bool writes_point_size; // A vertex stage gives a point size of 1.
  bool lacks_subgroup_ids;                // subgroup_id and num_subgroups must be counted.
  bool colors_are_attachments;            // A @color input is a texture of IR_DIM_ATTACHMENT,
  bool colors_are_multisampled;           // which is read at the invocation's sample.
  const uint32_t *sample_mask;            // To AND into a fragment stage's.
  const umber_locations *fragment_inputs; // The only locations that a vertex stage outputs.
  const umber_locations *bgra_attributes; // Vertex inputs that arrive with red and blue swapped.
} TargetStages;

// Operations that lowering builds from others.
enum {
  TARGET_LACKS_SATURATE = 1 << 0,
  TARGET_LACKS_FMA = 1 << 1,
  TARGET_LACKS_ANGLE_UNITS = 1 << 2,         // DEGREES and RADIANS
  TARGET_LACKS_INVERSE_HYPERBOLICS = 1 << 3, // ASINH, ACOSH and ATANH
  TARGET_LACKS_SCALAR_LENGTH = 1 << 4,       // LENGTH and DISTANCE of scalars
  TARGET_LACKS_INTEGER_SIGN = 1 << 5,
  TARGET_LACKS_FLOAT_REMAINDER = 1 << 6,
  TARGET_LACKS_BIT_FIELDS = 1 << 7, // EXTRACT_BITS and INSERT_BITS
  TARGET_LACKS_PACKED_DOT = 1 << 8,
  TARGET_LACKS_NORMALIZED_PACKING = 1 << 9,
  TARGET_LACKS_INCLUSIVE_SCAN = 1 << 10,
  TARGET_LACKS_DEMOTE = 1 << 11, // `discard` sets a flag that guards writes, and KILL comes last.
};

typedef struct {
  TargetGuarantees guarantees;
  TargetMemory memory;
  TargetTextures textures;
  TargetStages stages;
  uint32_t lacks;
  umber_workarounds workarounds;
  bool wraps_signed_integers; // The language promises it, so they need not be computed as unsigned.
  bool needs_single_exit;     // Invocations meet again only if a function has one RETURN.
  bool keeps_names;           // Of lets, local variables and parameters.
} Target;

// What a description asks of every language. A writer starts from this.
Target target_from_description(const umber_pipeline_desc *desc);

#endif
