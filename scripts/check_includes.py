"""Checks that each folder of src/ includes only itself and the folders below it."""

import re
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
LAYERS = ["base", "syntax", "resolver", "transform", "reflect", "writer", "api"]


def allowed_folders(folder: str) -> list[str]:
    own = ["cli"] if folder == "cli" else LAYERS[: LAYERS.index(folder) + 1]
    return ["umber", *own]


def main() -> int:
    faults = [
        f"{path}: may not include {header}"
        for path in sorted(SRC.rglob("*.[ch]"))
        for header in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)
        if header.split("/")[0] not in allowed_folders(path.relative_to(SRC).parts[0])
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
