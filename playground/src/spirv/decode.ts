// Splits SPIR-V into instructions, and spells their operands. It reads umber's output, and so takes
// the module to be valid. What is newer than the grammar is spelled `!WORD`, as spirv-as takes it.

import {
  type Operand,
  type OperandKind,
  extendedSets,
  instructionForms,
  operandKinds,
} from "./grammar";

export interface Instruction {
  name: string;
  result?: number;
  /** A number is an id, and a string is anything else, as it is written. The result is left out. */
  operands: (number | string)[];
}

export const headerWords = 5;

function halfValue(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const significand = (bits & 1023) + (exponent ? 1024 : 0);
  const size = exponent === 31 ? Infinity : significand * 2 ** (Math.max(exponent, 1) - 25);
  return bits & 0x8000 ? -size : size;
}

// With the fewest digits that give the same f32.
function spellFloat(bits: number, width: string): string {
  const value = width === "16" ? halfValue(bits) : new Float32Array(Uint32Array.of(bits).buffer)[0];
  if (!Number.isFinite(value)) return `!${bits}`;
  if (Object.is(value, -0)) return "-0";
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}

class InstructionReader {
  readonly instruction: Instruction = { name: "", operands: [] };
  private at = 1;

  constructor(
    private readonly words: Uint32Array,
    private readonly definitions: Map<number, Instruction>,
  ) {
    const form = instructionForms.get(words[0] & 0xffff);
    this.instruction.name = form?.opname ?? `!${words[0]}`;
    this.readAll(form?.operands ?? []);
    while (this.hasMore) this.add(`!${this.next()}`);
  }

  private get hasMore(): boolean {
    return this.at < this.words.length;
  }

  private next(): number {
    return this.words[this.at++];
  }

  private add(operand: number | string): void {
    this.instruction.operands.push(operand);
  }

  private definitionOf(operandIndex: number): Instruction {
    return this.definitions.get(this.instruction.operands[operandIndex] as number)!;
  }

  private readAll(operands: Operand[]): void {
    for (const { kind, quantifier } of operands) {
      while (this.hasMore) {
        this.read(operandKinds.get(kind)!);
        if (quantifier !== "*") break;
      }
    }
  }

  private read(kind: OperandKind): void {
    if (kind.kind === "IdResult") this.instruction.result = this.next();
    else if (kind.kind === "PairLiteralIntegerIdRef") this.readCase();
    else if (kind.category === "Id") this.add(this.next());
    else if (kind.category === "Literal") this.add(this.readLiteral(kind.kind));
    else if (kind.category === "Composite") this.readAll(kind.bases!.map((kind) => ({ kind })));
    else this.readEnum(kind);
  }

  // The value has the type of the switch's selector.
  private readCase(): void {
    const selectorType = this.definitionOf(0).operands[0] as number;
    this.add(this.readNumber(this.definitions.get(selectorType)!));
    this.add(this.next());
  }

  private readLiteral(kind: string): string {
    if (kind === "LiteralString") return this.readString();
    if (kind === "LiteralContextDependentNumber") return this.readNumber(this.definitionOf(0));
    const word = this.next();
    if (kind !== "LiteralExtInstInteger") return String(word);
    const set = unquote(this.definitionOf(1).operands[0]);
    return extendedSets.get(set)?.get(word)?.opname ?? String(word);
  }

  private readNumber(type: Instruction): string {
    const [width, signedness] = type.operands as string[];
    if (type.name === "OpTypeFloat") return spellFloat(this.next(), width);
    let bits = BigInt(this.next());
    if (width === "64") bits |= BigInt(this.next()) << 32n;
    return String(signedness === "1" ? BigInt.asIntN(Number(width), bits) : bits);
  }

  private readString(): string {
    const bytes = new Uint8Array(this.words.slice(this.at).buffer);
    const length = bytes.indexOf(0);
    this.at += Math.floor(length / 4) + 1;
    const text = new TextDecoder().decode(bytes.subarray(0, length));
    return `"${text.replace(/["\\]/g, "\\$&")}"`;
  }

  // Each enumerant may bring operands of its own.
  private readEnum({ category, enumerants }: OperandKind): void {
    const word = this.next();
    const bits = Array.from({ length: 32 }, (_, bit) => 2 ** bit).filter((bit) => word & bit);
    const values = category === "BitEnum" && word ? bits : [word];
    const known = values.flatMap(
      (wanted) => enumerants!.find(({ value }) => Number(value) === wanted) ?? [],
    );
    if (known.length < values.length) return this.add(`!${word}`);
    this.add(known.map(({ enumerant }) => enumerant).join("|"));
    this.readAll(known.flatMap(({ parameters }) => parameters ?? []));
  }
}

export function unquote(operand: number | string): string {
  return String(operand).slice(1, -1);
}

export function decode(words: Uint32Array): Instruction[] {
  const instructions: Instruction[] = [];
  const definitions = new Map<number, Instruction>();
  for (let at = headerWords; at < words.length; at += words[at] >>> 16) {
    const own = words.subarray(at, at + (words[at] >>> 16));
    const { instruction } = new InstructionReader(own, definitions);
    if (instruction.result) definitions.set(instruction.result, instruction);
    instructions.push(instruction);
  }
  return instructions;
}
