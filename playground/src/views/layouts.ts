// Each struct as a bar whose parts are as wide as their bytes, and the same parts as a table.

import type { Result, Type } from "../compiler";
import { element, tableRow } from "../dom";
import { Layouts, type Run } from "../layout";
import type { Drawing } from "./view";

function barPart({ kind, path, offset, size }: Run): HTMLElement {
  const part = element("div", kind, kind === "padding" ? "" : path);
  part.style.flexGrow = String(size);
  part.title = `${path}: ${size} bytes at ${offset}`;
  return part;
}

function typeView(layouts: Layouts, type: Type): HTMLElement {
  const runs = layouts.runsOf(type);
  const size = `${type.size} bytes${type.isRuntimeSized ? " with one element" : ""}`;
  const facts = `${size}, of which ${layouts.padding(type)} are padding. Aligned to ${type.alignment}.`;
  const bar = element("div", "bar", runs.map(barPart));
  bar.ariaHidden = "true"; // The table says the same.
  const rows = runs.map((run) =>
    tableRow("td", [run.offset, run.size, run.path, run.description], run.kind),
  );
  return element("section", "layout", [
    element("h3", "", type.name),
    element("p", "aside", facts),
    bar,
    element("table", "", [tableRow("th", ["Offset", "Size", "Part", "Type"]), ...rows]),
  ]);
}

export function drawLayouts({ types }: Result): Drawing {
  const layouts = new Layouts(types);
  return { nodes: layouts.shownTypes.map((type) => typeView(layouts, type)) };
}
