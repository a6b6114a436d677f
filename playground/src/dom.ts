// Builds the page's nodes. All text goes in as text nodes, so nothing from a shader is ever markup.

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  children: string | (Node | string)[] = [],
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of typeof children === "string" ? [children] : children) node.append(child);
  return node;
}

type Cell = string | number | boolean | null | undefined;

export function tableRow(tag: "th" | "td", cells: Cell[], className = ""): HTMLElement {
  const nodes = cells.map((cell) => element(tag, "", String(cell ?? "")));
  return element("tr", className, nodes);
}

/** Nothing, if there are no rows. */
export function table(caption: string, head: string[], rows: Cell[][]): HTMLElement[] {
  if (!rows.length) return [];
  const body = rows.map((cells) => tableRow("td", cells));
  return [element("table", "", [element("caption", "", caption), tableRow("th", head), ...body])];
}

/** Splits after each line feed, and keeps them. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
