// Colours WGSL in the editor.

import { StreamLanguage, type StringStream } from "@codemirror/language";

const keywords = `alias break case const const_assert continue continuing default diagnostic discard
  else enable false fn for if let loop override requires return struct switch true var while`;

const tokens: [RegExp, string | null][] = [
  [/^\/\/.*/, "comment"],
  [/^@\w+/, "meta"],
  [new RegExp(`^(${keywords.split(/\s+/).join("|")})\\b`), "keyword"],
  [
    /^(array|atomic|bool|[iuf]32|f16|vec\d\w?|mat\dx\d\w?|ptr|sampler\w*|tex(ture|el)_\w+)\b/,
    "typeName",
  ],
  [/^\d[\w.]*/, "number"],
  [/^\p{XID_Continue}+/u, null],
];

interface State {
  commentDepth: number; // Block comments nest.
}

function readToken(stream: StringStream, state: State): string | null {
  if (stream.match("/*")) state.commentDepth++;
  else if (state.commentDepth === 0) return readCode(stream);
  else if (stream.match("*/")) state.commentDepth--;
  else stream.next();
  return "comment";
}

function readCode(stream: StringStream): string | null {
  for (const [pattern, style] of tokens) if (stream.match(pattern)) return style;
  stream.next();
  return null;
}

export const wgsl = StreamLanguage.define<State>({
  languageData: { commentTokens: { line: "//" } },
  startState: () => ({ commentDepth: 0 }),
  token: readToken,
});
