"""Checks that each folder of src/ includes only itself and the folders that it is built on."""

import re
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
WRITERS = ["writer/wgsl", "writer/spirv", "writer/msl", "writer/hlsl", "writer/glsl"]

# What each folder is built on. It may also include all that those are built on.
BUILT_ON: dict[str, list[str]] = {
    "base": [],
    "syntax": ["base"],
    "link": ["syntax"],
    "resolver": ["syntax"],
    "transform": ["resolver"],
    "reflect": ["transform"],
    "ir": ["base"],
    "lower": ["transform", "ir"],
    "writer/wgsl": ["transform"],
    # These cannot see the tree, a transform or a preset.
    "writer/spirv": ["ir"],
    "writer/text": ["ir"],
    "writer/msl": ["writer/text"],
    "writer/hlsl": ["writer/text"],
    "writer/glsl": ["writer/text"],
    "api": ["link", "reflect", "lower", *WRITERS],
    # These two see the core library only through its public headers.
    "json": [],
    "cli": ["json"],
}


def allowed_folders(folder: str) -> set[str]:
    return {"umber", folder}.union(*map(allowed_folders, BUILT_ON[folder]))


def folder_of(path: str) -> str:
    parts = path.split("/")
    return "/".join(parts[:2]) if parts[0] == "writer" else parts[0]


def main() -> int:
    faults = [
        f"{path}: may not include {header}"
        for path in sorted(SRC.rglob("*.[ch]"))
        for header in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)
        if folder_of(header) not in allowed_folders(folder_of(path.relative_to(SRC).as_posix()))
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
