// The main parts of the reflection as tables. docs/schemas/reflection.schema.json has the rest.

import type { Result } from "../compiler";
import { element, table } from "../dom";
import type { Drawing } from "./view";

interface StageValue {
  name: string | null;
  type: string;
  builtin?: string;
  location?: number;
}

interface Binding {
  name: string;
  group: number;
  binding: number;
  index?: number;
  registerClass?: string;
  original: { group: number; binding: number };
  descriptorType?: string | null;
  reads: boolean;
  writes: boolean;
  role?: string;
}

interface EntryPoint {
  name: string;
  stage: string;
  workgroupSize?: (number | null)[];
  bindings: Binding[];
  inputs: StageValue[];
  outputs: StageValue[];
  vulkanFeatures?: string[] | null;
  overrides: { name: string; type: string; default: number | boolean | null }[];
}

function placeOf({ group, binding, index, registerClass }: Binding): string {
  if (registerClass) return `${registerClass}${binding}, space${group}`;
  return index === undefined ? `${group}, ${binding}` : `index ${index}`;
}

function bindingsView(bindings: Binding[]): HTMLElement[] {
  const rows = bindings.map((binding) => [
    binding.name,
    placeOf(binding),
    `${binding.original.group}, ${binding.original.binding}`,
    binding.descriptorType?.replace("VK_DESCRIPTOR_TYPE_", ""),
    [binding.reads && "reads", binding.writes && "writes"].filter(Boolean).join(", "),
    binding.role,
  ]);
  return table("Bindings", ["Name", "Place", "Was", "Descriptor", "Use", "Role"], rows);
}

function valuesView(caption: string, values: StageValue[]): HTMLElement[] {
  const rows = values.map(({ name, type, builtin, location }) => [name, type, builtin ?? location]);
  return table(caption, ["Name", "Type", "Location or builtin"], rows);
}

function entryPointView(entry: EntryPoint): HTMLElement[] {
  const size = entry.workgroupSize ? `, ${entry.workgroupSize.join(" × ")}` : "";
  const overrides = entry.overrides.map((given) => [given.name, given.type, given.default]);
  const features = (entry.vulkanFeatures ?? []).map((name) => [name]);
  return [
    element("h3", "", `${entry.name} (${entry.stage}${size})`),
    ...bindingsView(entry.bindings),
    ...valuesView("Inputs", entry.inputs),
    ...valuesView("Outputs", entry.outputs),
    ...table("Overrides", ["Name", "Type", "Default"], overrides),
    ...table("Vulkan features", ["Name"], features),
  ];
}

export function drawReflection({ text }: Result): Drawing {
  if (!text) return { nodes: [] };
  const reflection: { entryPoints: EntryPoint[] } = JSON.parse(text);
  return {
    nodes: reflection.entryPoints.flatMap(entryPointView),
    text,
    downloads: [{ label: "Download .json", fileName: "shader.json", content: text }],
  };
}
