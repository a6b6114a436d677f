#!/usr/bin/env python3
"""Writes the conformance suite's real shaders to a folder, as numbered files, if the suite is there."""

import argparse
import json
import lzma
from pathlib import Path

SUITE = Path(__file__).resolve().parents[2] / "shared/conformance/cases/real.jsonl.xz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take one shader in this many")
    arguments = parser.parse_args()
    if not SUITE.exists():
        print(f"Skipped: there is no {SUITE}")
        return

    arguments.folder.mkdir(parents=True, exist_ok=True)
    with lzma.open(SUITE) as lines:
        for number, line in enumerate(lines):
            if number % arguments.every == 0:
                code = json.loads(line)["code"]
                (arguments.folder / f"real{number:03}.wgsl").write_bytes(code.encode())


if __name__ == "__main__":
    main()
