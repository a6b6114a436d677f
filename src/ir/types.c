#include "ir/types.h"

#define BYTES(s) ((s) == SCALAR_F16 ? 2 : 4)
#define ALIGN(s, n) (BYTES(s) * ((n) == 3 ? 4 : (n)))
#define VECTOR_ID(s, n) (IR_FIRST_VECTOR_TYPE + 4 * (s) + (n)-1)
#define MATRIX_ID(s, c, r)                                                                         \
  (IR_FIRST_MATRIX_TYPE + 9 * ((s)-SCALAR_ABSTRACT_FLOAT) + 3 * (c) + (r)-8)

// clang-format off
#define SCALAR(s) \
  [VECTOR_ID(s, 1)] = {IR_TYPE_SCALAR, s, 1, .size = BYTES(s), .align = BYTES(s), \
                       .has_f16 = (s) == SCALAR_F16}
#define VECTOR(s, n) \
  [VECTOR_ID(s, n)] = {IR_TYPE_VECTOR, s, n, .element = {VECTOR_ID(s, 1)}, .count = (n), \
                       .size = BYTES(s) * (n), .align = ALIGN(s, n), .stride = BYTES(s), \
                       .has_f16 = (s) == SCALAR_F16}
#define MATRIX(s, c, r) \
  [MATRIX_ID(s, c, r)] = {IR_TYPE_MATRIX, s, r, c, .element = {VECTOR_ID(s, r)}, .count = (c), \
                          .size = ALIGN(s, r) * (c), .align = ALIGN(s, r), .stride = ALIGN(s, r), \
                          .has_f16 = (s) == SCALAR_F16, .has_matrix = true}
#define VECTORS(s) SCALAR(s), VECTOR(s, 2), VECTOR(s, 3), VECTOR(s, 4)
#define COLUMNS(s, c) MATRIX(s, c, 2), MATRIX(s, c, 3), MATRIX(s, c, 4)
#define MATRICES(s) COLUMNS(s, 2), COLUMNS(s, 3), COLUMNS(s, 4)

const IrType ir_fixed_types[IR_FIXED_TYPE_COUNT] = {
    VECTORS(SCALAR_BOOL), VECTORS(SCALAR_I32), VECTORS(SCALAR_U32),
    VECTORS(SCALAR_F32), VECTORS(SCALAR_F16), MATRICES(SCALAR_F32), MATRICES(SCALAR_F16),
};
// clang-format on
