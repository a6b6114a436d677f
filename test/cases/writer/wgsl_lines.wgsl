Where the WGSL writer breaks lines.

=== a line may have 100 columns, and no more
fn f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: f32, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb: f32) {
  let cde = max(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb);
  let cdef = max(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb);
}
--- wgsl
fn f(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: f32, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb: f32) {
  let cde = max(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb);
  let cdef =
      max(aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb);
}

=== long lines
struct Surface { position: vec3f, normal: vec3f, roughness: f32, metalness: f32, occlusion: f32 }
const weights = array(0.0044, 0.0115, 0.0257, 0.0488, 0.0799, 0.1133, 0.1394, 0.1494, -0.1394, 0.1133, 0.0799, 0.0488, 0.0257, 0.0115, 0.0044);
fn shade(surface: Surface, light_direction: vec3f, view_direction: vec3f, light_color: vec3f) -> vec3f {
  let halfway_between_light_and_view = normalize(light_direction + view_direction) * surface.occlusion;
  let lit = light_color * max(dot(surface.normal, light_direction), 0.0) + light_color * pow(surface.roughness, 2.0) + view_direction * surface.metalness;
  let copy = Surface(surface.position + light_direction, normalize(surface.normal + view_direction), surface.roughness, surface.metalness, 1);
  let unit = normalize(vec3(surface.roughness * surface.roughness, surface.metalness * surface.metalness, 1.0));
  if surface.roughness > 0.5 && surface.metalness < 0.25 && dot(light_direction, view_direction) > 0.125 { return lit; }
  for (var index_of_the_weight = 0; index_of_the_weight < 15 && surface.occlusion > 0; index_of_the_weight++) {}
  return unit * weights[u32(surface.roughness * 4) + u32(surface.metalness * 4) + u32(surface.occlusion * 4) + 1]; // A comment does not count.
}
--- wgsl
struct Surface {
  position: vec3f,
  normal: vec3f,
  roughness: f32,
  metalness: f32,
  occlusion: f32,
}

const weights = array(
  0.0044, 0.0115, 0.0257, 0.0488, 0.0799, 0.1133, 0.1394, 0.1494, -0.1394, 0.1133, 0.0799, 0.0488,
  0.0257, 0.0115, 0.0044,
);

fn shade(
  surface: Surface, light_direction: vec3f, view_direction: vec3f, light_color: vec3f,
) -> vec3f {
  let halfway_between_light_and_view =
      normalize(light_direction + view_direction) * surface.occlusion;
  let lit = light_color * max(dot(surface.normal, light_direction), 0.0) +
      light_color * pow(surface.roughness, 2.0) + view_direction * surface.metalness;
  let copy = Surface(
    surface.position + light_direction,
    normalize(surface.normal + view_direction),
    surface.roughness,
    surface.metalness,
    1,
  );
  let unit = normalize(vec3(
    surface.roughness * surface.roughness, surface.metalness * surface.metalness, 1.0,
  ));
  if surface.roughness > 0.5 && surface.metalness < 0.25 &&
      dot(light_direction, view_direction) > 0.125 {
    return lit;
  }
  for (var index_of_the_weight = 0; index_of_the_weight < 15 && surface.occlusion > 0;
      index_of_the_weight++) {}
  return unit *
      weights[
        u32(surface.roughness * 4) + u32(surface.metalness * 4) + u32(surface.occlusion * 4) + 1
      ]; // A comment does not count.
}

=== the author's breaks stay
@group(0) @binding(0)
var<uniform> u: vec2f;
const m = mat2x2(1, 0,
                 0, 1);
@vertex
fn f(
    @location(0) a: f32,
    @location(1) b: f32) -> @builtin(position) vec4f
{
    let c = a
        + b;
    let d =
        c * u.x;
    if (d > 0) {
        return vec4(m[0], 0, 1);
    }
    else {
        return normalize(vec4(
            a, b, c, d
        ));
    }
}
--- wgsl
@group(0) @binding(0)
var<uniform> u: vec2f;
const m = mat2x2(
  1, 0,
  0, 1,
);

@vertex
fn f(
  @location(0) a: f32,
  @location(1) b: f32,
) -> @builtin(position) vec4f {
  let c = a
      + b;
  let d =
      c * u.x;
  if (d > 0) {
    return vec4(m[0], 0, 1);
  } else {
    return normalize(vec4(
      a, b, c, d,
    ));
  }
}
