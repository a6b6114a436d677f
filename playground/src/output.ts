// The output pane: the tabs, the messages, the chosen view and its buttons.

import type { Compile, Result } from "./compiler";
import { byId, element } from "./dom";
import type { Editors } from "./editors";
import { copy } from "./notices";
import { messageView } from "./views/messages";
import { tabs } from "./views/tabs";
import type { Download, Drawing, View } from "./views/view";

function tabControl(name: string, index: number): HTMLElement {
  const radio = { type: "radio", name: "tab", value: name, checked: index === 0 };
  return element("label", "", [Object.assign(element("input", ""), radio), name]);
}

function downloadLink({ label, fileName, content }: Download): HTMLElement {
  const href = URL.createObjectURL(new Blob([content]));
  return Object.assign(element("a", "button", label), { href, download: fileName });
}

function copyButton(text: string): HTMLElement {
  const button = element("button", "", "Copy");
  button.onclick = (): Promise<boolean> => copy(button, text, "Download the output instead.");
  return button;
}

export class OutputPane {
  private readonly view = byId("view");
  private readonly entryPicker = byId<HTMLSelectElement>("entry-point");
  private drawing: Drawing = { nodes: [] };

  /** `onChoice` is told when the user chooses another tab or entry point. */
  constructor(
    private readonly editors: Editors,
    onChoice: () => void,
  ) {
    byId("tabs").replaceChildren(...Object.keys(tabs).map(tabControl));
    byId("tabs").onchange = this.entryPicker.onchange = (): void => {
      this.view.scrollTo(0, 0);
      onChoice();
    };
  }

  /** Compiles what the editors hold, for the chosen tab alone. */
  update(compile: Compile): void {
    const tab = tabs[document.querySelector<HTMLInputElement>("#tabs :checked")!.value];
    const { sources } = this.editors;
    const request = { format: tab.format, entryPoint: this.entryPicker.value, marksLines: false };
    const result = compile(sources, request);
    this.drawing = tab.draw(result, () => compile(sources, { ...request, marksLines: true }));

    this.showMessages(result);
    this.showEntryPoints(result);
    this.showDrawing(tab, result);
    this.followCursor();
  }

  /** Leaves no stale output, when there can be no new one. */
  showFailure(): void {
    this.drawing = { nodes: [] };
    this.view.replaceChildren("There is no output without the compiler.");
    byId("messages").replaceChildren();
    this.showButtons();
  }

  followCursor(): void {
    const first = this.drawing.highlight?.(this.editors.selectedLines);
    if (!first) return;
    // scrollIntoView would scroll the whole of a narrow page too, away from the editor.
    const { scrollTop, clientHeight } = this.view;
    const isInSight =
      first.offsetTop >= scrollTop &&
      first.offsetTop + first.offsetHeight <= scrollTop + clientHeight;
    if (!isInSight) this.view.scrollTop = first.offsetTop - clientHeight / 3;
  }

  private showMessages({ diagnostics }: Result): void {
    this.editors.mark(diagnostics);
    byId("messages").replaceChildren(
      ...diagnostics.map((found) => messageView(found, (place) => this.editors.goTo(place))),
    );
  }

  // The options stay while it is hidden, so the choice outlasts an error or another tab.
  private showEntryPoints({ entryPoints, chosenEntryPoint }: Result): void {
    byId("entry-choice").hidden = !chosenEntryPoint || entryPoints.length < 2;
    if (!chosenEntryPoint) return;
    this.entryPicker.replaceChildren(...entryPoints.map((name) => new Option(name)));
    this.entryPicker.value = chosenEntryPoint;
  }

  private showDrawing(tab: View, { diagnostics }: Result): void {
    const { nodes } = this.drawing;
    const hasErrors = diagnostics.some(({ severity }) => severity === "error");
    const excuse = hasErrors ? "Mend the errors above to see this." : (tab.whenEmpty ?? "");
    this.view.replaceChildren(element("div", "", nodes.length ? nodes : excuse));
    byId("summary").textContent = tab.summary;
    this.showButtons();
  }

  private showButtons(): void {
    const { text, downloads = [] } = this.drawing;
    const buttons = byId("buttons");
    for (const link of buttons.querySelectorAll("a")) URL.revokeObjectURL(link.href);
    buttons.replaceChildren(...(text ? [copyButton(text)] : []), ...downloads.map(downloadLink));
  }
}
