#!/usr/bin/env python3
"""Checks that each comment of each `real` shader is in its printed WGSL, once and in order.

The printed text must also print as itself, and no line may have more than 100 columns of code.
With --scatter, comments and line breaks are first put between the shader's tokens at random.
"""

import argparse
import json
import lzma
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT.parent / "shared/conformance/cases/real.jsonl.xz"
LINE_WIDTH = 100
COMMENT_START = re.compile("//[^\n-\r\x85\u2028\u2029]*|/\\*")
COMMENT_BRACKET = re.compile(r"/\*|\*/")
# Places between two tokens. It leaves alone those inside numbers and compound operators.
GAP = re.compile(r"\s+|(?<=[()\[\]{},;:@])|(?=[()\[\]{},;:@])|(?<=[\])])(?=\.)")
FILLERS = [
    "/* # */",
    " // #\n",
    "\n// #\n",
    "\n/* # */ ",
    " /* # */\n",
    "/* #\n /**/ */",
    "\n",
    "\n\n",
]


def split_comments(text: str) -> tuple[list[str], list[str]]:
    """Returns the pieces of code, and the comments that lie between them."""
    code: list[str] = []
    comments: list[str] = []
    end = 0
    while start := COMMENT_START.search(text, end):
        code.append(text[end : start.start()])
        end = start.end()
        depth = int(start[0] == "/*")
        while depth and (bracket := COMMENT_BRACKET.search(text, end)):
            depth += 1 if bracket[0] == "/*" else -1
            end = bracket.end()
        comments.append(re.sub("\r\n?", "\n", text[start.start() : end]))
    return [*code, text[end:]], comments


def scatter(text: str, rng: random.Random) -> str:
    chance = rng.choice([0.01, 0.1, 1])

    def fill(gap: re.Match[str]) -> str:
        count = rng.choice([1, 1, 2]) if rng.random() < chance else 0
        fillers = "".join(rng.choices(FILLERS, k=count))
        return (gap[0] and " ") + fillers.replace(
            "#", str(rng.randrange(10 ** rng.randrange(1, 20)))
        )

    return GAP.sub(fill, " ".join(split_comments(text)[0]))


def print_wgsl(compiler: Path, text: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "shader.wgsl"
        path.write_bytes(text.encode())
        command = [str(compiler), str(path), "--format", "wgsl"]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.decode()


def find_fault(compiler: Path, text: str) -> str | None:
    printed = print_wgsl(compiler, text)
    code, comments = split_comments(printed)
    if comments != split_comments(text)[1]:
        return "the comments differ"
    if print_wgsl(compiler, printed) != printed:
        return "the printed WGSL prints otherwise"
    if any(len(line.rstrip()) > LINE_WIDTH for line in "\n".join(code).split("\n")):
        return "a line is too long"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiler", type=Path, default=ROOT / "build/umber")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="check every Nth shader")
    parser.add_argument("--scatter", type=int, metavar="SEED")
    args = parser.parse_args()
    if not CASES.exists():
        print(f"Skipped: there is no {CASES}")
        return 0

    with lzma.open(CASES, "rt", encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines][:: args.every]
    comment_count = fault_count = 0
    for case in cases:
        text = case["code"]
        if args.scatter is not None:
            text = scatter(text, random.Random(f"{args.scatter} {case['id']}"))
        comment_count += len(split_comments(text)[1])
        if fault := find_fault(args.compiler, text):
            print(f"{case['id']}: {fault}")
            fault_count += 1
    print(f"{len(cases) - fault_count} of {len(cases)} shaders pass, with {comment_count} comments")
    return 1 if fault_count else 0


if __name__ == "__main__":
    sys.exit(main())
