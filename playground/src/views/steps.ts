// What each transform changed, as a diff in which long unchanged stretches are folded.

import { type Change, diffLines } from "diff";
import type { Result, Step } from "../compiler";
import { element, splitLines } from "../dom";
import type { Drawing } from "./view";

const contextLines = 3;
const shortestFold = 4;
// Past this many changed lines a diff takes seconds, and the whole text is shown as replaced.
const maxEditLength = 4000;

function changesBetween(before: string, after: string): Change[] {
  return (
    diffLines(before, after, { maxEditLength }) ?? [
      { value: before, removed: true, added: false, count: 0 },
      { value: after, removed: false, added: true, count: 0 },
    ]
  );
}

function unchangedView(text: string, isFirst: boolean, isLast: boolean): HTMLElement[] {
  const lines = splitLines(text);
  const part = (from: number, to?: number): HTMLElement =>
    element("span", "", lines.slice(from, to).join(""));
  const start = isFirst ? 0 : contextLines;
  const end = lines.length - (isLast ? 0 : contextLines);
  if (end - start < shortestFold) return [part(0)];

  const summary = element("summary", "", `${end - start} unchanged lines`);
  return [part(0, start), element("details", "fold", [summary, part(start, end)]), part(end)];
}

function stepView(before: Step, after: Step): HTMLElement {
  const changes = changesBetween(before.wgsl, after.wgsl);
  const parts = changes.flatMap(({ added, removed, value }, index) =>
    added || removed
      ? element(added ? "ins" : "del", "", value)
      : unchangedView(value, index === 0, index === changes.length - 1),
  );
  const diff = element("div", after.name === "minify" ? "diff wrapped" : "diff", parts);
  const step = element("details", "step", [element("summary", "", after.name), diff]);
  step.open = true;
  return step;
}

export function drawSteps({ steps, text, isMinified }: Result): Drawing {
  // Minifying is no transform but a way of printing, so the library does not list it.
  const all = isMinified && text ? [...steps, { name: "minify", wgsl: text }] : steps;
  const nodes: HTMLElement[] = [];
  const idle: string[] = [];
  all.slice(1).forEach((step, previous) => {
    if (step.wgsl === all[previous].wgsl) idle.push(step.name);
    else nodes.push(stepView(all[previous], step));
  });
  if (idle.length) nodes.push(element("p", "aside", `Changed nothing: ${idle.join(", ")}.`));
  return { nodes };
}
