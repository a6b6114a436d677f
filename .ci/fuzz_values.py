#!/usr/bin/env python3
"""Runs the value fuzzer's cases through the conformance runner, on any target. See docs/fuzzing.md."""

import argparse
import base64
import itertools
import json
import lzma
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RUNNER = ROOT.parent / "shared" / "conformance" / "run"

Json = dict[str, Any]


def encode(data: list[int]) -> str:
    return base64.b64encode(bytes(data)).decode()


def checks_of(index: int, buffer: Json) -> list[Json]:
    """One check for each run of exact bytes, and one for each byte with a bit that is free."""
    after, free_bits = buffer["after"], buffer["freeBits"]
    checks: list[Json] = []
    for free, run in itertools.groupby(range(len(after)), free_bits.__getitem__):
        offsets = list(run)
        check: Json = {"buffer": index, "offset": offsets[0], "type": "u8"}
        if free:
            rows = [["", [{"anyOf": [after[at] & ~free, after[at] | free]}]] for at in offsets]
            check |= {"rows": rows, "stride": 1, "components": [0]}
        else:
            check["equals"] = encode([after[at] for at in offsets])
        checks.append(check)
    return checks


def execution_case(case: Json) -> Json:
    buffers = case["buffers"]
    return {
        "id": case["id"],
        "code": case["code"],
        "entryPoint": "main",
        "constants": case["constants"],
        "dispatch": [1, 1, 1],
        "buffers": [
            {key: buffer[key] for key in ("group", "binding", "type")}
            | {"size": len(buffer["before"]), "data": encode(buffer["before"])}
            for buffer in buffers
        ],
        "checks": [check for i, buffer in enumerate(buffers) for check in checks_of(i, buffer)],
    }


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to the runner.")
    parser.add_argument("--target", choices=["msl", "hlsl", "glsl"], help="default: SPIR-V")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--case", type=int, default=0, help="the first case")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--build", type=Path, default=ROOT / "build", metavar="DIR")
    parser.add_argument("--runner", type=Path, default=RUNNER, metavar="FILE")
    return parser.parse_known_args()


def main() -> int:
    arguments, runner_flags = parse_arguments()
    if not arguments.runner.exists():
        print(f"Skipped: there is no {arguments.runner}")
        return 0

    generate = [str(arguments.build / "umber_value_fuzzer"), "--json"]
    generate += [f"--{name}={getattr(arguments, name)}" for name in ("seed", "case", "count")]
    if arguments.target == "glsl":
        generate.append("--without-f16")
    if arguments.target:
        runner_flags += ["--target", arguments.target]
    lines = subprocess.check_output(generate, text=True).splitlines()

    with tempfile.TemporaryDirectory() as folder:
        with lzma.open(Path(folder, "execution.jsonl.xz"), "wt", preset=0) as cases:
            cases.writelines(json.dumps(execution_case(json.loads(line))) + "\n" for line in lines)
        command = [arguments.runner, "execution", "--cases", folder]
        command += ["--compiler", arguments.build / "umber", *runner_flags]
        return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
