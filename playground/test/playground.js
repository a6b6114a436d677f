// Uses the page as a person does. It waits for what the page shows, never for a time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

export const build = "../build-playground";
export const timeout = 120_000;

export class Playground {
  #exceptions = [];
  #visits = 0;

  constructor(page, origin, browserName) {
    Object.assign(this, { page, origin, browserName });
    page.setDefaultTimeout(timeout);
    page.on("pageerror", (error) => this.#exceptions.push(error.message));
  }

  async reset() {
    await this.page.evaluate(() => localStorage.clear());
    await this.page.setViewport({ width: 1400, height: 850 });
    this.#exceptions = [];
  }

  checkNoExceptions() {
    assert.deepEqual(this.#exceptions, []);
  }

  // With `sources`, through a link. It is always a new visit, with nothing in the tab's history.
  async open(sources, folder = "") {
    const fragment = sources ? `#${new URLSearchParams(sources)}` : "";
    const url = `${this.origin}/${folder}?${this.#visits++}${fragment}`;
    await this.page.goto(url);
    if (!folder) this.checkNoExceptions(); // Or the page may never settle.
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async settle() {
    await this.page.waitForSelector("#output[aria-busy=false]");
  }

  async showTab(name) {
    await this.page.click(`#tabs [value="${name}"]`);
  }

  async pick(label) {
    const value = await this.page.$$eval(
      "#picker option",
      (options, label) => options.find((option) => option.text.startsWith(label)).value,
      label,
    );
    await this.page.select("#picker", value);
  }

  picked() {
    return this.page.$eval("#picker", (picker) => picker.selectedOptions[0].text);
  }

  // Such as "Control+z".
  async press(chord) {
    const keys = chord.split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  async moveToLine(line) {
    await this.page.focus("#shader .cm-content");
    await this.press("Control+Home");
    for (let i = 1; i < line; i++) await this.press("ArrowDown");
    await this.page.waitForFunction(
      (line) => document.querySelector("#shader .cm-activeLineGutter").textContent === `${line}`,
      {},
      line,
    );
  }

  async typeAtStart(text) {
    await this.moveToLine(1);
    await this.page.keyboard.type(text);
  }

  texts(selector) {
    return this.page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
  }

  async text(selector) {
    return (await this.texts(selector)).join("");
  }

  // The lines of an editor that are in sight.
  async source(name) {
    return (await this.texts(`#${name} .cm-line`)).join("\n");
  }

  async downloads() {
    const files = await this.page.$$eval("#buttons a", (links) =>
      Promise.all(
        links.map(async (link) => {
          const bytes = await (await fetch(link.href)).arrayBuffer();
          return [link.download, [...new Uint8Array(bytes)]];
        }),
      ),
    );
    return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes)]));
  }

  // Clicks, and pastes the clipboard into a field of its own to read it.
  async copyWith(selector) {
    await this.page.evaluate(() => {
      const write = navigator.clipboard.writeText.bind(navigator.clipboard);
      navigator.clipboard.writeText = (text) => (window.writing = write(text));
      document.body.prepend(document.createElement("textarea"));
    });
    await this.page.click(selector);
    await this.page.evaluate(() => window.writing);
    await this.page.focus("body > textarea");
    await this.press("Control+v");
    await this.page.waitForFunction(() => document.querySelector("body > textarea").value);
    return this.page.$eval("body > textarea", (field) => (field.remove(), field.value));
  }

  async screenshot(name) {
    const path = `${build}/${this.browserName}-${name}.png`;
    await this.page.screenshot({ path, fullPage: true });
  }

  // What the umber command writes for the same input.
  command({ shader, pipeline = "{}" }, ...flags) {
    const file = `${build}/${this.browserName}-pipeline.json`;
    writeFileSync(file, pipeline);
    const program = process.env.UMBER ?? "../build/umber";
    return execFileSync(program, ["-", "--pipeline", file, ...flags], { input: shader });
  }
}
