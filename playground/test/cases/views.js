// The steps, the reflection and the layouts.

import assert from "node:assert/strict";
import { lit } from "../shaders.js";

// Each layout's rows by its name, as "OFFSET SIZE PART".
async function layouts(playground) {
  await playground.showTab("Layouts");
  const found = await playground.page.$$eval(".layout", (sections) =>
    sections.map((section) => [
      section.querySelector("h3").textContent,
      [...section.querySelectorAll("tr:has(td)")].map(({ cells }) =>
        [0, 1, 2].map((column) => cells[column].textContent).join(" "),
      ),
    ]),
  );
  return Object.fromEntries(found);
}

export default {
  async "each transform has an example that it changes, and that compiles"(playground) {
    await playground.open();
    await playground.screenshot("start");
    const names = await playground.texts("[label=Examples] option");
    assert.ok(names.length >= 8);
    for (const name of names) {
      await playground.showTab("Steps");
      await playground.pick(name);
      assert.ok((await playground.texts(".step > summary")).includes(name), name);
      for (const tab of ["SPIR-V", "MSL", "HLSL", "GLSL"]) {
        await playground.showTab(tab);
        assert.equal(await playground.text("#messages"), "", `${name} as ${tab}`);
      }
    }
  },

  async "a diff folds what is unchanged"(playground) {
    const filler = (name) => Array.from({ length: 200 }, (_, i) => `  let ${name}${i} = ${i}u;\n`);
    const shader = `fn before() {\n${filler("a").join("")}}
      override size = 1u;
      @compute @workgroup_size(size) fn main() {\n${filler("b").join("")}before(); }`;
    await playground.open({ shader, pipeline: '{"constants": {"size": 64}}' });
    assert.equal((await playground.texts(".fold")).length, 2);
    assert.equal(await playground.text(".step ins"), "const size = 64u;\n");
    assert.ok(await (await playground.page.$(".step ins")).isIntersectingViewport());
    await playground.screenshot("folded");

    const visible = () => playground.page.$eval("#view", (view) => view.innerText);
    assert.doesNotMatch(await visible(), /a100/);
    await playground.page.click(".fold summary");
    assert.match(await visible(), /a100/);
  },

  async "reflection gives a binding's place, and where it was"(playground) {
    await playground.open({ shader: lit, pipeline: '{"bindings": {"compact": true}}' });
    await playground.showTab("Reflection");
    const cells = await playground.texts("#view td");
    assert.deepEqual(cells.slice(0, 5), ["light", "0, 0", "0, 2", "UNIFORM_BUFFER", "reads"]);
  },

  async "layouts show every byte, of unused structs too"(playground) {
    const shader = `struct Inner { a: f32, b: vec2f }
      struct Outer { flag: u32, inner: Inner, pair: array<vec3f, 2>, turn: mat2x3f }
      struct Many { @size(8) count: u32, items: array<Inner, 100>, rest: array<vec3u> }
      @group(0) @binding(0) var<storage> points: array<vec3f>;
      @group(0) @binding(1) var video: texture_external;
      @fragment fn main() { _ = points[0]; _ = textureLoad(video, vec2(0)); }`;
    await playground.open({ shader, pipeline: '{"renameAll": true}' });
    const { Inner, Outer, Many, "array<vec3<f32>>": points, ...added } = await layouts(playground);
    await playground.screenshot("layouts");
    assert.deepEqual(Inner, ["0 4 a", "4 4 padding", "8 8 b"]);
    // prettier-ignore
    assert.deepEqual(Outer, [
      "0 4 flag", "4 4 padding",
      "8 4 inner.a", "12 4 padding", "16 8 inner.b", "24 8 padding",
      "32 12 pair[0]", "44 4 padding", "48 12 pair[1]", "60 4 padding",
      "64 12 turn[0]", "76 4 padding", "80 12 turn[1]", "92 4 padding",
    ]);
    // prettier-ignore
    assert.deepEqual(Many, [
      "0 4 count", "4 4 padding",
      "8 4 items[0].a", "12 4 padding", "16 8 items[0].b", "24 1584 items[1 to 99]",
      "1608 8 padding", "1616 12 rest[0]", "1628 4 padding",
    ]);
    assert.deepEqual(points, ["0 12 [0]", "12 4 padding"]);
    assert.match(Object.keys(added).join(), /External/);
    assert.match(await playground.text("#view"), /1632 bytes with one element, of which 416 are/);
  },

  async "a struct that doubles at each level has few rows, which still add up"(playground) {
    const level = (_, i) => `struct S${i + 1} { a: S${i}, b: S${i} }`;
    const levels = Array.from({ length: 20 }, level).join("\n");
    await playground.open({ shader: `struct S0 { v: vec3f }\n${levels}` });
    const { S20 } = await layouts(playground);
    assert.ok(S20.length < 300);
    const end = S20.map((row) => row.split(" ").map(Number)).reduce((end, [offset, size]) => {
      assert.equal(offset, end);
      return end + size;
    }, 0);
    assert.equal(end, 16 * 2 ** 20);
  },
};
