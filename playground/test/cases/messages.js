// Diagnostics are marked where the mistake is, and lead there.

import assert from "node:assert/strict";
import { lit } from "../shaders.js";

function cursor(playground) {
  return playground.page.evaluate(() => {
    const editor = document.activeElement.closest(".cm-editor");
    const line = editor.querySelector(".cm-activeLineGutter").textContent;
    return `${editor.parentElement.id}:${line}`;
  });
}

export default {
  async "an error is underlined as it is typed, and leaves no stale output"(playground) {
    await playground.open({ shader: `// 🎨\n${lit}` });
    await playground.showTab("SPIR-V");
    await playground.moveToLine(2);
    await playground.page.keyboard.type("const a = nothing;");
    await playground.settle();
    assert.equal(await playground.text("#shader .cm-lintRange-error"), "nothing");
    assert.equal(await playground.text("#buttons"), "");
    assert.equal(await playground.text("#view"), "Mend the errors above to see this.");
  },

  async "a mistake in the pipeline is marked in the pipeline"(playground) {
    const mistakes = [
      ['{\n"flipZ": true}', '"flipZ"'],
      ['{\n"flipY": 3}', "3"],
      ['{\n"flipY": true,}', "}"],
      ['{\n"entryPoint": "mian"}', '"mian"'],
      ['{\n"constants": {"absent": 1}}', "1"],
      ['{\n"emittedName": "a b", "target": "msl"}', '"a b"'],
    ];
    for (const [pipeline, marked] of mistakes) {
      await playground.open({ shader: lit, pipeline });
      assert.equal(await playground.text("#pipeline .cm-lintRange-error"), marked, pipeline);
      assert.deepEqual(await playground.texts("#shader .cm-lint-marker-error"), []);
      await playground.page.click("#messages button");
      assert.equal(await cursor(playground), "pipeline:2");
    }
  },

  async "a message that quotes a part of a character is still shown"(playground) {
    await playground.open({ shader: lit, pipeline: '{"\\é": 1}' });
    assert.match(await playground.text("#messages"), /^pipeline:1:.*invalid escape/);
  },

  async "a message with no place marks nothing"(playground) {
    await playground.open({ shader: "const a = 1;" });
    await playground.showTab("SPIR-V");
    assert.match(await playground.text("#messages .error p"), /entry point/);
    assert.deepEqual(await playground.texts(".cm-lint-marker"), []);
  },

  async "a message and its note each go to their line"(playground) {
    await playground.open({ shader: "\nconst twice = 1;\n\nconst twice = 2;\n" });
    assert.deepEqual(await playground.texts("#messages u"), ["shader:4:7", "shader:2:7"]);
    const [message, note] = await playground.page.$$("#messages button");
    await message.click();
    assert.equal(await cursor(playground), "shader:4");
    await note.click();
    assert.equal(await cursor(playground), "shader:2");
    await playground.screenshot("error");
  },

  async "markup in either text stays text"(playground) {
    await playground.open({ shader: "<img src=x>", pipeline: '{"<img src=y>": 1}' });
    assert.match(await playground.text("#messages"), /<img src=y>/);
    await playground.open({ shader: `// <img src=z>\n${lit}`, pipeline: '{"debugInfo": true}' });
    await playground.showTab("SPIR-V");
    assert.match(await playground.text("#view"), /<img src=z>/);
    assert.deepEqual(await playground.texts("img[src]"), []);
  },
};
