The smallest shader of each stage, through the whole path.

=== an empty module

=== compute
@compute @workgroup_size(2, 3) fn main() {}
--- spirv
OpEntryPoint GLCompute .* "main"
LocalSize 2 3 1
! OpExtension

=== vertex and fragment in one module
@vertex fn vs() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn fs() -> @location(0) vec4f { return vec4f(1); }
--- spirv
OpEntryPoint Vertex .* "vs"
OpEntryPoint Fragment .* "fs"

=== an override sets the workgroup size
override n = 1;
@compute @workgroup_size(n) fn main() {}
--- constants: n=4
--- spirv
LocalSize 4 1 1
! OpSpecConstant
