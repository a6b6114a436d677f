The block of host values. test/transform/ checks the places that reflection gives.

=== two transforms share the block, in a free uniform
@group(0) @binding(3) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @builtin(frag_depth) f32 { return f32(textureDimensions(texels)); }
--- pipeline
{"clampFragDepth": "hostValues", "texelBuffers": {"mode": "storage-buffer", "lengths": "hostValues"}}
--- wgsl
@group(0) @binding(5) var<uniform> host_values: array<vec4u, 1>;
@group(0) @binding(3) var<storage, read> texels: array<u32>;

fn texels_length() -> u32 {
  return min(host_values[0].x, arrayLength(&texels));
}

@fragment fn main() -> @builtin(frag_depth) f32 {
  return clamp(
    f32(texels_length()), bitcast<f32>(host_values[0].y), bitcast<f32>(host_values[0].z),
  );
}

=== the block's binding is taken
@group(0) @binding(0) var<uniform> depth: f32;
@fragment fn main() -> @builtin(frag_depth) f32 { return depth; }
--- pipeline: {"clampFragDepth": "hostValues", "hostValues": {"group": 0, "binding": 0}}
--- diagnostics
test.wgsl:1:36: error: the block of host values cannot go at '@group(0) @binding(0)', which is taken by 'depth'
    1 | @group(0) @binding(0) var<uniform> depth: f32;
      |                                    ^^^^^

=== no binding is free
@group(0) @binding(4294967295u) var<uniform> depth: f32;
@fragment fn main() -> @builtin(frag_depth) f32 { return depth; }
--- pipeline: {"clampFragDepth": "hostValues"}
--- diagnostics
test.wgsl: error: group 0 has no free binding after its last
      = help: give 'hostValues', 'immediates' or 'colorInputs' a place

=== the depth range overlaps a table
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @builtin(frag_depth) f32 { return f32(textureDimensions(texels)); }
--- pipeline
{"clampFragDepth": {"immediateOffset": 0},
 "texelBuffers": {"mode": "storage-buffer", "lengths": {"immediateOffset": 4}}}
--- diagnostics
test.wgsl:1:27: error: the depth range, at byte 4 of the immediate block, would overlap the texel buffer lengths
    1 | @group(0) @binding(0) var texels: texel_buffer<r32float, read>;
      |                           ^^^^^^

=== a member that the user calls unused is still the user's
struct Own { unused: f32 }
var<immediate> own: Own;
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @builtin(frag_depth) f32 { return own.unused * f32(textureDimensions(texels)); }
--- pipeline
{"clampFragDepth": "hostValues", "texelBuffers": {"mode": "storage-buffer", "lengths": "hostValues"},
 "hostValues": {"immediateOffset": 8}}
--- wgsl
struct Own {
  unused: f32,
}

struct Immediates {
  @size(8) own: Own,
  texel_lengths_0: u32,
  min_depth: f32,
  max_depth: f32,
}

var<immediate> own: Immediates;
@group(0) @binding(0) var<storage, read> texels: array<u32>;

fn texels_length() -> u32 {
  return min(own.texel_lengths_0, arrayLength(&texels));
}

@fragment fn main() -> @builtin(frag_depth) f32 {
  return clamp(own.own.unused * f32(texels_length()), own.min_depth, own.max_depth);
}
