// What can be opened (an example, a draft or a link), and the picker that names what is open.

import type { Sources } from "./compiler";
import { byId, element } from "./dom";
import { type Draft, findDraft, listDrafts, saveDraft } from "./drafts";
import { examples, firstExample } from "./examples";
import { fromFragment } from "./link";

/** What the browser's history remembers of this tab, and so gives back after a reload. */
interface Bookmark {
  example?: string;
  draft?: string;
}

interface Opened {
  sources: Sources;
  origin: string;
  kind: "example" | "link" | "draft" | "unsaved";
  draft?: Draft;
}

function openExample(name: string | undefined): Opened | undefined {
  const sources = examples.get(name ?? "");
  return sources && { sources, origin: name!, kind: "example" };
}

function openDraft(draft: Draft | undefined): Opened | undefined {
  return draft && { sources: draft, origin: draft.origin, kind: "draft", draft };
}

function openBookmark(bookmark: Bookmark | null): Opened | undefined {
  return openDraft(findDraft(bookmark?.draft)) ?? openExample(bookmark?.example);
}

function openAddress(): Opened | undefined {
  const sources = fromFragment(location.hash);
  return sources ? { sources, origin: "a link", kind: "link" } : openBookmark(history.state);
}

function option(label: string, bookmark: Bookmark): HTMLOptionElement {
  return new Option(label, JSON.stringify(bookmark));
}

function draftOption({ id, origin, savedAt }: Draft): HTMLOptionElement {
  const time = new Date(savedAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return option(`Your edit of ${origin}, ${time}`, { draft: id });
}

function optionGroup(label: string, options: HTMLOptionElement[]): HTMLElement[] {
  return options.length ? [Object.assign(element("optgroup", "", options), { label })] : [];
}

export class Library {
  private readonly picker = byId<HTMLSelectElement>("picker");
  private opened = openAddress() ?? openDraft(listDrafts().at(0)) ?? openExample(firstExample)!;

  /** `onOpen` is told when the user opens something else. */
  constructor(private readonly onOpen: (sources: Sources) => void) {
    this.picker.onchange = (): void => this.open(openBookmark(JSON.parse(this.picker.value)));
    window.onpopstate = (): void => this.open(openAddress());
    window.onstorage = (): void => this.fillPicker();
    this.remember();
  }

  get sources(): Sources {
    return this.opened.sources;
  }

  /** Returns whether the browser stored the edit. */
  keep(sources: Sources): boolean {
    const { origin, draft: earlier, kind } = this.opened;
    try {
      this.opened = openDraft(saveDraft(sources, origin, earlier))!;
    } catch {
      this.opened = { sources, origin, kind: "unsaved", draft: earlier };
    }
    const isSameDraft = this.opened.kind === kind && this.opened.draft?.id === earlier?.id;
    if (!isSameDraft || location.hash) this.remember();
    return this.opened.kind === "draft";
  }

  private open(opened: Opened | undefined): void {
    if (opened) {
      this.opened = opened;
      this.onOpen(opened.sources);
    }
    this.remember();
  }

  private get bookmark(): Bookmark | undefined {
    const { kind, origin, draft } = this.opened;
    if (kind === "example") return { example: origin };
    return kind === "draft" ? { draft: draft!.id } : undefined;
  }

  // A link stays in the address only while its text is the one shown.
  private remember(): void {
    if (this.opened.kind !== "link") {
      history.replaceState(this.bookmark ?? history.state, "", location.pathname + location.search);
    }
    this.fillPicker();
  }

  private fillPicker(): void {
    const exampleOptions = [...examples.keys()].map((name) => option(name, { example: name }));
    this.picker.replaceChildren(
      ...optionGroup("Your edits", listDrafts().map(draftOption)),
      ...optionGroup("Examples", exampleOptions),
    );
    this.picker.value = JSON.stringify(this.bookmark);
    if (this.picker.selectedIndex >= 0) return;
    const label = this.opened.kind === "link" ? "From a link" : "Your edit, not stored";
    this.picker.prepend(Object.assign(new Option(label), { disabled: true }));
    this.picker.selectedIndex = 0;
  }
}
