#!/usr/bin/env python3
"""Writes each target's seeds and the dictionaries, from the project's own shaders and sources.

Usage: make_seeds.py UMBER DIRECTORY
"""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYMBOLS = "-> ++ -- << >> <= >= == != && || += <<= /* */ // 0x1p-3 1e38f 1u 2147483647 .xyzw _ ::"


def save(folder: Path, data: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha256(data).hexdigest()[:16]).write_bytes(data)


def find_all(pattern: str, glob: str) -> list[str]:
    texts = [path.read_text() for path in sorted(ROOT.glob(glob))]
    return [found for text in texts for found in re.findall(pattern, text, re.M | re.S)]


def write_dictionary(path: Path, words: list[str]) -> None:
    path.write_text("".join(f'"{word}"\n' for word in sorted(set(words))))


def main() -> None:
    umber, out = sys.argv[1], Path(sys.argv[2])
    shaders = find_all(r"^=== .*?\n(.*?)(?=^--- |^=== |\Z)", "test/cases/**/*.wgsl")
    shaders += find_all(r"^\[shader\]\n(.*?)(?=^\[)", "test/gpu/cases/**/*.shader_test")
    shaders += find_all(r"\A.*", "samples/shaders/*.wgsl")
    for shader in shaders:
        save(out / "spirv", shader.encode())
        save(out / "print", shader.encode())
        command = [umber, "-", "--format", "spirv", "--embed-binding-table"]
        result = subprocess.run(command, input=shader.encode(), capture_output=True, check=False)
        if result.returncode == 0:
            save(out / "binding_table", result.stdout)
    for pipeline in find_all(r"^--- pipeline:?(.*?)(?=^--- |^=== |\Z)", "test/cases/**/*.wgsl"):
        save(out / "pipeline_file", pipeline.replace('"main"', '"fs"').encode())
    wesl_case = r"^=== .*?\n(.*?)(?=^--- (?:diagnostics|wgsl)$|^=== |\Z)"
    for files in find_all(wesl_case, "test/link/*.wesl"):
        save(out / "link", files.encode())
    for number in range(64):
        decisions = hashlib.shake_128(bytes([number])).digest(64 + 3 * number)
        save(out / "chain", decisions)
        save(out / "transform", decisions)

    words = find_all(r"WORD\((\w+)\)", "src/base/words.def")
    write_dictionary(out / "wgsl.dict", words + SYMBOLS.split())
    keys = find_all(r'"([\w-]+)"', "src/json/pipeline_keys.c") + ["vs", "fs", "cs", "scale"]
    write_dictionary(out / "json.dict", [f'\\"{key}\\"' for key in keys])


if __name__ == "__main__":
    main()
