// What the page says about itself, as opposed to about the shader.

import { byId, element } from "./dom";

type Topic = "compiler" | "storage" | "clipboard";

/** Replaces the topic's notice. Without a text, it only takes that away. */
export function setNotice(topic: Topic, text?: string): void {
  const shown = byId("notices").querySelector(`.${topic}`);
  if (shown?.textContent === text) return; // Or a screen reader would say it again.
  shown?.remove();
  if (text) byId("notices").append(element("p", topic, text));
}

/** Copies for a button, which says so for a moment. Returns whether the browser allowed it. */
export async function copy(button: HTMLElement, text: string, advice: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    setNotice("clipboard", `The browser did not allow copying. ${advice}`);
    return false;
  }
  setNotice("clipboard");
  const label = (button.dataset.label ??= button.textContent ?? "");
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 2000);
  return true;
}
