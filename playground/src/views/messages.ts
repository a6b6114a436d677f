// The list of diagnostics. Each message or note that has a place is a button that goes there.

import type { Diagnostic, Place } from "../compiler";
import { element } from "../dom";

type GoTo = (place: Place) => void;

function lineView(kind: string, message: string, place: Place | null, goTo: GoTo): HTMLElement {
  const text = `${kind}: ${message}`;
  if (!place) return element("p", "", text);
  const where = element("u", "", `${place.source}:${place.line}:${place.column}`);
  const button = element("button", "", [where, `: ${text}`]);
  button.onclick = (): void => goTo(place);
  return button;
}

export function messageView(diagnostic: Diagnostic, goTo: GoTo): HTMLElement {
  const { severity, message, place, notes } = diagnostic;
  return element("div", severity, [
    lineView(severity, message, place, goTo),
    ...notes.map((note) => lineView(note.kind, note.message, note.place, goTo)),
  ]);
}
