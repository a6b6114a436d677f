Debug information. A line number here counts from the shader's first line.

=== a store in a transformed shader leads back to its line
override scale = 2.0;
struct Surface { @builtin(position) position: vec4f }
var<private> moved: vec4f;

@vertex fn main(@location(0) position: vec4f) -> Surface {
  let scaled = position * scale;

  moved = scaled;
  return Surface(moved);
}
--- pipeline
{"debugInfo": true, "vertexPulling": {"group": 0, "buffers": [
  {"arrayStride": 16, "attributes": [{"format": "float32x4", "offset": 0, "shaderLocation": 0}]}]}}
--- spirv
OpString "test.wgsl"|OpString "shader"
OpSource Unknown 0 %[0-9]+ "override scale = 2.0;
OpLine %[0-9]+ 6 [0-9]+[[:space:]]*%scaled = OpVectorTimesScalar
OpLine %[0-9]+ 8 3[[:space:]]*OpStore %moved %scaled
! NonSemantic

=== the non-semantic set describes functions and values too
struct Light { color: vec3f, turn: mat2x2f, steps: array<i32, 2> }
var<private> light: Light;
fn brighten(p: ptr<private, Light>, by: f32) -> bool {
  var color = p.color * by;
  let is_lit = by > 0 && color.x > 1;
  p.color = color;
  return is_lit;
}
@fragment fn main() { _ = brighten(&light, 2); }
--- pipeline: {"debugInfo": true, "device": {"shaderNonSemanticInfo": true}}
--- spirv
SPV_KHR_non_semantic_info
NonSemantic.Shader.DebugInfo.100
OpString "struct Light
DebugSource
DebugCompilationUnit
DebugTypeComposite
DebugGlobalVariable .* %light
DebugEntryPoint
%brighten = OpFunction
DebugFunctionDefinition .* %brighten
DebugDeclare .* %p
DebugValue .* %by
DebugDeclare .* %color
DebugValue .* %is_lit
DebugLine %[0-9]+ %uint_6 %uint_6
OpStore
! OpLine|OpSource

=== every line break becomes a line feed, which is what debuggers count
@fragment fn main() {\x0d// a\xe2\x80\xa8discard;\x0d
}
--- escapes
--- pipeline: {"debugInfo": true}
--- spirv
[{][[:space:]]// a[[:space:]]discard;
OpLine %[0-9]+ 3 1
