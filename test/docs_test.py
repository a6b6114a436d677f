"""Runs the manual's examples, and checks its links and the JSON schemas: docs_test.py UMBER

Each page runs from top to bottom in a folder of its own. A block's first line says what to do:

    wgsl              It must compile.
    json              It is a pipeline file, with which the last `wgsl` block must compile.
    c                 It must compile.
    sh                It must succeed, if it starts with `umber`. Once the page has saved a file,
                      so must one that starts with `cc` or `sed`.
    sh fails          It must end with status 1.
    KIND file=NAME    It is added to the end of that file, for the commands that follow.
    KIND output       It is what the last example printed. UMBER_UPDATE=1 rewrites it.

UMBER_PAGES=tutorial selects the pages whose names contain that.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parent.parent
UMBER = Path(sys.argv.pop(1)).resolve()
BUILD = UMBER.parent
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
IS_SANITIZED = re.search(r"\nUMBER_SANITIZE:STRING=.", (BUILD / "CMakeCache.txt").read_text())

# It stands in for an installed umber.
PKG_CONFIG_FILE = f"""Name: umber
Description: The library that was just built
Version: 0
Cflags: -I"{ROOT}/include" -std=c11 -Wall -Werror
Libs: "{BUILD}/libumber.a" -lm
"""


def check_schema(name, text):
    schema = json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text())
    jsonschema.validate(json.loads(text), schema)


def prose(page):
    return BLOCK.sub("", page.read_text())


def links(page):
    """The file and the anchor of each link that stays within the project."""
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Examples(unittest.TestCase):
    def setUp(self):
        self.enter_new_folder()

    def enter_new_folder(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "samples").symlink_to(ROOT / "samples")
        (self.folder / "umber.pc").write_text(PKG_CONFIG_FILE)
        self.shader = self.printed = ""
        self.commands = ("umber ",)

    def shell(self, script, text="", status=0):
        env = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}", "PKG_CONFIG_PATH": "."}
        done = subprocess.run(
            ["sh", "-ec", script],
            input=text,
            cwd=self.folder,
            env=env,
            text=True,
            capture_output=True,
            check=False,
        )
        self.assertEqual(done.returncode, status, f"{script}\n{text}\n{done.stderr}")
        return done.stderr if status else done.stdout

    def compile(self, shader, pipeline):
        check_schema("pipeline", pipeline)
        (self.folder / "example.json").write_text(pipeline)
        command = "umber - --pipeline example.json --validate --format "
        self.shell(command + "spvasm", shader)
        check_schema("reflection", self.shell(command + "json", shader))
        return self.shell(command + "wgsl", shader)

    def run_block(self, block):
        """Returns the block as it should be."""
        heading, body = block.groups()
        kind, _, option = heading.partition(" ")
        if option == "output":
            body = self.printed
        elif option.startswith("file="):
            with (self.folder / option.removeprefix("file=")).open("a") as file:
                file.write(body)
            self.commands = ("umber ", "cc ", "sed ")
        elif kind == "wgsl":
            self.shader = body
            self.printed = self.compile(body, "{}")
        elif kind == "json":
            self.printed = self.compile(self.shader, body)
        elif kind == "c":
            self.shell(f"cc -std=c11 -Wall -Werror -I'{ROOT}/include' -c -xc -", body)
        elif kind == "sh" and body.startswith(self.commands):
            if body.startswith("cc ") and IS_SANITIZED:
                self.skipTest("a plain cc cannot link a library that has sanitizers")
            self.printed = self.shell(body, status=1 if option == "fails" else 0)
        return f"```{heading}\n{body}```"

    def run_page(self, page):
        self.enter_new_folder()
        fresh = BLOCK.sub(self.run_block, page.read_text())
        if os.environ.get("UMBER_UPDATE"):
            page.write_text(fresh)
        self.maxDiff = None
        self.assertEqual(page.read_text(), fresh)

    def test_pages(self):
        for page in [README, *DOCS]:
            if os.environ.get("UMBER_PAGES", "") in page.name:
                with self.subTest(page.name):
                    self.run_page(page)

    def test_reflection_of_every_kind_fits_the_schema(self):
        shader = (ROOT / "test/reflect/everything.wgsl").read_text()
        check_schema("reflection", self.shell("umber - --format json", shader))
        (self.folder / "sdl.json").write_text('{"bindings": {"preset": "sdl3"}}')
        command = "umber samples/shaders/sprite.wgsl -ep shade --pipeline sdl.json -f json"
        check_schema("reflection", self.shell(command))

    def test_the_schema_rejects_an_unknown_key(self):
        with self.assertRaises(jsonschema.ValidationError):
            check_schema("pipeline", '{"bindings": {"compacted": true}}')

    def test_the_changelog_starts_with_this_version(self):
        newest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
        self.assertEqual(self.shell("umber --version").split()[1], newest)


class Pages(unittest.TestCase):
    def test_links(self):
        for page in [*ROOT.glob("*.md"), *DOCS, *ROOT.glob("test/**/README.md")]:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        table = prose(README).partition("\n## Docs\n")[2]
        self.assertEqual([page.name for page in DOCS if f"(docs/{page.name})" not in table], [])

    def test_the_readme_shows_the_minimal_sample(self):
        self.assertIn((ROOT / "samples/minimal.c").read_text(), README.read_text())


unittest.main()
