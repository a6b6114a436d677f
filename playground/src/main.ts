// Joins the parts of the page: what is open, the editors, the compiler and the output.

import { type Compile, loadCompiler } from "./compiler";
import { byId } from "./dom";
import { Editors } from "./editors";
import { Library } from "./library";
import { toFragment } from "./link";
import { copy, setNotice } from "./notices";
import { OutputPane } from "./output";

const typingPause = 150; // Milliseconds.

let compile: Compile | undefined;
let timer = 0;

const library = new Library((sources) => {
  editors.load(sources);
  compileNow();
});
const editors: Editors = new Editors(library.sources, {
  edited,
  cursorMoved: () => output.followCursor(),
});
const output = new OutputPane(editors, compileNow);

function edited(): void {
  const isKept = library.keep(editors.sources);
  const warning = "The browser did not store your edit, so a reload loses it. Copy a link to it.";
  setNotice("storage", isKept ? undefined : warning);
  setNotice("clipboard");
  byId("output").ariaBusy = "true";
  clearTimeout(timer);
  timer = window.setTimeout(compileNow, typingPause);
}

function compileNow(): void {
  clearTimeout(timer);
  byId("output").ariaBusy = "false";
  if (!compile) return;
  try {
    output.update(compile);
    setNotice("compiler");
  } catch (error) {
    fail(`The compiler stopped on this input (${error}). Change it, or reload the page.`);
  }
}

function fail(notice: string): void {
  setNotice("compiler", notice);
  output.showFailure();
}

async function copyLink(): Promise<void> {
  const link = new URL(toFragment(editors.sources), location.href).href;
  const isCopied = await copy(byId("share"), link, "The link is now in the address bar.");
  if (!isCopied) history.replaceState(history.state, "", link);
}

byId("share").onclick = copyLink;
try {
  compile = await loadCompiler();
} catch (error) {
  fail(`The compiler did not load (${error}). Check your connection, and reload the page.`);
}
compileNow();
