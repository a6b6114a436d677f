// What each tab of the output is made of.

import type { Request, Result } from "../compiler";
import type { LineRange } from "../editors";

export interface Download {
  label: string;
  fileName: string;
  content: BlobPart;
}

export interface Drawing {
  nodes: HTMLElement[];
  /** What the Copy button copies. */
  text?: string;
  downloads?: Download[];
  /** Marks what these lines became. Returns the first marked node. */
  highlight?(lines: LineRange): HTMLElement | undefined;
}

export interface View {
  format: Request["format"];
  /** Tells a newcomer what the tab shows. */
  summary: string;
  /** Said when there are no nodes, and no error either. */
  whenEmpty?: string;
  /** `compileMarked` compiles again, with markers for the shader's lines. */
  draw(result: Result, compileMarked: () => Result): Drawing;
}
