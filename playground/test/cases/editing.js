// Edits are not lost, and the picker tells the truth.

import assert from "node:assert/strict";
import { lit } from "../shaders.js";

export default {
  async "an edit survives a reload, and a new visit"(playground) {
    await playground.open();
    await playground.typeAtStart("// mine\n");
    const edited = await playground.source("shader");
    assert.match(edited, /^\/\/ mine\n/);
    await playground.reload();
    assert.equal(await playground.source("shader"), edited);
    await playground.open();
    assert.equal(await playground.source("shader"), edited);
    assert.match(await playground.source("pipeline"), /vertexPulling/);
  },

  async "edits can be had back after picking examples"(playground) {
    await playground.open();
    assert.equal(await playground.picked(), "vertex-pulling");
    await playground.typeAtStart("// first\n");
    assert.match(await playground.picked(), /^Your edit of vertex-pulling/);

    await playground.pick("rename");
    await playground.reload();
    assert.equal(await playground.picked(), "rename");
    assert.doesNotMatch(await playground.source("shader"), /first/);
    await playground.typeAtStart("// second\n");

    await playground.pick("Your edit of vertex-pulling");
    assert.match(await playground.source("shader"), /^\/\/ first\n/);
    assert.match(await playground.source("pipeline"), /vertexPulling/);
    await playground.pick("Your edit of rename");
    assert.match(await playground.source("shader"), /^\/\/ second\n/);
  },

  async "undo does nothing after loading, and takes back a picked example"(playground) {
    await playground.open({ shader: lit });
    await playground.moveToLine(1);
    await playground.press("Control+z");
    assert.equal(await playground.source("shader"), lit);
    assert.equal(await playground.picked(), "From a link");

    await playground.pick("rename");
    await playground.moveToLine(1);
    await playground.press("Control+z");
    assert.equal(await playground.source("shader"), lit);
  },

  async "a copied link holds both texts, and an edit of it survives a reload"(playground) {
    const sources = { shader: `// 🎨 & #+%\n${lit}`, pipeline: '{"flipY": true}' };
    await playground.open(sources);
    await playground.typeAtStart("// more\n");
    await playground.reload();
    const link = new URL(await playground.copyWith("#share"));
    assert.deepEqual(Object.fromEntries(new URLSearchParams(link.hash.slice(1))), {
      ...sources,
      shader: `// more\n${sources.shader}`,
    });
  },

  async "a link that is put into the open page replaces its texts"(playground) {
    await playground.open();
    await playground.page.evaluate(() => (location.hash = "shader=const+a+%3D+1%3B"));
    await playground.page.waitForFunction(
      () => document.querySelector("#shader .cm-content").textContent === "const a = 1;",
    );
    assert.equal(await playground.picked(), "From a link");
  },

  async "a stored draft opens, and one that another tab changed is not overwritten"(playground) {
    const store = (shader) =>
      playground.page.evaluate((shader) => {
        const draft = { id: "7", origin: "rename", savedAt: 1, shader, pipeline: "{}" };
        localStorage.setItem("umber-draft-1:7", JSON.stringify(draft));
        localStorage.setItem("umber-draft-1:8", "{ damaged");
      }, shader);
    await store("// stored");
    await playground.open();
    assert.equal(await playground.source("shader"), "// stored");
    await store("// theirs");
    await playground.typeAtStart("// ours\n");
    await playground.page.select("#picker", '{"draft":"7"}');
    assert.equal(await playground.source("shader"), "// theirs");
    assert.equal((await playground.texts("[label='Your edits'] option")).length, 2);
  },
};
