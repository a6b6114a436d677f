// Loads umber's WebAssembly, and calls bridge.c.

export interface Sources {
  shader: string;
  pipeline: string;
}

export function sameSources(a: Sources, b: Sources): boolean {
  return a.shader === b.shader && a.pipeline === b.pipeline;
}

export interface Request {
  format: "steps" | "wgsl" | "spirv" | "ir" | "msl" | "hlsl" | "glsl" | "json" | "layouts";
  /** For a language that holds one entry point, if the pipeline names none. */
  entryPoint: string;
  /** Have the output say which line of the shader each part came from. */
  marksLines: boolean;
}

/** `from` and `to` are offsets in UTF-16 units, as the editors count. */
export interface Place {
  source: keyof Sources;
  line: number;
  column: number;
  from: number;
  to: number;
}

export interface Diagnostic {
  severity: "error" | "warning" | "info";
  message: string;
  place: Place | null;
  notes: { kind: "note" | "help"; message: string; place: Place | null }[];
}

export interface Step {
  name: string;
  wgsl: string;
}

/** Types refer to each other by name. A runtime-sized array's size is that of one element. */
export interface Type {
  name: string;
  size: number;
  alignment: number;
  isRuntimeSized: boolean;
  members: { name: string; type: string; offset: number }[];
  /** A vector's components, a matrix's columns or an array's elements. */
  elements?: { type: string; count: number; stride: number };
}

export interface Result {
  diagnostics: Diagnostic[];
  entryPoints: string[];
  /** Present if the request chose the entry point, rather than the pipeline. */
  chosenEntryPoint?: string;
  isMinified?: boolean;
  /** For "steps". After an error, those that succeeded. */
  steps: Step[];
  /** For "layouts": those that the shader declares, then those that the pipeline uses. */
  types: Type[];
  spirv?: number[];
  /** Any other output. For "steps" it is the printed WGSL. */
  text?: string;
}

export type Compile = (sources: Sources, request: Request) => Result;

interface Wasm {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _playground_compile(...addressesAndLengths: number[]): number;
}

declare function loadUmber(): Promise<Wasm>; // From compiler.js, which Emscripten writes.

function checkAddress(address: number): number {
  if (!address) throw new Error("out of memory");
  return address;
}

function copyIn(wasm: Wasm, text: string): [address: number, length: number] {
  const bytes = new TextEncoder().encode(text);
  const address = checkAddress(wasm._malloc(bytes.length + 1));
  wasm.HEAPU8.set(bytes, address);
  return [address, bytes.length];
}

export async function loadCompiler(): Promise<Compile> {
  const wasm = await loadUmber();
  return ({ shader, pipeline }, request) => {
    const texts = [shader, pipeline.trim() ? pipeline : "{}", JSON.stringify(request)];
    const blocks = texts.map((text) => copyIn(wasm, text));
    const answer = checkAddress(wasm._playground_compile(...blocks.flat()));
    const result: Result = JSON.parse(wasm.UTF8ToString(answer));
    for (const [address] of blocks) wasm._free(address);
    wasm._free(answer);
    return result;
  };
}
