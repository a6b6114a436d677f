// Runs the command, as scripts and people do.

#include "command_cases.h"

Test(command, formats_and_flags) {
  static const Case cases[] = {
      {"umber double.wgsl", 0, "OpEntryPoint GLCompute"},
      {"umber - -f=spvasm -ep shade --spirv-version 1.5 --validate <sprite.wgsl", 0,
       "Version: 1.5"},
      {"umber double.wgsl -o 'a b.spv' && head -c 4 'a b.spv' | od -An -tx4", 0, "07230203"},
      {"umber double.wgsl -o a.wgsl --validate && cat a.wgsl", 0, "override factor = 2.0;"},
      {"umber double.wgsl --format wgsl --overrides factor=1e+3", 0, "const factor = 1000.0f;"},
      {"echo '{\"constants\": {\"factor\": 5}}' >p.json && umber double.wgsl --pipeline p.json "
       "--overrides factor=7 -f wgsl",
       0, "7.0f"},
      {"umber double.wgsl --minify", 0, "override factor=2.;"},
      {"umber blur.wgsl --dump-ast", 0, "var tile: array<vec4<f32>, 136>"},
      {"umber lit.wgsl -o a.json && cat a.json", 0, "\"texelBuffer\""},
      {"umber lit.wgsl -o a.spv --embed-binding-table && umber a.spv --format json", 0,
       "\"palette\""},
      {"umber double.wgsl --dump-after substitute-overrides", 0, "const factor"},
      {"echo 'override unused = 1;' >>double.wgsl && umber double.wgsl --overrides unused=2 "
       "--dump-after all",
       0, "const factor"},
      {"PATH=$(dirname \"$(command -v umber)\") umber double.wgsl --diff", 0,
       "--- before substitute-overrides\n+++ after substitute-overrides\n@@ -1,"},
      {"umber sprite.wgsl -ep shade --target hlsl -f json", 0, "\"registerClass\": \"s\""},
      {"umber double.wgsl --diff", 0, "-override factor = 2.0;"},
      {"echo '@fragment fn clamp() -> @builtin(frag_depth) f32 { return 0; }' >a.wgsl && "
       "echo '{\"clampFragDepth\": {\"immediateOffset\": 0}}' >p.json && "
       "umber a.wgsl --pipeline p.json --dump-after all -f wgsl 2>/dev/null",
       0, "fn clamp_1("},
      {"umber double.wgsl --diff -f spvasm --diagnostics-format json 2>&1 >/dev/null | python3 -m "
       "json.tool",
       0, "-override factor"},
      {"umber double.wgsl --timings -o a.spv", 0, "resolve"},
      {"umber --list-transforms", 0, "vertex-pulling"},
      {"umber --list-workarounds", 0, "zero-workgroup-by-stores      arm, imagination"},
      {"umber sprite.wgsl -ep shade --preset sdl3 -f json", 0, "COMBINED_IMAGE_SAMPLER"},
      {"umber --help", 0, "--entry-point"},
      {"umber --help | grep -oE -- '--[a-z-]+' | sort -u >help && tr -d '\\\\' "
       "<\"$ROOT/packaging/umber.1\" "
       "| grep -oE -- '--[a-z-]+' | sort -u | diff help -",
       0, ""},
      {"umber --version", 0, "umber 0."},
      {"umber double.wgsl -o a.spv && sed 's/$/\\r/; s/  /\\t/' double.wgsl | head -c -2 | umber - "
       "-o b.spv && cmp a.spv b.spv",
       0, ""},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(command, faults) {
  static const Case cases[] = {
      {"umber bad.wgsl", 1, "bad.wgsl:1:10: error: unknown name 'x'"},
      {"umber bad.wgsl --color always", 1, "\x1b["},
      {"umber bad.wgsl --diagnostics-format json", 1, "\"severity\""},
      {"printf 'a\\377\\033\"' | umber - --diagnostics-format json 2>&1 | python3 -m json.tool", 0,
       "0xFF"},
      {"umber lit.wgsl --features none", 1, "'texel_buffers'"},
      {"umber lit.wgsl --limits source-size=10", 1, "source size limit"},
      {"umber missing.wgsl", 2, "missing.wgsl"},
      {"umber", 2, "no shader"},
      {"umber double.wgsl --formt wgsl", 2, "did you mean '--format'"},
      {"umber double.wgsl --format dxil", 2, "'dxil'"},
      {"umber double.wgsl --workarounds qualcom", 2, "did you mean 'qualcomm'"},
      {"umber sprite.wgsl --emitted-name main", 1, "the module has 2; name one"},
      {"umber sprite.wgsl -o a.metal", 1, "MSL, HLSL and GLSL hold one entry point"},
      {"umber double.wgsl -f hlsl --emitted-name 'a()'", 1, "'emitted_name' must be ASCII"},
      {"umber double.wgsl --overrides factor", 2, "factor"},
      {"umber double.wgsl -o double.wgsl", 2, "would replace an input"},
      {"echo '{\"entrypoint\": 1}' >p.json && umber double.wgsl --pipeline p.json", 1,
       "entryPoint"},
      {"printf '{\\n  \"a\" 1}' >p.json && umber double.wgsl --pipeline p.json", 1, "p.json:2:"},
      {"umber double.wgsl -o a.spv && umber a.spv --format json", 1, "no binding table"},
      {"umber double.wgsl >/dev/full", 2, "No space left"},
  };
  run_cases(cases, COUNT_OF(cases));
}

#define WITH_PIPELINE(json) "printf '" json "' >p.json && umber blur.wgsl --pipeline p.json"

Test(command, pipeline_files) {
  static const Case cases[] = {
      {WITH_PIPELINE("{\"device\": {\"shaderZeroInitializeWorkgroupMemory\": true}}"), 0,
       " Workgroup %"},
      {WITH_PIPELINE("{\"limits\": {\"outputSize\": 100}}"), 1, "output size limit of 100 bytes"},
      {WITH_PIPELINE("\\357\\273\\277{\"$schema\": \"a\", \"spirvVersion\": \"1.4\"}\\r\\n"), 0,
       "Version: 1.4"},
      {WITH_PIPELINE("\\377\\376{\\0}\\0"), 1, "the file is UTF-16"},
      {WITH_PIPELINE("{\"device\": {\"robust\": true}}"), 1, "key is 'robustBufferAccess"},
      {WITH_PIPELINE("{\"device\": []}"), 1, "'device' must be an object, not an array"},
      {WITH_PIPELINE("{\"limits\": {\"work\": 1.5}}"), 1, "'limits.work' must be a whole number"},
      {WITH_PIPELINE("{\"renameAll\": 1}"), 1, "'renameAll' must be true or false, not 1"},
      {WITH_PIPELINE("{\"renameAll\": true, \"renameAll\": false}"), 1, "duplicate object key"},
      {WITH_PIPELINE(
           "{\"vertexPulling\": {\"group\": 1, \"buffers\": [null, {\"arrayStride\": \"4\"}]}}"),
       1, "'vertexPulling.buffers[1].arrayStride' must be"},
      {WITH_PIPELINE("{\"vertexPulling\": {\"group\": 1, \"buffers\": [{}]}}"), 1,
       "needs the key 'arrayStride'"},
  };
  run_cases(cases, COUNT_OF(cases));
}

// A name of 30,000 letters, and 10,000 entry points that use it.
#define WITH_REPEATED_NAME(command)                                                                \
  "python3 -c \"n = 'n' * 30000; print(f'@group(0) @binding(0) var<storage> {n}: u32;', "          \
  "f'fn f() {{ _ = {n}; }}', *(f'@fragment fn e{i}() {{ f(); }}' for i in range(10000)))\" "       \
  ">a.wgsl && " command

Test(command, reflection_obeys_the_limits) {
  static const Case cases[] = {
      {WITH_REPEATED_NAME("umber a.wgsl -f json"), 1, "output size limit"},
      {WITH_REPEATED_NAME("umber a.wgsl -o a.h && grep -c _BINDING a.h"), 0, "1\n"},
      {WITH_REPEATED_NAME(
           "umber a.wgsl -o a.spv --embed-binding-table --limits output-size=9000000"),
       1, "output size limit"},
      {"umber lit.wgsl -f json --limits output-size=2000", 0, "\"entryPoints\""},
      {"umber lit.wgsl -o a.spv && umber lit.wgsl -o a.h --limits output-size=$(wc -c <a.spv) && "
       "grep -c 'Generated by' a.h",
       0, "1\n"},
      {"umber lit.wgsl -o a.spv --embed-binding-table && umber a.spv -f json --limits memory=9000",
       1, "the reflection passes the memory limit"},
      {"printf 'fn f() {%s}' \"$(yes '_ = 1;' | head -500)\" | umber - -f json --limits "
       "output-size=200",
       0, "\"entryPoints\": []"},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(command, a_failed_run_keeps_the_old_output) {
  static const Case cases[] = {
      {"echo good >a.spv; umber bad.wgsl -o a.spv; cat a.spv", 0, "good"},
      {"echo good >a.spv; (ulimit -f 1; umber blur.wgsl -o a.spv); echo $? $(cat a.spv) $(ls -A | "
       "grep -c spv)",
       0, "2 good 1"},
      {"echo good >a.spv; sleep 1 | timeout -s INT 0.3 umber - -o a.spv; cat a.spv", 0, "good"},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(command, a_header_compiles_as_c_and_as_cpp) {
  static const Case cases[] = {
      {"umber \"$ROOT/test/gpu/c_header.wgsl\" -o '3d model.h' && umber "
       "\"$ROOT/test/reflect/everything.wgsl\" -o b.h &&"
       "printf '#include \"3d model.h\"\\n#include \"b.h\"\\n' >a.c &&"
       "cc -fsyntax-only -Wall -Wpedantic -Werror a.c && c++ -fsyntax-only -Wall -Wpedantic "
       "-Werror -x c++ a.c && cat b.h",
       0, "#define B_POOL_BINDING 7u"},
      {"echo 'struct t { x: u32 } @group(0) @binding(0) var<uniform> u: t; @fragment fn f() { _ = "
       "u; }' | umber - -o size.h && cc -fsyntax-only size.h && cat size.h",
       0, "struct size_t_ {"},
  };
  run_cases(cases, COUNT_OF(cases));
}
