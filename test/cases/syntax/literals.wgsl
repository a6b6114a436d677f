Numbers are rounded exactly, and must fit their types.

=== forms
const_assert 0x1F == 31 && 0X1fu == 31u && 1e2 == 100 && .5 == 0.5 && 5. == 5 && 1f == 1.0;
const_assert 0x1.8p1 == 3 && 0x.8 == 0.5 && 0x1p-2f == 0.25 && 0x1.f == 1.9375 && 01.5 == 1.5;
const_assert 0x1p-1074 > 0 && 0x1p-1075 == 0 && 0x1.00000000000008000001p0 > 1;

=== a tie that only the last digit breaks
enable f16;
const_assert 1.00000005960464477539062500000000000000001f == 0x1.000002p0f;
const_assert 1.000000059604644775390625f == 1f;
const_assert 1.00000017881393432617187499999999999999999f == 0x1.000002p0f;
const_assert 1.000488281250000000000000001h == 0x1.004p0h;
const_assert 1e-999999999999999999999 == 0;

=== out of range
const a = 2147483648i;
const b = 4294967296u;
const c = 9223372036854775808;
const d = 3.5e38f;
const e = 1e309;
const f = 0x1.0000001p0f;
const g = 0x1p128f;
--- diagnostics
test.wgsl:1:11: error: this number is too large for 'i32'
    1 | const a = 2147483648i;
      |           ^^^^^^^^^^^
test.wgsl:2:11: error: this number is too large for 'u32'
    2 | const b = 4294967296u;
      |           ^^^^^^^^^^^
test.wgsl:3:11: error: this number is too large for 'abstract-int'
    3 | const c = 9223372036854775808;
      |           ^^^^^^^^^^^^^^^^^^^
test.wgsl:4:11: error: this number is too large for 'f32'
    4 | const d = 3.5e38f;
      |           ^^^^^^^
test.wgsl:5:11: error: this number is too large for 'abstract-float'
    5 | const e = 1e309;
      |           ^^^^^
test.wgsl:6:11: error: this number has no exact value in 'f32'
    6 | const f = 0x1.0000001p0f;
      |           ^^^^^^^^^^^^^^
test.wgsl:7:11: error: this number is too large for 'f32'
    7 | const g = 0x1p128f;
      |           ^^^^^^^^

=== octal and suffixes
const a = 017;
const b = 1.0F;
--- diagnostics
test.wgsl:1:11: error: a whole number cannot start with '0'
    1 | const a = 017;
      |           ^^^
      = note: WGSL has no octal numbers
test.wgsl:2:14: error: this number has an unknown suffix
    2 | const b = 1.0F;
      |              ^
      = help: the suffixes are 'i' and 'u' for integers, and 'f' and 'h' for floats
