// Each output is the command's, and follows the cursor.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { lit, oddOperands, twoStages } from "../shaders.js";

const mappedTabs = ["SPIR-V", "MSL", "HLSL", "GLSL", "IR"];

// It numbers ids in their order, so two texts of one module give the same words.
function assemble(text) {
  return execFileSync("spirv-as", ["--target-env", "spv1.3", "-o", "-", "-"], { input: text });
}

export default {
  async "each text is shown, copied and downloaded as the command writes it"(playground) {
    const sources = { shader: lit, pipeline: '{"bindings": {"compact": true}}' };
    await playground.open(sources);
    const outputs = [
      ["WGSL", "wgsl", "shader.wgsl"],
      ["MSL", "msl", "shader.metal"],
      ["HLSL", "hlsl", "shader.hlsl"],
      ["GLSL", "glsl", "shader.glsl"],
      ["IR", "ir", "shader.ir"],
      ["Reflection", "json", "shader.json"],
    ];
    for (const [tab, format, fileName] of outputs) {
      await playground.showTab(tab);
      const expected = playground.command(sources, "--format", format).toString();
      if (format !== "json") assert.equal(await playground.text("#view"), expected);
      assert.equal((await playground.downloads())[fileName].toString(), expected);
      assert.equal(await playground.copyWith("#buttons button"), expected);
    }
  },

  async "the SPIR-V is the command's, and its assembly says what spirv-dis does"(playground) {
    const nonSemantic = '{"debugInfo": true, "device": {"shaderNonSemanticInfo": true}}';
    const inputs = [
      { shader: readFileSync("../samples/shaders/sprite.wgsl", "utf8") },
      { shader: oddOperands, pipeline: '{"emitDebugNames": true, "embedBindingTable": true}' },
      { shader: oddOperands, pipeline: nonSemantic },
    ];
    for (const sources of inputs) {
      await playground.open(sources);
      await playground.showTab("SPIR-V");
      const { "shader.spv": binary, "shader.spvasm": assembly } = await playground.downloads();
      assert.equal(await playground.text("#view"), assembly.toString());
      assert.match(assembly.toString(), /%v4float = OpTypeVector %float 4\n/);
      assert.doesNotMatch(assembly.toString(), / !\d/);
      const reference = execFileSync("spirv-dis", ["--raw-id", "-"], { input: binary });
      assert.deepEqual(assemble(assembly), assemble(reference));
      // Debug information holds the file's name, which differs.
      if (sources.pipeline === nonSemantic) continue;
      assert.deepEqual(binary, playground.command(sources, "--format", "spirv"));
    }
  },

  async "the cursor highlights what its line became"(playground) {
    for (const pipeline of [
      "{}",
      '{"debugInfo": true, "device": {"shaderNonSemanticInfo": true}}',
    ]) {
      await playground.open({ shader: lit, pipeline });
      for (const tab of mappedTabs) {
        await playground.showTab(tab);
        const highlighted = [];
        await playground.moveToLine(4);
        highlighted.push(await playground.text(".highlight"));
        for (let i = 0; i < 2; i++) {
          await playground.press("ArrowDown");
          highlighted.push(await playground.text(".highlight"));
        }
        const calls = highlighted.map((text) => text.toLowerCase().match(/\b(sin|exp2)\b/g));
        assert.deepEqual(calls, [["sin"], null, ["exp2"]], tab);
        assert.equal(highlighted[1], "", tab);
        if (pipeline === "{}") await playground.screenshot(tab);
      }
    }
  },

  async "the highlight is scrolled into sight"(playground) {
    const body = Array.from({ length: 80 }, (_, i) => `  x = x * ${i}.5;\n`).join("");
    const shader = `@fragment fn main() -> @location(0) f32 { var x = 1f;\n${body}return cos(x); }`;
    await playground.open({ shader });
    await playground.showTab("SPIR-V");
    await playground.moveToLine(1);
    await playground.press("Control+End");
    assert.match(await playground.text(".highlight"), /Cos/);
    assert.ok(await (await playground.page.$(".highlight")).isIntersectingViewport());
  },

  async "a language that holds one entry point offers the choice"(playground) {
    await playground.open({ shader: twoStages });
    await playground.showTab("MSL");
    assert.match(await playground.text("#view"), /0\.25/);
    await playground.page.select("#entry-point", "shade");
    await playground.showTab("GLSL");
    assert.match(await playground.text("#view"), /0\.75/);
    assert.doesNotMatch(await playground.text("#view"), /0\.25/);
    await playground.showTab("SPIR-V");
    assert.equal((await playground.text("#view")).match(/OpEntryPoint/g).length, 2);
    assert.ok(await playground.page.$eval("#entry-choice", (choice) => choice.hidden));
  },

  async "minify applies to the WGSL, its download and the last step"(playground) {
    const sources = { shader: lit, pipeline: '{"minify": true}' };
    const expected = playground.command(sources, "--format", "wgsl").toString();
    assert.doesNotMatch(expected.trim(), /\n|light/);
    await playground.open(sources);
    assert.deepEqual(await playground.texts(".step > summary"), ["rename", "minify"]);
    assert.equal((await playground.texts(".step ins")).at(-1), expected);
    await playground.showTab("WGSL");
    assert.equal(await playground.text("#view"), expected);
    assert.equal((await playground.downloads())["shader.wgsl"].toString(), expected);
  },
};
