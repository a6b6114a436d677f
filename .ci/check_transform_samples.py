"""Applies both transform samples to every fitting shader of the `real` suite, and validates the
SPIR-V: check_transform_samples.py [BUILD_FOLDER]

coverage fits a shader that has a statement outside vertex stages, and alpha_test one that has a
fragment entry point.
"""

import json
import lzma
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NotRequired, TypedDict

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT.parent / "shared/conformance/cases/real.jsonl.xz"
SAMPLES = ["coverage", "alpha_test"]


class Case(TypedDict):
    id: str
    code: str
    constants: NotRequired[dict[str, float]]


def run(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def apply(sample: Path, case: Case, folder: Path) -> bool:
    """Returns whether the sample fits the shader. Raises CalledProcessError if it fails on it."""
    shader, output = folder / "shader.wgsl", folder / "shader.spv"
    shader.write_bytes(case["code"].encode())
    overrides = [f"{name}={float(value)!r}" for name, value in case.get("constants", {}).items()]
    edit_count = int(run(sample, shader, output, *overrides).split()[0])
    if edit_count:
        run("spirv-val", "--target-env", "vulkan1.1", output)
    return edit_count > 0


def check(sample: Path, cases: list[Case], folder: Path) -> bool:
    valid = failed = 0
    for case in cases:
        try:
            valid += apply(sample, case, folder)
        except subprocess.CalledProcessError as error:
            print(f"{case['id']}:\n{error.stderr}", file=sys.stderr)
            failed += 1
    print(f"{sample.name}: {valid} valid, {failed} failed, of {len(cases)} shaders")
    return valid > 0 and failed == 0


def main() -> int:
    if not CASES.exists():
        print(f"Skipped: there is no {CASES}")
        return 0
    build = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "build").resolve()
    with lzma.open(CASES, "rt", encoding="utf-8") as lines:
        cases: list[Case] = [json.loads(line) for line in lines]
    with tempfile.TemporaryDirectory() as folder:
        results = [check(build / f"sample_{name}", cases, Path(folder)) for name in SAMPLES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
