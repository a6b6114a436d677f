"""Runs the manual's examples, and checks JSON against the schemas: docs_test.py UMBER

A `wgsl` block must compile, with the `json` block that follows it if there is one. A `wgsl output`
block is what that prints. A `c` block must compile, and a `sh` block of umber commands must run.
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
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```([^\n]+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def check_schema(name, text):
    schema = json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text())
    jsonschema.validate(json.loads(text), schema)


class Manual(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "samples").symlink_to(ROOT / "samples")

    def shell(self, script, text=""):
        env = {**os.environ, "PATH": f"{UMBER.parent}:{os.environ['PATH']}"}
        done = subprocess.run(
            ["sh", "-ec", script],
            input=text,
            cwd=self.folder,
            env=env,
            text=True,
            capture_output=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, f"{script}\n{text}\n{done.stderr}")
        return done.stdout

    def compile(self, shader, pipeline):
        check_schema("pipeline", pipeline)
        (self.folder / "pipeline.json").write_text(pipeline)
        command = "umber - --pipeline pipeline.json --validate --format "
        self.shell(command + "spvasm", shader)
        check_schema("reflection", self.shell(command + "json", shader))
        return self.shell(command + "wgsl", shader)

    def with_fresh_output(self, text):
        shader = printed = ""

        def run_block(block):
            nonlocal shader, printed
            kind, body = block.groups()
            if kind == "wgsl":
                shader = body
                printed = self.compile(shader, "{}")
            elif kind == "json":
                printed = self.compile(shader, body)
            elif kind == "c":
                self.shell(f"cc -std=c11 -Wall -Werror -I'{ROOT}/include' -c -xc -", body)
            elif kind == "sh" and body.startswith("umber "):
                self.shell(body)
            return f"```{kind}\n{printed if kind == 'wgsl output' else body}```"

        return BLOCK.sub(run_block, text)

    def test_examples(self):
        for page in PAGES:
            with self.subTest(page.name):
                fresh = self.with_fresh_output(page.read_text())
                if os.environ.get("UMBER_UPDATE"):
                    page.write_text(fresh)
                self.assertEqual(page.read_text(), fresh)

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#:]+)[)#]", BLOCK.sub("", page.read_text())):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_readme_shows_the_minimal_sample(self):
        self.assertIn((ROOT / "samples/minimal.c").read_text(), PAGES[0].read_text())

    def test_reflection_of_every_kind_fits_the_schema(self):
        shader = (ROOT / "test/reflect/everything.wgsl").read_text()
        check_schema("reflection", self.shell("umber - --format json", shader))
        (self.folder / "sdl.json").write_text('{"bindings": {"preset": "sdl3"}}')
        command = "umber samples/shaders/sprite.wgsl -ep shade --pipeline sdl.json -f json"
        check_schema("reflection", self.shell(command))

    def test_the_schema_rejects_an_unknown_key(self):
        with self.assertRaises(jsonschema.ValidationError):
            check_schema("pipeline", '{"bindings": {"compacted": true}}')


unittest.main()
