// The tabs of the output, in their order.

import { readLineComments, readLineDirectives, readOpLines } from "../source-map";
import { drawLayouts } from "./layouts";
import { listing } from "./listing";
import { drawReflection } from "./reflection";
import { drawSteps } from "./steps";
import type { View } from "./view";

const cursorHint = "The cursor's line in the shader is highlighted here.";

export const tabs: Record<string, View> = {
  Steps: {
    format: "steps",
    summary: "What each transform changed in the shader.",
    whenEmpty: "No transform ran.",
    draw: drawSteps,
  },
  WGSL: {
    format: "wgsl",
    summary: "The shader after all transforms.",
    whenEmpty: "The shader is empty.",
    draw: listing("wgsl"),
  },
  "SPIR-V": {
    format: "spirv",
    summary: `For Vulkan. ${cursorHint}`,
    draw: listing("spvasm", readOpLines),
  },
  MSL: {
    format: "msl",
    summary: `For Metal. ${cursorHint}`,
    draw: listing("metal", readLineDirectives),
  },
  HLSL: {
    format: "hlsl",
    summary: `For Direct3D. ${cursorHint}`,
    draw: listing("hlsl", readLineDirectives),
  },
  GLSL: {
    format: "glsl",
    summary: `For OpenGL. ${cursorHint}`,
    draw: listing("glsl", readLineDirectives),
  },
  IR: {
    format: "ir",
    summary: `What umber gives its writers. ${cursorHint}`,
    draw: listing("ir", readLineComments),
  },
  Reflection: {
    format: "json",
    summary: "What a host must bind and enable. The JSON has more.",
    whenEmpty: "The shader has no entry point.",
    draw: drawReflection,
  },
  Layouts: {
    format: "layouts",
    summary: "Where each byte of each struct goes.",
    whenEmpty: "The shader has no structs.",
    draw: drawLayouts,
  },
};
