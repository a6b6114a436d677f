// Calls umber. docs/schemas/reflection.schema.json describes the reflection in full.

export interface Sources {
  shader: string;
  pipeline: string;
}

export interface Diagnostic {
  severity: "error" | "warning" | "info";
  message: string;
  file: keyof Sources | null;
  range: { line: number; column: number; utf16Offset: number; utf16Length: number } | null;
  notes: { kind: string; message: string }[];
}

export interface Step {
  name: string;
  wgsl: string;
}
export interface Member {
  name: string;
  type: string;
  offset: number;
  size: number;
}
export interface Struct {
  name: string;
  size: number;
  alignment: number;
  members: Member[];
}
export interface StageValue {
  name: string | null;
  type: string;
  builtin?: string;
  location?: number;
}
export interface Binding {
  name: string;
  group: number;
  binding: number;
  original: { group: number; binding: number };
  descriptorType: string | null;
  reads: boolean;
  writes: boolean;
  role?: string;
}
export interface EntryPoint {
  name: string;
  stage: string;
  workgroupSize?: (number | null)[];
  bindings: Binding[];
  inputs: StageValue[];
  outputs: StageValue[];
  vulkanFeatures: string[] | null;
  overrides: { name: string; type: string; default: number | boolean | null }[];
}
export interface Reflection {
  entryPoints: EntryPoint[];
  structs: Struct[];
}

export interface Result {
  diagnostics: Diagnostic[];
  steps: Step[];
  spirv?: number[];
  reflection?: Reflection;
}

interface Wasm {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _playground_compile(wgsl: number, wgslLength: number, json: number, jsonLength: number): number;
}

declare function loadUmber(): Promise<Wasm>;
const wasm = await loadUmber();

function copyIn(text: string): [address: number, length: number] {
  const bytes = new TextEncoder().encode(text);
  const address = wasm._malloc(bytes.length + 1);
  wasm.HEAPU8.set(bytes, address);
  return [address, bytes.length];
}

export function compile(sources: Sources): Result {
  const shader = copyIn(sources.shader);
  const pipeline = copyIn(sources.pipeline.trim() ? sources.pipeline : "{}");
  const address = wasm._playground_compile(...shader, ...pipeline);
  const result: Result = JSON.parse(wasm.UTF8ToString(address));
  for (const block of [shader[0], pipeline[0], address]) wasm._free(block);
  return result;
}
