// A newcomer, a phone and a keyboard.

import assert from "node:assert/strict";
import { lit } from "../shaders.js";

function focused(playground) {
  return playground.page.evaluate(() => document.activeElement.closest("[id]")?.id);
}

async function tabTo(playground, id, chord = "Tab") {
  for (let presses = 0; (await focused(playground)) !== id; presses++) {
    assert.ok(presses < 12, `the keyboard does not reach #${id}`);
    await playground.press(chord);
  }
}

export default {
  async "the page says what it is, and leads to the manual"(playground) {
    await playground.open();
    assert.match(await playground.text("header p"), /WGSL shader/);
    const links = await playground.page.$$eval("a[href^=manual]", (all) => all.map((a) => a.href));
    assert.equal(links.length, 2);
    await playground.page.goto(links[1]);
    assert.match(await playground.text("table"), /entryPoint/);
    await playground.page.goto(links[0]);
    await playground.screenshot("manual");

    const own = `a[href]:not([href^=http])`;
    const onward = await playground.page.$$eval(own, (all) => all.map((a) => a.href));
    assert.ok(onward.length > 5);
    for (const link of onward) assert.ok((await fetch(link, { method: "HEAD" })).ok, link);
  },

  async "every tab fits a phone"(playground) {
    await playground.page.setViewport({ width: 390, height: 800 });
    await playground.open();
    const overflow = () =>
      playground.page.$eval("html", (html) => html.scrollWidth - html.clientWidth);
    for (const tab of await playground.texts("#tabs label")) {
      await playground.showTab(tab);
      assert.equal(await overflow(), 0, tab);
      if (tab === "SPIR-V") await playground.screenshot("phone");
    }
    await playground.typeAtStart(`${"long".repeat(20)} `);
    await playground.settle();
    assert.match(await playground.text("#messages"), /error/);
    assert.equal(await overflow(), 0);
  },

  async "the keyboard alone mends an error, and reaches every control"(playground) {
    await playground.open({ shader: lit.replace("sin(", "xsin(") });
    for (const id of ["picker", "share", "shader", "pipeline", "tabs"]) await tabTo(playground, id);
    await playground.press("ArrowRight");
    await playground.press("ArrowRight");
    await tabTo(playground, "messages");
    await playground.press("Enter");
    await playground.press("Delete");
    await playground.settle();
    assert.match(await playground.text(".highlight"), /OpExtInst .* Sin/);

    for (const id of ["buttons", "view"]) await tabTo(playground, id);
    await tabTo(playground, "picker", "Shift+Tab");
    await playground.press("ArrowDown");
    await playground.page.waitForSelector("#pipeline ::-p-text(entryPoint)");
    assert.equal(await playground.picked(), "single-entry-point");
  },
};
