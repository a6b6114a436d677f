// An output as text, in which the rows that came from the cursor's line are highlighted.

import type { Result } from "../compiler";
import { element, splitLines } from "../dom";
import { type MarkerReader, mapRows } from "../source-map";
import { disassemble } from "../spirv/assembly";
import type { Download, Drawing, View } from "./view";

function rowsOf({ spirv, text }: Result): string[] {
  return spirv ? disassemble(Uint32Array.from(spirv)) : splitLines(text ?? "");
}

function downloadsOf({ spirv }: Result, text: string, extension: string): Download[] {
  const files: [string, BlobPart][] = [[extension, text]];
  if (spirv) files.push(["spv", Uint32Array.from(spirv)]);
  return files.map(([extension, content]) => ({
    label: `Download .${extension}`,
    fileName: `shader.${extension}`,
    content,
  }));
}

function highlighter(nodes: HTMLElement[], lines: Map<number, number>): Drawing["highlight"] {
  return ({ first, last }) => {
    const marked: HTMLElement[] = [];
    for (const [index, line] of lines) {
      const isMarked = line >= first && line <= last;
      if (nodes[index].classList.toggle("highlight", isMarked)) marked.push(nodes[index]);
    }
    return marked.at(0);
  };
}

export function listing(extension: string, readMarkers?: MarkerReader): View["draw"] {
  return (result, compileMarked) => {
    const rows = rowsOf(result);
    if (!rows.length) return { nodes: [] };
    const text = rows.join("");
    const nodes = rows.map((row) => element("span", "", row));
    const lines = readMarkers && mapRows(readMarkers, rows, rowsOf(compileMarked()));
    return {
      nodes: [element("pre", result.isMinified && extension === "wgsl" ? "wrapped" : "", nodes)],
      text,
      downloads: downloadsOf(result, text, extension),
      highlight: lines && highlighter(nodes, lines),
    };
  };
}
