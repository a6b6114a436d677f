// Joins the page's controls to the compiler.

import { json } from "@codemirror/lang-json";
import { type Result, type Sources, compile } from "./compiler";
import { createEditor, setText, underline, wgsl } from "./editor";
import { examples } from "./examples";
import { fromFragment, toFragment } from "./link";
import { messageView, views } from "./views";

function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

let result: Result = { diagnostics: [], steps: [] };
let timer = 0;

const editors = {
  shader: createEditor(byId("shader"), wgsl, compileSoon),
  pipeline: createEditor(byId("pipeline"), json(), compileSoon),
};

function currentSources(): Sources {
  return {
    shader: editors.shader.state.doc.toString(),
    pipeline: editors.pipeline.state.doc.toString(),
  };
}

function showView(): void {
  const name = document.querySelector<HTMLInputElement>("#tabs :checked")!.value;
  const nodes = views[name](result);
  const empty = result.spirv ? "This shader has none." : "Mend the errors to see this.";
  byId("view").replaceChildren(...(nodes.length ? nodes : [empty]));
}

function compileNow(): void {
  const sources = currentSources();
  history.replaceState(null, "", toFragment(sources));
  result = compile(sources);
  for (const [file, editor] of Object.entries(editors))
    underline(
      editor,
      result.diagnostics.filter((diagnostic) => diagnostic.file === file),
    );
  byId("messages").replaceChildren(...result.diagnostics.map(messageView));
  byId<HTMLButtonElement>("download").disabled = !result.spirv?.length;
  byId("share").textContent = "Copy link";
  showView();
}

function compileSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(compileNow, 150);
}

function load(sources: Sources): void {
  setText(editors.shader, sources.shader);
  setText(editors.pipeline, sources.pipeline);
  compileSoon();
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint32Array(result.spirv ?? [])]));
  link.download = "shader.spv";
  link.click();
  URL.revokeObjectURL(link.href);
}

async function share(): Promise<void> {
  await navigator.clipboard.writeText(new URL(toFragment(currentSources()), location.href).href);
  byId("share").textContent = "Copied";
}

const picker = byId<HTMLSelectElement>("examples");
picker.append(...[...examples.keys()].map((name) => new Option(name)));
picker.onchange = (): void => load(examples.get(picker.value)!);
byId("tabs").onchange = showView;
byId("download").onclick = download;
byId("share").onclick = share;
window.onhashchange = (): void => load(fromFragment(location.hash) ?? currentSources());
load(fromFragment(location.hash) ?? examples.get("vertex-pulling")!);
