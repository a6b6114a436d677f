// Finds the line of the shader that each row of an output came from.
//
// The page shows the plain output, which does not say. So it also compiles with debug information,
// which gives the same code with markers between, and pairs the two row by row.

/** A row that is no marker. `line` is absent where the markers name none. */
interface CodeRow {
  index: number;
  line?: number;
}

export type MarkerReader = (rows: string[]) => CodeRow[];

/** Only functions are read, since debug information adds rows of other kinds before them. */
export const readOpLines: MarkerReader = (rows) => {
  const code: CodeRow[] = [];
  let line: number | undefined;
  rows.forEach((row, index) => {
    const [name, ...operands] = row.replace(/^\s*(%\w+ = )?/, "").split(/\s/, 4);
    if (!code.length && name !== "OpFunction") return;
    if (name === "OpLabel" || name === "OpFunctionEnd") line = undefined;
    const isNonSemantic = name === "OpExtInst" && operands[2].startsWith("Debug");
    if (name === "OpLine") line = Number(operands[1]);
    else if (!isNonSemantic) code.push({ index, line });
  });
  return code;
};

/**
 * As in C, a directive numbers the next row, and the count goes on from there. Directives stand only
 * before functions and statements, so the count is wrong for closing braces and continued rows. It is
 * also wrong in the last function, which umber writes to call the entry point.
 */
export const readLineDirectives: MarkerReader = (rows) => {
  const countedRows = rows.lastIndexOf("}\n", rows.lastIndexOf("}\n") - 1);
  let next: number | undefined;
  let line: number | undefined;
  return rows.flatMap((row, index) => {
    const directive = /^#line (\d+)/.exec(row);
    if (directive) {
      next = Number(directive[1]);
      return [];
    }
    const isContinued = index > 0 && /[(,]\n$/.test(rows[index - 1]);
    if (!isContinued) line = next;
    if (next !== undefined && index < countedRows) next++;
    const isOnlyPunctuation = /^[\s{};]*(else {\s*)?$/.test(row);
    return { index, line: isOnlyPunctuation ? undefined : line };
  });
};

export const readLineComments: MarkerReader = (rows) =>
  rows.map((row, index) => {
    const comment = / \/\/ line (\d+)\n$/.exec(row);
    return { index, line: comment ? Number(comment[1]) : undefined };
  });

/** Maps the indices of shown rows to lines. It is empty if the two outputs do not pair up. */
export function mapRows(
  read: MarkerReader,
  shown: string[],
  marked: string[],
): Map<number, number> {
  const [shownCode, markedCode] = [read(shown), read(marked)];
  const lines = new Map<number, number>();
  if (shownCode.length !== markedCode.length) return lines;
  markedCode.forEach(({ line }, at) => line && lines.set(shownCode[at].index, line));
  return lines;
}
