// Drives the built page in headless Chromium. Screenshots go to build-playground/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { context } from "esbuild";
import { chromium } from "playwright-core";

const build = "../build-playground";
const server = await context({});
const { port } = await server.serve({ servedir: `${build}/site`, host: "127.0.0.1", port: 0 });
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
after(() => Promise.all([browser.close(), server.dispose()]));

const padded = `struct Light { color: vec3f, direction: vec3f, power: f32, kind: u32 }
@group(0) @binding(2) var<uniform> light: Light;
@fragment fn main() -> @location(0) vec4f { return vec4(light.color, light.power); }
`;

async function open(sources, viewport = { width: 1400, height: 850 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(60_000);
  await page.goto(`http://127.0.0.1:${port}/#${new URLSearchParams(sources)}`);
  await page.getByText("Loading the compiler").waitFor({ state: "detached" });
  return page;
}

test("each transform has an example that it changes", async () => {
  const page = await open({});
  await page.screenshot({ path: `${build}/wide.png` });
  const names = await page.locator("#examples option:enabled").allTextContents();
  assert.equal(names.length, 8);
  for (const name of names) {
    await page.selectOption("#examples", name);
    await page.locator("summary", { hasText: name }).waitFor();
    assert.equal(await page.textContent("#messages"), "");
  }
});

test("an error is underlined as it is typed, and the link keeps it", async () => {
  const page = await open({ shader: "" });
  await page.click("#shader .cm-content");
  await page.keyboard.insertText("/* 🎨 */ const a = nothing;");
  assert.equal(await page.textContent("#shader .cm-lintRange-error"), "nothing");
  assert.ok(await page.isDisabled("#download"));
  await page.reload();
  assert.equal(await page.textContent("#shader .cm-lintRange-error"), "nothing");
});

test("markup in either text stays text", async () => {
  const page = await open({ shader: "<img src=x>", pipeline: '{"<img src=y>": 1}' });
  assert.match(await page.textContent("#messages"), /<img src=y>/);
  assert.equal(await page.locator("img[src]").count(), 0);
});

test("the download holds the command's bytes", async () => {
  const page = await open({ shader: padded });
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const expected = execFileSync("../build/umber", ["-", "--format", "spirv"], { input: padded });
  assert.deepEqual(readFileSync(await download.path()), expected);
});

test("reflection and layouts fit a narrow page", async () => {
  const pipeline = '{"bindings": {"compact": true}}';
  const page = await open({ shader: padded, pipeline }, { width: 390, height: 800 });
  await page.check("[value=Reflection]");
  const cells = await page.locator("#view td").allTextContents();
  assert.deepEqual(cells.slice(0, 5), ["light", "0, 0", "0, 2", "UNIFORM_BUFFER", "reads"]);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
  await page.check("[value=Layouts]");
  const gaps = await page.locator(".padding").evaluateAll((all) => all.map((gap) => gap.title));
  assert.deepEqual(gaps, ["(padding): 4 bytes at 12", "(padding): 12 bytes at 36"]);
  await page.screenshot({ path: `${build}/narrow.png`, fullPage: true });
});
