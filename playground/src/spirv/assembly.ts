// Writes SPIR-V as the assembly that spirv-as reads, with names such as %v4float for ids.

import { type Instruction, decode, unquote } from "./decode";

type Spelled = string[];

function scalarName(base: string, width: string): string {
  return width === "32" ? base : base + width;
}

// What an instruction's result is called, from its operands.
const nameMakers: Record<string, (operands: Spelled) => string> = {
  OpTypeVoid: () => "void",
  OpTypeBool: () => "bool",
  OpTypeSampler: () => "sampler",
  OpTypeInt: ([width, signedness]) => scalarName(signedness === "1" ? "int" : "uint", width),
  OpTypeFloat: ([width]) => scalarName("float", width),
  OpTypeVector: ([component, count]) => `v${count}${component}`,
  OpTypeMatrix: ([column, count]) => `mat${count}${column}`,
  OpTypeArray: ([element, count]) => `arr_${element}_${count}`,
  OpTypeRuntimeArray: ([element]) => `runtimearr_${element}`,
  OpTypeStruct: () => "struct",
  OpTypeImage: ([, dimension]) => `image${dimension}`,
  OpTypePointer: ([storageClass, pointee]) => `ptr_${storageClass}_${pointee}`,
  OpTypeFunction: ([result]) => `fn_${result}`,
  OpConstantTrue: () => "true",
  OpConstantFalse: () => "false",
  OpConstant: ([type, value]) => `${type}_${value.replaceAll("-", "n")}`,
  OpConstantNull: ([type]) => `${type}_null`,
};

// The name that an instruction gives, and the id that gets it.
function nameFrom(instruction: Instruction, spelled: Spelled): [number, string] | undefined {
  const { name, result, operands } = instruction;
  if (name === "OpName") return [operands[0] as number, unquote(operands[1])];
  if (name === "OpEntryPoint") return [operands[1] as number, unquote(operands[2])];
  if (name === "OpDecorate" && operands[1] === "BuiltIn") {
    return [operands[0] as number, spelled[2]];
  }
  return name in nameMakers ? [result!, nameMakers[name](spelled)] : undefined;
}

function nameIds(instructions: Instruction[]): Map<number, string> {
  const longestName = 64; // Names of nested types would grow with their depth.
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const instruction of instructions) {
    const spelled = instruction.operands.map((operand) =>
      String(typeof operand === "number" ? (names.get(operand) ?? operand) : operand),
    );
    const [id, wish] = nameFrom(instruction, spelled) ?? [];
    if (!id || !wish || names.has(id)) continue;
    let name = wish.replace(/\W/gu, "_").replace(/^\d/, "_$&").slice(0, longestName);
    while (taken.has(name)) name += `_${id}`;
    taken.add(name);
    names.set(id, name);
  }
  return names;
}

/** One row for each instruction, after the header's. A string may hold line feeds of its own. */
export function disassemble(words: Uint32Array): string[] {
  const instructions = decode(words);
  const names = nameIds(instructions);
  const spell = (operand: number | string): string =>
    typeof operand === "number" ? `%${names.get(operand) ?? operand}` : operand;

  const rows = instructions.map(({ name, result, operands }) => {
    const target = result ? `${spell(result)} = ` : "";
    return target.padStart(15) + [name, ...operands.map(spell)].join(" ") + "\n";
  });
  const [, version, , bound] = words;
  return [
    "; SPIR-V\n",
    `; Version: ${version >> 16}.${(version >> 8) & 255}\n`,
    `; Bound: ${bound}\n`,
    ...rows,
  ];
}
