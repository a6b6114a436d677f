// SPIRV-Headers' description of the instructions, indexed by number.

import glsl from "spirv-headers/extinst.glsl.std.450.grammar.json";
import debugInfo from "spirv-headers/extinst.nonsemantic.shader.debuginfo.100.grammar.json";
import core from "spirv-headers/spirv.core.grammar.json";

export interface Operand {
  kind: string;
  quantifier?: "?" | "*";
}

interface InstructionForm {
  opname: string;
  opcode: number;
  operands?: Operand[];
}

export interface OperandKind {
  kind: string;
  category: "Id" | "Literal" | "Composite" | "ValueEnum" | "BitEnum";
  bases?: string[];
  enumerants?: { enumerant: string; value: number | string; parameters?: Operand[] }[];
}

export interface Grammar {
  instructions: InstructionForm[];
  operand_kinds: OperandKind[];
}

// Where a number has several names, the first is the usual one.
function byOpcode({ instructions }: Grammar): Map<number, InstructionForm> {
  return new Map(instructions.map((form) => [form.opcode, form] as const).reverse());
}

export const instructionForms = byOpcode(core);
export const operandKinds = new Map(core.operand_kinds.map((kind) => [kind.kind, kind]));
export const extendedSets = new Map([
  ["GLSL.std.450", byOpcode(glsl)],
  ["NonSemantic.Shader.DebugInfo.100", byOpcode(debugInfo)],
]);
