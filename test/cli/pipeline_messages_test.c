// Where the messages about a pipeline file point, and what they suggest.

#include "command_cases.h"

#define WITH(json)                                                                                 \
  "echo 'override scale = 1u; @id(7) override gain = 1.0;\n"                                       \
  "@group(0) @binding(0) var<uniform> a: vec4f; @group(0) @binding(1) var<uniform> b: vec4f;\n"    \
  "@group(0) @binding(2) var<uniform> unused: vec4f;\n"                                            \
  "@vertex fn v(@location(0) p: vec4f) -> @builtin(position) vec4f { return p + a + b; }' "        \
  ">s.wgsl && printf '" json "' >p.json && umber s.wgsl -o s.spv --pipeline p.json"

#define WITH_ATTRIBUTES(stride, attributes)                                                        \
  WITH("{\"vertexPulling\": {\"group\": 1, \"buffers\": [{\"arrayStride\": " #stride               \
       ", \"attributes\": [\\n" attributes "]}]}}")

#define SAYS_NOTHING " 2>said && diff /dev/null said"

Test(pipeline_messages, errors_have_a_place) {
  static const Case cases[] = {
      {WITH("{\"flipY\": true,\\n \"limits\": {\"memory\": 1e9, \"work\": [1]}}"), 1,
       "p.json:2:36: error: 'limits.work' must be a whole number from 0 to 9007199254740991, not "
       "an "
       "array\n    2 |  \"limits\": {\"memory\": 1e9, \"work\": [1]}}\n"
       "      |                                    ^^^\n"},
      {WITH("\\357\\273\\277{\"$schema\": \"\\303\\251}\\\\\"\", \"flipy\": 1}"), 1,
       "p.json:1:21: error: unknown key 'flipy'"},
      {WITH("{\\r\\n\"workarounds\": [\"arm\" ,\\r\\n  \"amdd\"]}"), 1, "p.json:3:3: error"},
      {WITH("{\"flipY\": true,}"), 1, "remove the ','"},
      {WITH(""), 1, "the file is empty"},
      {WITH("```json\\n{}\\n```"), 1, "code fence"},
      {WITH("{// why\\n}"), 1, "JSON has no comments"},
      {WITH_ATTRIBUTES(16, "{\"offset\": 0}"), 1, "p.json:2:1: error"},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(pipeline_messages, errors_point_at_the_value_and_the_shader) {
  static const Case cases[] = {
      {WITH("{\"constants\": {\"7\": 1, \"scale\": -1}}"), 1, "s.wgsl:1:10: error: the value -1"},
      {WITH("{\"constants\": {\"7\": 1, \"scale\": -1}}"), 1, "p.json:1:33: note"},
      {WITH("{\"constants\": {\"scale\": 1}}") " --overrides scale=-1 2>&1 | grep -c p.json", 1,
       "0"},
      {WITH("{\"entryPoint\": \"nothing\"}"), 1, "p.json:1:16: error: no entry point"},
      {WITH_ATTRIBUTES(16, "{\"format\": \"uint32\", \"offset\": 0}"), 1, "p.json:2:12: note"},
      {WITH("{\"bindings\": {\"remap\": [{\"from\": {\"binding\": 2}, \"to\": {\"index\": 0}},\\n"
            "{\"from\": {\"binding\": 1}, \"to\": {\"binding\": 0}}]}}"),
       1, "p.json:2:32: note"},
      {WITH("{\"constants\": {\"scale\": -1}}") " --diagnostics-format json", 1,
       "\"file\": \"p.json\""},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(pipeline_messages, likely_mistakes_get_a_warning) {
  static const Case cases[] = {
      {WITH_ATTRIBUTES(16, "{\"format\": \"float32x4\", \"offset\": 4}"), 0,
       "p.json:2:1: warning: the attribute for location 0 ends at byte 20, past the stride of 16"},
      {WITH_ATTRIBUTES(16, "{\"format\": \"float32\"}"), 0, "has no 'offset'"},
      {WITH_ATTRIBUTES(16, "{\"format\": \"uint8\", \"offset\": 7, \"shaderLocation\": 1},\\n"
                           "{\"format\": \"float16x4\", \"offset\": 0}"),
       0, "p.json:2:1: warning: the attribute for location 1 overlaps the one for location 0"},
      {WITH_ATTRIBUTES(8, "{\"format\": \"unorm10-10-10-2\", \"offset\": 0}, "
                          "{\"format\": \"unorm8x4-bgra\", \"offset\": 4, \"shaderLocation\": 1}")
           SAYS_NOTHING,
       0, ""},
      {WITH_ATTRIBUTES(0, "{\"format\": \"float32x4\", \"offset\": 4}") SAYS_NOTHING, 0, ""},
      {WITH("{\"bindings\": {\"remap\": [{\"from\": {\"binding\": 9}, \"to\": {}}]}}"), 0,
       "p.json:1:34: warning: the shader has nothing at '@group(0) @binding(9)', so this move"},
      {WITH("{\"bindings\": {\"remap\": [{\"from\": {\"binding\": 9}, \"to\": {\"index\": 1}}]}}"),
       0, "p.json:1:34: warning"},
      {WITH("{\"bindings\": {\"marks\": [{\"at\": {\"group\": 4}}]}}"), 0,
       "this mark does nothing"},
      {WITH("{\"bindings\": {\"marks\": [{\"at\": {\"binding\": 2}}]}}") SAYS_NOTHING, 0, ""},
  };
  run_cases(cases, COUNT_OF(cases));
}

Test(pipeline_messages, only_a_close_name_is_suggested) {
  static const Case cases[] = {
      {"umber double.wgsl --frobnicate", 2,
       "unknown flag '--frobnicate'; '--help' lists the flags"},
      {"umber double.wgsl --depflie x", 2, "did you mean '--depfile'?"},
      {"umber double.wgsl --entry x", 2, "did you mean '--entry-point'?"},
      {WITH("{\"topology\": 1}"), 1, "unknown key 'topology' in the pipeline\n"},
      {WITH("{}") " --overrides SCALE=1", 1, "did you mean 'scale'?"},
      {WITH("{}") " --overrides GAIN=1", 1, "use the key '7'"},
  };
  run_cases(cases, COUNT_OF(cases));
}
