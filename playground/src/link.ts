// A link holds both texts in its fragment, which a browser never sends to the server.

import type { Sources } from "./compiler";

export function toFragment(sources: Sources): string {
  return "#" + new URLSearchParams({ ...sources });
}

export function fromFragment(fragment: string): Sources | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const shader = fields.get("shader");
  return shader === null ? null : { shader, pipeline: fields.get("pipeline") ?? "" };
}
