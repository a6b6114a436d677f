// A lit, textured ball, with fog or without.

public import package::lighting::lighting;
public import package::view::view;
import package::{lighting::light_on, view::project};

struct Ball {
  center: vec3f,
  radius: f32,
}

@group(2) @binding(0) var<uniform> ball: Ball;
@group(2) @binding(1) var paint: texture_2d<f32>;
@group(2) @binding(2) var nearest: sampler;

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
  @location(1) uv: vec2f,
  @if(fog) @location(2) distance: f32,
}

@vertex
fn place(@location(0) normal: vec3f, @location(1) uv: vec2f) -> Surface {
  let position = ball.center + ball.radius * normal;
  var surface: Surface;
  surface.position = project(position);
  surface.normal = normal;
  surface.uv = uv;
  @if(fog) surface.distance = length(position);
  return surface;
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  var color = textureSample(paint, nearest, surface.uv).rgb * light_on(normalize(surface.normal));
  @if(fog) color = mix(color, view.fog_color, saturate(surface.distance / view.fog_end));
  return vec4f(color, 1);
}
