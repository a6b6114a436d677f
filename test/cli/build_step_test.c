// The command as a step of a build: batches, WESL's files, depfiles and umber_add_shaders.

#include "command_cases.h"

Test(build_step, batches) {
  static const Case cases[] = {
      {"umber double.wgsl blur.wgsl -f spirv,msl,json --output-dir 'a b/c' && ls 'a b/c' | xargs",
       0, "blur.json blur.metal blur.spv double.json double.metal double.spv\n"},
      {"umber double.wgsl blur.wgsl -f spirv,hlsl,wgsl,json,c-header --output-dir out && "
       "for f in spv hlsl wgsl json h; do mkdir one$f && umber blur.wgsl -o one$f/blur.$f && "
       "cmp one$f/blur.$f out/blur.$f || exit; done",
       0, ""},
      {"umber blur.wgsl -f spirv,msl,hlsl --output-dir out --timings 2>&1 | grep -c '^ *parse '", 0,
       "1\n"},
      {"umber double.wgsl -f spirv,json --target hlsl --output-dir out --output-stem x && cat "
       "out/x.json",
       0, "\"target\": \"hlsl\""},
      {"cp bad.wgsl worse.wgsl && umber bad.wgsl double.wgsl worse.wgsl -f none", 1,
       "worse.wgsl:1:10: error"},
      {"mkdir -p kept && echo old >kept/bad.spv && umber bad.wgsl gone.wgsl double.wgsl -f spirv "
       "--output-dir kept 2>/dev/null; echo $? $(cat kept/bad.spv) $(ls kept)",
       0, "2 old bad.spv double.spv"},
      // Only MSL refuses this one, and then its SPIR-V is not written either.
      {"umber sprite.wgsl -f spirv,msl --output-dir none 2>/dev/null; echo $? $(ls none).", 0,
       "1 ."},
      {"umber double.wgsl blur.wgsl", 2, "add '--output-dir DIR'"},
      {"umber double.wgsl -f spirv,msl", 2, "add '--output-dir DIR'"},
      {"mkdir -p d && cp double.wgsl d && umber double.wgsl d/double.wgsl --output-dir out", 2,
       "'double.wgsl' and 'd/double.wgsl' would both become 'out/double.spvasm'"},
      {"umber double.wgsl -f wgsl --output-dir .", 2, "would replace an input"},
      {"umber double.wgsl --output-dir blur.wgsl/x", 2, "cannot make the folder"},
      {"umber double.wgsl -f json --target msl,hlsl", 2, "only a C header"},
  };
  run_cases(cases, COUNT_OF(cases));
}

#define WITH_PACKAGE(command)                                                                      \
  "mkdir -p 'my app/fx' noise && echo 'const n = 7;' >'my app/sizes.wgsl' && "                     \
  "echo 'public const seed = 3;' >noise/package.wesl && "                                          \
  "echo 'import package::sizes::n; @if(big) const k = 2; @else const k = 1; "                      \
  "@compute @workgroup_size(n * k, noise::seed) fn main() {}' "                                    \
  ">'my app/fx/a.wesl' && "                                                                        \
  "umber 'my app/fx/a.wesl' --package 'package=my app' --package noise=noise " command

Test(build_step, packages_and_conditions) {
  static const Case cases[] = {
      {WITH_PACKAGE("-D big"), 0, "LocalSize 14 3 1"},
      {WITH_PACKAGE("-Dbig -Dbig=false"), 0, "LocalSize 7 3 1"},
      {WITH_PACKAGE("-D big -f json"), 0, "\"file\": \"my app/fx/a.wesl\""},
      {WITH_PACKAGE("-D big=yes"), 2, "unknown value 'yes'"},
      {WITH_PACKAGE("-D"), 2, "'-D' needs a value"},
      {WITH_PACKAGE("-D big --package noise"), 2, "NAME=DIR"},
      {WITH_PACKAGE("-D big -o 'my app/sizes.wgsl'"), 2, "would replace an input"},
      {"echo 'const x = package::doubel::factor;' >a.wesl && umber a.wesl", 1, "'double'"},
      {"mkdir -p lib.wesl && echo 'const x = package::lib::y;' >a.wesl && umber a.wesl", 2,
       "cannot read 'lib.wesl'"},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(build_step, depfiles) {
  static const Case cases[] = {
      {"echo {} >p.json && " WITH_PACKAGE(
           "-D big --pipeline p.json -o a.spv --depfile a.d && cat a.d"),
       0, "a.spv: my\\ app/fx/a.wesl my\\ app/sizes.wgsl noise/package.wesl p.json\n"},
      {"umber double.wgsl blur.wgsl -f spirv,json --output-dir o --depfile -", 0,
       "o/double.spv o/double.json: double.wgsl\no/blur.spv o/blur.json: blur.wgsl\n"},
      {"echo old >a.d; umber bad.wgsl -o a.spv --depfile a.d 2>/dev/null; cat a.d", 0, "old"},
      // Make itself finds the output fresh, and then stale.
      {"n='$(x) #1: 50%|.wgsl' && cp double.wgsl \"$n\" && umber \"$n\" -o 'b #.spv' --depfile b.d "
       "&& "
       "printf '\\t@echo stale\\n' >>b.d && make -q -f b.d && touch -d '+1 hour' \"$n\" && make -s "
       "-f b.d",
       0, "stale"},
      {"cp double.wgsl 'a;b.wgsl' && umber 'a;b.wgsl' -o a.spv --depfile a.d", 2, "cannot name"},
      {"cp double.wgsl SHELL=x.wgsl && umber SHELL=x.wgsl -o a.spv --depfile a.d", 2,
       "cannot name"},
      {"umber double.wgsl -o a.spv --depfile a.spv", 2, "the depfile"},
  };
  run_cases(cases, COUNT_OF(cases));
}

#define WITH_CMAKE(calls)                                                                          \
  "mkdir -p ui && cp double.wgsl ui && echo {} >p.json && rm -rf b && "                            \
  "echo 'cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\n"                                  \
  "include($ENV{SHADERS})\nadd_custom_target(t ALL)\n" calls "' >CMakeLists.txt && "               \
  "SHADERS=$ROOT/cmake/umber-shaders.cmake cmake -B b -DUMBER_EXECUTABLE=$(command -v umber) "     \
  ">/dev/null && cmake --build b >/dev/null && "                                                   \
  "(cd b/shaders && find * -type f ! -name '*.d' | LC_ALL=C sort | xargs)"

Test(build_step, umber_add_shaders) {
  static const Case cases[] = {
      {WITH_CMAKE("umber_add_shaders(t SOURCES double.wgsl ui/double.wgsl)\n"
                  "umber_add_shaders(t SOURCES double.wgsl)\n"
                  "umber_add_shaders(t FLAGS -ep place SOURCES lit.wgsl)\n"
                  "umber_add_shaders(t FLAGS -ep shade SOURCES lit.wgsl)\n"
                  "umber_add_shaders(t FORMATS msl json ENTRY_POINTS shade VARIANTS a "
                  "b:x,y=false "
                  "SOURCES sprite.wgsl)"),
       0,
       "double.wgsl.spv lit.wgsl.shade.spv lit.wgsl.spv sprite.wgsl.a.shade.json "
       "sprite.wgsl.a.shade.metal sprite.wgsl.b.shade.json sprite.wgsl.b.shade.metal "
       "ui/double.wgsl.spv\n"},
      {WITH_CMAKE("umber_add_shaders(t PIPELINE p.json FORMATS wgsl SOURCES "
                  "double.wgsl)") " && "
                                  "sleep 1 && echo '{\"constants\": {\"factor\": 9}}' "
                                  ">p.json && cmake --build b && cat b/shaders/*.wgsl",
       0, "factor = 9.0f"},
      {WITH_CMAKE("umber_add_shaders(t SOURCES double.wgsl)\n"
                  "umber_add_shaders(t FLAGS --flip-y SOURCES double.wgsl)"),
       1, "VARIANTS"},
  };
  run_cases(cases, COUNT_OF(cases));
}
