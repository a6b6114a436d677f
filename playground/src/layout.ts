// Cuts a type into runs of bytes, so that each byte is in exactly one.

import type { Type } from "./compiler";

export interface Run {
  /** A "repeat" stands for bytes whose layout is shown elsewhere. */
  kind: "data" | "padding" | "repeat";
  path: string;
  description: string;
  offset: number;
  size: number;
}

const longestSpelledOut = 4; // Elements of an array. A matrix has no more columns than this.
const mostRuns = 256; // Nesting can double the count at each level.

export class Layouts {
  private readonly types = new Map<string, Type>();
  private readonly dataSizes = new Map<Type, number>();

  constructor(types: Type[]) {
    for (const type of types) if (!this.types.has(type.name)) this.types.set(type.name, type);
  }

  /** Every struct, and every array with padding that is not part of another type. */
  get shownTypes(): Type[] {
    const all = [...this.types.values()];
    const parts = new Set(
      all.flatMap((type) => [type.elements?.type, ...type.members.map((member) => member.type)]),
    );
    const isLoneArray = (type: Type): boolean =>
      type.name.startsWith("array<") && !parts.has(type.name);
    return all.filter((type) => type.members.length || (isLoneArray(type) && this.padding(type)));
  }

  /** In bytes, at every depth. */
  padding(type: Type): number {
    return type.size - this.dataSize(type);
  }

  runsOf(type: Type): Run[] {
    const runs: Run[] = [];
    this.addParts(runs, type, "", 0);
    return runs;
  }

  private named(name: string): Type {
    return this.types.get(name)!;
  }

  private dataSize(type: Type): number {
    if (!this.dataSizes.has(type)) this.dataSizes.set(type, this.measureData(type));
    return this.dataSizes.get(type)!;
  }

  private measureData({ members, elements, size }: Type): number {
    if (elements) return (elements.count || 1) * this.dataSize(this.named(elements.type));
    if (!members.length) return size;
    return members.reduce((sum, member) => sum + this.dataSize(this.named(member.type)), 0);
  }

  private addValue(runs: Run[], type: Type, path: string, offset: number): void {
    const whole = { path, offset, size: type.size };
    const hasParts = type.members.length || this.padding(type);
    const rest = type.isRuntimeSized ? ", shown with one element" : "";
    if (!hasParts) runs.push({ ...whole, kind: "data", description: type.name + rest });
    else if (runs.length < mostRuns) this.addParts(runs, type, path, offset);
    else runs.push({ ...whole, kind: "repeat", description: `${type.name}, with its padding` });
  }

  private addParts(runs: Run[], type: Type, path: string, start: number): void {
    if (type.elements) return this.addElements(runs, type, path, start);
    for (const { name, type: memberType, offset } of type.members) {
      padUpTo(runs, start + offset);
      this.addValue(runs, this.named(memberType), path ? `${path}.${name}` : name, start + offset);
    }
    padUpTo(runs, start + type.size);
  }

  private addElements(runs: Run[], type: Type, path: string, start: number): void {
    const { count, stride, type: elementType } = type.elements!;
    const shown = count > 0 && count <= longestSpelledOut ? count : 1;
    for (let i = 0; i < shown; i++) {
      this.addValue(runs, this.named(elementType), `${path}[${i}]`, start + i * stride);
      padUpTo(runs, start + (i + 1) * stride);
    }
    if (count <= shown) return;
    runs.push({
      kind: "repeat",
      path: `${path}[1 to ${count - 1}]`,
      description: `each as ${path}[0], every ${stride} bytes`,
      offset: start + stride,
      size: (count - 1) * stride,
    });
  }
}

function padUpTo(runs: Run[], end: number): void {
  const last = runs.at(-1);
  const offset = last ? last.offset + last.size : 0;
  if (end <= offset) return;
  runs.push({ kind: "padding", path: "padding", description: "", offset, size: end - offset });
}
