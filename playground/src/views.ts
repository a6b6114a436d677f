// Draws results. All text goes in as text nodes, so nothing from a shader is ever markup.

import { diffLines } from "diff";
import type { Diagnostic, EntryPoint, Result, StageValue, Step, Struct } from "./compiler";
import { describe } from "./editor";

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function table(caption: string, head: string[], rows: unknown[][]): HTMLElement[] {
  const row = (tag: string, cells: unknown[]): HTMLElement =>
    element("tr", "", ...cells.map((cell) => element(tag, "", String(cell ?? ""))));
  const body = rows.map((cells) => row("td", cells));
  return rows.length
    ? [element("table", "", element("caption", "", caption), row("th", head), ...body)]
    : [];
}

export function messageView(diagnostic: Diagnostic): HTMLElement {
  const { file, range, severity } = diagnostic;
  const place = range ? `${file}:${range.line}:${range.column}` : (file ?? "umber");
  return element("pre", severity, `${place}: ${severity}: ${describe(diagnostic)}`);
}

function stepView(before: Step, after: Step): HTMLElement {
  if (before.wgsl === after.wgsl) return element("p", "idle", `${after.name}: nothing to do`);
  const changes = diffLines(before.wgsl, after.wgsl).map(({ added, removed, value }) =>
    element(added ? "ins" : removed ? "del" : "span", "", value),
  );
  const details = element(
    "details",
    "",
    element("summary", "", after.name),
    element("pre", "", ...changes),
  );
  details.toggleAttribute("open");
  return details;
}

function entryPointView(entry: EntryPoint): HTMLElement[] {
  const values = (caption: string, list: StageValue[]): HTMLElement[] =>
    table(
      caption,
      ["Name", "Type", "Location or builtin"],
      list.map((v) => [v.name, v.type, v.builtin ?? v.location]),
    );
  const bindings = entry.bindings.map((b) => [
    b.name,
    `${b.group}, ${b.binding}`,
    `${b.original.group}, ${b.original.binding}`,
    b.descriptorType?.replace("VK_DESCRIPTOR_TYPE_", ""),
    [b.reads && "reads", b.writes && "writes"].filter(Boolean).join(", "),
    b.role,
  ]);
  const size = entry.workgroupSize ? `, ${entry.workgroupSize.join(" × ")}` : "";
  return [
    element("h3", "", `${entry.name} (${entry.stage}${size})`),
    ...table("Bindings", ["Name", "Place", "Was", "Descriptor", "Use", "Role"], bindings),
    ...values("Inputs", entry.inputs),
    ...values("Outputs", entry.outputs),
    ...table(
      "Overrides",
      ["Name", "Type", "Default"],
      entry.overrides.map((o) => [o.name, o.type, o.default]),
    ),
    ...table(
      "Vulkan features",
      ["Name"],
      (entry.vulkanFeatures ?? []).map((name) => [name]),
    ),
  ];
}

// A bar whose parts are as wide as their bytes, and the same parts as a table.
function structView(struct: Struct): HTMLElement[] {
  const parts = struct.members.flatMap((member, index) => {
    const offset = member.offset + member.size;
    const size = (struct.members[index + 1]?.offset ?? struct.size) - offset;
    return size > 0 ? [member, { name: "(padding)", type: "", offset, size }] : [member];
  });
  const cells = parts.map((part) => {
    const cell = element("div", part.type ? "member" : "padding", part.type ? part.name : "");
    cell.style.flexGrow = String(part.size);
    cell.title = `${part.name}: ${part.size} bytes at ${part.offset}`;
    return cell;
  });
  return [
    element("h3", "", `${struct.name}: ${struct.size} bytes, aligned to ${struct.alignment}`),
    element("div", "bar", ...cells),
    ...table(
      "",
      ["Offset", "Size", "Member", "Type"],
      parts.map((p) => [p.offset, p.size, p.name, p.type]),
    ),
  ];
}

export const views: Record<string, (result: Result) => HTMLElement[]> = {
  Steps: ({ steps }) => steps.slice(1).map((step, index) => stepView(steps[index], step)),
  WGSL: ({ steps, spirv }) => (spirv ? [element("pre", "", steps[steps.length - 1].wgsl)] : []),
  Reflection: ({ reflection }) => reflection?.entryPoints.flatMap(entryPointView) ?? [],
  Layouts: ({ reflection }) => reflection?.structs.flatMap(structView) ?? [],
};
