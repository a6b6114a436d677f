// The examples are the manual's: under each heading, a shader and then its pipeline.

import manual from "../../docs/transforms.md";
import type { Sources } from "./compiler";

const example = /```wgsl\n(.*?)```\s*```json\n(.*?)```/s;

export const examples = new Map<string, Sources>();
for (const section of manual.split("\n## ")) {
  const match = example.exec(section);
  if (match) examples.set(section.split("\n")[0], { shader: match[1], pipeline: match[2] });
}

export const firstExample = "vertex-pulling";
