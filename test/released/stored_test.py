"""Reads the pipeline files and binding tables of earlier releases: stored_test.py UMBER"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

UMBER = Path(sys.argv.pop(1)).resolve()
PIPELINES = sorted(Path(__file__).resolve().parent.glob("*/*.pipeline.json"))


def umber(*arguments):
    return subprocess.run([UMBER, *arguments], stdout=subprocess.PIPE, check=True).stdout


def sibling(pipeline, ending):
    return pipeline.with_name(pipeline.name.replace(".pipeline.json", ending))


class Stored(unittest.TestCase):
    def assert_extends(self, new, old, path):
        """`new` may have more keys than `old`, and differs in nothing else."""
        if isinstance(old, dict):
            for key, value in old.items():
                self.assertIn(key, new, path)
                self.assert_extends(new[key], value, f"{path}.{key}")
        elif isinstance(old, list):
            self.assertEqual(len(new), len(old), path)
            for i, value in enumerate(old):
                self.assert_extends(new[i], value, f"{path}[{i}]")
        else:
            self.assertEqual(new, old, path)

    def assert_reflects_as_released(self, pipeline, *arguments):
        released = sibling(pipeline, ".reflection.json")
        now = json.loads(umber(*arguments, "--format", "json"))
        self.assert_extends(now, json.loads(released.read_bytes()), released.name)

    def test_there_are_files_to_read(self):
        self.assertTrue(PIPELINES)

    def test_pipeline_files_mean_the_same(self):
        for pipeline in PIPELINES:
            with self.subTest(pipeline):
                arguments = [pipeline.with_name("shader.wgsl"), "--pipeline", pipeline]
                umber(*arguments, "--validate")
                self.assert_reflects_as_released(pipeline, *arguments)

    def test_binding_tables_read_the_same(self):
        for pipeline in PIPELINES:
            with self.subTest(pipeline):
                self.assert_reflects_as_released(pipeline, sibling(pipeline, ".spv"))


unittest.main()
