Binding arrays of texel buffers, emulated. test/gpu/cases/transforms/texel_arrays.shader_test runs them.

=== as textures, an element becomes its index
override count = 2;
alias Texels = texel_buffer<r32uint, read>;
@group(0) @binding(0) var all: binding_array<Texels, count>;
fn size(texels: Texels) -> u32 { return textureDimensions(texels); }
@fragment fn main(@builtin(sample_index) i: u32) { let one: Texels = all[i]; _ = size(one); }
--- pipeline: {"texelBuffers": {"mode": "texture-2d"}}
--- wgsl
@group(0) @binding(0) var all: binding_array<texture_storage_2d<r32uint, read>, 2>;

fn all_length(element: u32) -> u32 {
  return textureDimensions(all[element]).x * textureDimensions(all[element]).y;
}

fn all_element(index: u32) -> u32 {
  _ = all;
  return min(index, 1);
}

fn size(texels: u32) -> u32 {
  return all_length(texels);
}

@fragment fn main(@builtin(sample_index) i: u32) {
  let one: u32 = all_element(i);
  _ = size(one);
}

=== an index that differs between invocations stays marked
@group(0) @binding(0) var all: binding_array<texel_buffer<r32uint, read>, 2>;
@fragment fn main(@builtin(sample_index) i: u32) { _ = textureLoad(all[i], 0); }
--- pipeline: {"texelBuffers": {"mode": "texture-2d"}}
--- spirv
NonUniform

=== as storage buffers, each element has a binding, even if it is only named
@group(0) @binding(4) var all: binding_array<texel_buffer<r32uint, read>, 2>;
@fragment fn main() { _ = all; }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- wgsl
@group(0) @binding(4) var<storage, read> all_0: array<u32>;
@group(0) @binding(5) var<storage, read> all_1: array<u32>;

fn all_element(index: u32) -> u32 {
  _ = &all_0;
  _ = &all_1;
  return min(index, 1);
}

@fragment fn main() {
  _ = all_element(0);
}

=== an element's binding is taken
@group(0) @binding(0) var all: binding_array<texel_buffer<r32uint, read>, 2>;
@group(0) @binding(1) var<uniform> i: u32;
@fragment fn main() { _ = textureLoad(all[i], 0); }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- diagnostics
test.wgsl:2:36: error: element 1 of 'all' cannot go at '@group(0) @binding(1)', which is taken by 'i'
    2 | @group(0) @binding(1) var<uniform> i: u32;
      |                                    ^
      = help: as storage buffers, an array's elements take consecutive bindings

=== an array with no count can be textures
enable umber_unsized_binding_array;
@group(0) @binding(0) var all: binding_array<texel_buffer<r32uint, read>>;
@fragment fn main() { _ = textureLoad(all[3], 0); }
--- pipeline: {"texelBuffers": {"mode": "texture-2d"}}
--- spirv
OpTypeRuntimeArray

=== but not storage buffers
enable umber_unsized_binding_array;
@group(0) @binding(0) var all: binding_array<texel_buffer<r32uint, read>>;
@fragment fn main() { _ = textureLoad(all[3], 0); }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- diagnostics
test.wgsl:2:27: error: to be emulated as storage buffers, 'all' needs a count of at most 1024
    2 | @group(0) @binding(0) var all: binding_array<texel_buffer<r32uint, read>>;
      |                           ^^^

=== elements past the last binding number
@group(0) @binding(4294967295u) var all: binding_array<texel_buffer<r32uint, read>, 2>;
@fragment fn main() { _ = all; }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- diagnostics
test.wgsl:1:37: error: the elements of 'all' would pass the last binding number
    1 | @group(0) @binding(4294967295u) var all: binding_array<texel_buffer<r32uint, read>, 2>;
      |                                     ^^^
