// The editors of the shader and of the pipeline, and the marking of diagnostics in them.

import { isolateHistory } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { type Diagnostic as Mark, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Extension } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";
import { EditorView, basicSetup } from "codemirror";
import type { Diagnostic, Place, Sources } from "./compiler";
import { byId } from "./dom";
import { wgsl } from "./wgsl";

export interface EditorEvents {
  /** The user changed a text. `load` does not cause this. */
  edited(): void;
  cursorMoved(): void;
}

/** Lines of the shader, from 1. Both ends are included. */
export interface LineRange {
  first: number;
  last: number;
}

const isLoad = Annotation.define<boolean>();
const sourceNames = ["shader", "pipeline"] as const;

function notify(events: EditorEvents, source: keyof Sources, update: ViewUpdate): void {
  if (update.transactions.some((transaction) => transaction.annotation(isLoad))) return;
  if (update.docChanged) events.edited();
  else if (update.selectionSet && source === "shader") events.cursorMoved();
}

function marksOf({ severity, message, place, notes }: Diagnostic, source: keyof Sources): Mark[] {
  const lines = [message, ...notes.map((note) => `${note.kind}: ${note.message}`)];
  const parts = [
    { severity, message: lines.join("\n"), place },
    ...notes.map((note) => ({ ...note, severity: "hint" as const })),
  ];
  return parts.flatMap(({ severity, message, place }) =>
    place?.source === source ? [{ severity, message, from: place.from, to: place.to }] : [],
  );
}

export class Editors {
  private readonly views: Record<keyof Sources, EditorView>;

  /** The first texts are no edit, so undo does not take them away. */
  constructor(sources: Sources, events: EditorEvents) {
    const create = (source: keyof Sources, language: Extension): EditorView =>
      new EditorView({
        parent: byId(source),
        doc: sources[source],
        extensions: [
          basicSetup,
          language,
          lintGutter(),
          EditorView.contentAttributes.of({ "aria-labelledby": `${source}-title` }),
          EditorView.updateListener.of((update) => notify(events, source, update)),
        ],
      });
    this.views = { shader: create("shader", wgsl), pipeline: create("pipeline", json()) };
  }

  get sources(): Sources {
    const { shader, pipeline } = this.views;
    return { shader: shader.state.doc.toString(), pipeline: pipeline.state.doc.toString() };
  }

  get selectedLines(): LineRange {
    const { doc, selection } = this.views.shader.state;
    const { from, to } = selection.main;
    // A selection of whole lines ends at the start of the next.
    return { first: doc.lineAt(from).number, last: doc.lineAt(Math.max(from, to - 1)).number };
  }

  /** Replaces both texts. Undo brings the earlier ones back. */
  load(sources: Sources): void {
    for (const source of sourceNames) {
      const view = this.views[source];
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: sources[source] },
        selection: { anchor: 0 },
        annotations: [isLoad.of(true), isolateHistory.of("full")],
      });
      view.scrollDOM.scrollTo(0, 0);
    }
  }

  mark(diagnostics: Diagnostic[]): void {
    for (const source of sourceNames) {
      const view = this.views[source];
      const marks = diagnostics
        .flatMap((diagnostic) => marksOf(diagnostic, source))
        .map((mark) => ({ ...mark, ...this.clamp(source, mark) }));
      view.dispatch(setDiagnostics(view.state, marks));
    }
  }

  goTo(place: Place): void {
    const view = this.views[place.source];
    view.dispatch({
      selection: { anchor: this.clamp(place.source, place).from },
      scrollIntoView: true,
    });
    view.focus();
  }

  // A message may point just past the end of the text.
  private clamp(
    source: keyof Sources,
    { from, to }: { from: number; to: number },
  ): { from: number; to: number } {
    const end = this.views[source].state.doc.length;
    return { from: Math.min(from, end), to: Math.min(to, end) };
  }
}
