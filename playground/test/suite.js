// Runs every case in one browser, against the built site. Screenshots go to build-playground/.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import access from "./cases/access.js";
import editing from "./cases/editing.js";
import failures from "./cases/failures.js";
import messages from "./cases/messages.js";
import outputs from "./cases/outputs.js";
import views from "./cases/views.js";
import { Playground, build, timeout } from "./playground.js";

const contentTypes = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

// The site is also under /without/FILE/, where that file is missing.
async function serve(request, response) {
  const [, missing, name] = /^(?:\/without\/([^/]+))?\/(.*)$/.exec(request.url.split("?")[0]);
  const file = path.join(build, "site", name || "index.html");
  const body = name === missing ? null : await readFile(file).catch(() => null);
  const type = contentTypes[path.extname(file)] ?? "text/plain";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
}

export async function testIn(browserName, options) {
  const server = createServer(serve);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await puppeteer.launch({ ...options, timeout });
  after(async () => {
    await browser.close();
    server.close();
  });

  // Opening a page is the slowest step, so the cases share one.
  const page = await browser.newPage();
  const playground = new Playground(page, origin, browserName);
  await page.goto(`${origin}/style.css`); // So that its storage can be cleared.
  const cases = { ...editing, ...messages, ...outputs, ...views, ...failures, ...access };
  for (const [name, run] of Object.entries(cases)) {
    test(`${browserName}: ${name}`, async () => {
      await playground.reset();
      await run(playground);
      playground.checkNoExceptions();
    });
  }
}
