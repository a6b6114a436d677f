// What a C header holds, as C99 and C++ programs see it. test/gpu/ checks its structs on a device.

#include "command_cases.h"

// Builds `body` as the main function of a program that includes a.h and b.h, in both languages.
#define RUN(body)                                                                                  \
  " && touch b.h && printf '%s\\n' '#include <string.h>' '#include \"a.h\"' '#include \"b.h\"' "   \
  "'int main(void) {" body " return 0; }' >a.c && "                                                \
  "c++ -std=c++11 -Wall -Wextra -pedantic-errors -Werror -fsyntax-only -x c++ a.c && "             \
  "cc -std=c99 -Wall -Wextra -pedantic-errors -Werror a.c && ./a.out && rm b.h"

Test(c_header, stages_and_numbers) {
  static const Case cases[] = {
      {"umber sprite.wgsl --preset sdl3 --target spirv,msl,hlsl -o a.h && "
       "umber sprite.wgsl --preset sdl3 -ep shade -o s.metal && "
       "grep -A9999 'char a_shade_msl_code' a.h | sed '1d; /}/,$d' | tr -d , | xargs -n1 >bytes && "
       "(od -An -v -tu1 s.metal; echo 0) | xargs -n1 | cmp - bytes" RUN(
           "assert(*(const uint32_t *)a_shade_spirv.code == 0x07230203);"
           "assert(strlen((const char *)a_shade_hlsl.code) == a_shade_hlsl.code_size);"
           "assert(a_shade_msl.num_samplers == 1 && !strcmp(a_shade_spirv.entry_point, \"shade\"));"
           "assert(A_SHADE_ATLAS_BILINEAR_GROUP == 2 && A_SHADE_ATLAS_BILINEAR_HLSL_SPACE == 2);"
           "assert(A_SHADE_ATLAS_BILINEAR_SLOT == 0 && A_SHADE_ATLAS_BILINEAR_MSL_INDEX == 0);"),
       0, ""},
      {"echo '@group(0) @binding(0) var<storage, read_write> o: array<f32>;"
       "@group(0) @binding(1) var w: texture_storage_2d<r32float, write>;"
       "@group(0) @binding(2) var<storage> x: f32; @group(0) @binding(3) var<storage> y: f32;"
       "@group(0) @binding(4) var t: texture_2d<f32>; @group(0) @binding(5) var s: sampler;"
       "@group(0) @binding(6) var r: texture_2d<f32>; @group(0) @binding(7) var<uniform> u: f32;"
       "@compute @workgroup_size(1) fn f() { o[9] = x + y + u; textureStore(w, vec2(0), "
       "textureSampleLevel(t, s, vec2(0), 0) + textureLoad(r, vec2(0), 0)); }' | "
       "umber - --preset sdl3 --target msl,spirv -o a.h" RUN(
           "assert(A_F_O_SLOT + A_F_W_SLOT + A_F_X_SLOT + A_F_T_S_SLOT + A_F_R_SLOT == 0);"
           "assert(A_F_Y_SLOT == 1 && A_F_U_SLOT == 0 && A_F_BUFFER_SIZE_O_MSL_SLOT == 1);"
           "assert(a_f_spirv.num_uniform_buffers == 1 && a_f_msl.num_uniform_buffers == 2);"
           "assert(a_f_msl.num_storage_buffers == 2 && a_f_msl.num_storage_textures == 1);"
           "assert(a_f_msl.num_readwrite_storage_buffers == 1);"),
       0, ""},
      {"echo 'struct V { @location(5) uv: vec2f } const n = 3u; const third = 1.0 / 3; "
       "const least = i32(-2147483648); const big = 1e300; const on = true; const whole = -2.0f; "
       "@vertex fn v(in: V) -> @builtin(position) vec4f { return vec4(); }' | "
       "umber - --emitted-name 'q\"?\?/' -o a.h" RUN(
           "assert(A_V_UV_LOCATION == 5 && A_N == 3 && A_THIRD == 1.0f / 3 && A_ON);"
           "assert(A_LEAST == INT32_MIN && A_BIG == 1e300 && 1 - A_WHOLE == 3);"
           "assert(a_v_spirv.code == a_spirv && strlen(a_v_spirv.entry_point) == 5);"),
       0, ""},
      {"echo 'const max = 1; @fragment fn f() {}' | umber - --header-prefix size -o a.h" RUN(
           "assert(SIZE_MAX_ == 1 && SIZE_MAX > 1);"),
       0, ""},
  };
  run_cases(cases, COUNT_OF(cases));
}

#define TWO_SHADERS(flags_a, flags_b)                                                              \
  "echo 'struct Light { @if(wide) range: f32, color: vec3f } struct Scene { sun: Light }' "        \
  ">scene.wesl && echo '@group(0) @binding(0) var<uniform> u: package::scene::Scene; "             \
  "@fragment fn f() { _ = u; }' >s.wesl && umber s.wesl -o a.h " flags_a                           \
  " && umber s.wesl -o b.h " flags_b

Test(c_header, its_own_names_are_taken) {
  static const Case cases[] = {
      {"echo 'const has_stage_code = 1; struct stage_code { x: f32 }"
       "@group(0) @binding(0) var<uniform> u: stage_code; @fragment fn f() { _ = u.x; }' | "
       "umber - --header-prefix umber -o a.h" RUN("assert(umber_f_spirv.code_size > 0);"),
       0, ""},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(c_header, shared_structs) {
  static const Case cases[] = {
      {TWO_SHADERS("-Dwide", "-Dwide") RUN("static a_Scene a; b_Scene *b = &a; (void)b;"), 0, ""},
      {TWO_SHADERS("-Dwide", "-Dwide=false")
           RUN("assert(sizeof(a_Scene) == 32 && sizeof(b_Scene) == 16);"),
       0, ""},
      {"for h in a b; do umber \"$ROOT/test/gpu/c_header.wgsl\" --share-structs -o $h.h; done" RUN(
           "static a_Light a; b_Light *b = &a; (void)b;"),
       0, ""},
      {"umber \"$ROOT/test/gpu/c_header.wgsl\" -o a.h" RUN("static struct a_Light a; (void)a;"), 0,
       ""},
  };
  run_cases(cases, COUNT_OF(cases));
}
