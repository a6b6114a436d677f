// @ts-check
// Makes BUILD/site from the compiled WebAssembly, the page and the manual: node build.js BUILD

import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const build = process.argv[2];
const site = path.join(build, "site");
const repository = "..";

/**
 * A browser would download a source file, but shows a text file.
 * @param {string} file
 */
function publishedName(file) {
  if (file.endsWith(".md")) return file.replace(/\.md$/, ".html");
  return /\.(png|svg|json)$/.test(file) ? file : `${file}.txt`;
}

/**
 * @param {string} file A Markdown file, from the repository's root.
 * @param {Set<string>} linked Gets the files that it links to.
 */
function renderPage(file, linked) {
  const folder = path.dirname(file);
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^(#|\w+:)/.test(token.href)) return;
      const [target] = token.href.split("#");
      const found = path.join(repository, folder, target);
      if (existsSync(found) && statSync(found).isFile()) {
        linked.add(path.join(folder, target));
        token.href = token.href.replace(target, publishedName(target));
      } else {
        token.type = "text"; // A folder has no page.
      }
    },
  });
  const top = path.relative(folder, "..");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>umber: ${path.basename(file, ".md")}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${top}/manual.css">
<nav><a href="${top}/index.html">Playground</a> · <a href="${top}/manual/README.html">Manual</a></nav>
${marked.parse(readFileSync(path.join(repository, file), "utf8"))}`;
}

// The set grows while it is walked, until it holds all that the first pages lead to.
function publishManual() {
  const files = new Set(["README.md", "docs/pipeline.md"]);
  for (const file of files) {
    const published = path.join(site, "manual", publishedName(file));
    mkdirSync(path.dirname(published), { recursive: true });
    if (file.endsWith(".md")) writeFileSync(published, renderPage(file, files));
    else cpSync(path.join(repository, file), published);
  }
}

buildSync({
  entryPoints: ["src/main.ts"],
  outdir: site,
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".md": "text" },
  nodePaths: [build], // CMakeLists.txt copies SPIRV-Headers' grammar there.
});
const copied = ["index.html", "style.css", "manual.css"];
for (const file of [...copied, `${build}/compiler.js`, `${build}/compiler.wasm`]) {
  cpSync(file, path.join(site, path.basename(file)));
}
publishManual();
