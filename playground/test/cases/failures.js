// The page says when the browser lets it down.

import assert from "node:assert/strict";
import { lit } from "../shaders.js";

export default {
  async "a compiler that does not load is reported, and the text is still there"(playground) {
    for (const file of ["compiler.wasm", "compiler.js"]) {
      await playground.open({ shader: lit }, `without/${file}/`);
      assert.match(await playground.text("#notices"), /The compiler did not load/);
      assert.doesNotMatch(await playground.text("#view"), /Loading/);
      assert.equal(await playground.source("shader"), lit);
    }
    await playground.page.goto(`${playground.origin}/without/main.js/`);
    await playground.page.waitForSelector("#notices ::-p-text(The page did not load)");
  },

  async "a clipboard that refuses is reported"(playground) {
    await playground.open();
    await playground.showTab("MSL");
    await playground.page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await playground.page.click("#buttons button");
    assert.match(await playground.text("#notices"), /did not allow copying\. Download/);
    await playground.page.click("#share");
    assert.match(await playground.text("#notices"), /did not allow copying.*address bar/);
    assert.match(await playground.page.evaluate(() => location.hash), /^#shader=struct/);
    assert.equal(await playground.text("#share"), "Copy link");
  },

  async "an edit that cannot be stored is reported"(playground) {
    await playground.open();
    await playground.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await playground.typeAtStart(" ");
    assert.match(await playground.text("#notices"), /did not store your edit/);
    assert.equal(await playground.picked(), "Your edit, not stored");
  },
};
