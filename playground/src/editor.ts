// The two editors, and the underlining of diagnostics in them.

import { type Diagnostic as Mark, lintGutter, setDiagnostics } from "@codemirror/lint";
import { StreamLanguage } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, basicSetup } from "codemirror";
import type { Diagnostic } from "./compiler";

const tokens: [RegExp, string | null][] = [
  [/^\/\/.*/, "comment"],
  [/^@\w+/, "meta"],
  [
    /^(alias|break|case|const|const_assert|continue|continuing|default|diagnostic|discard)\b/,
    "keyword",
  ],
  [
    /^(else|enable|false|fn|for|if|let|loop|override|requires|return|struct|switch|true|var|while)\b/,
    "keyword",
  ],
  [
    /^(array|atomic|bool|[iuf]32|f16|vec\d\w?|mat\dx\d\w?|ptr|sampler\w*|tex(ture|el)_\w+)\b/,
    "typeName",
  ],
  [/^\d[\w.]*/, "number"],
  [/^\p{XID_Continue}+/u, null],
];

export const wgsl = StreamLanguage.define({
  languageData: { commentTokens: { line: "//" } },
  token(stream): string | null {
    for (const [pattern, style] of tokens) if (stream.match(pattern)) return style;
    stream.next();
    return null;
  },
});

export function createEditor(
  parent: HTMLElement,
  language: Extension,
  onChange: () => void,
): EditorView {
  return new EditorView({
    parent,
    extensions: [
      basicSetup,
      language,
      lintGutter(),
      EditorView.contentAttributes.of({ "aria-label": parent.id }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });
}

export function setText(editor: EditorView, insert: string): void {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
}

export function describe({ message, notes }: Diagnostic): string {
  return [message, ...notes.map((note) => `${note.kind}: ${note.message}`)].join("\n");
}

export function underline(editor: EditorView, diagnostics: Diagnostic[]): void {
  const marks = diagnostics.map((diagnostic): Mark => {
    const from = diagnostic.range?.utf16Offset ?? 0;
    const to = Math.min(from + (diagnostic.range?.utf16Length ?? 0), editor.state.doc.length);
    return {
      from: Math.min(from, to),
      to,
      severity: diagnostic.severity,
      message: describe(diagnostic),
    };
  });
  editor.dispatch(setDiagnostics(editor.state, marks));
}
