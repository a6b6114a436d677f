#!/usr/bin/env python3
"""Prints src/base/width_table.h, from the Unicode Character Database that Python carries."""

import itertools
import sys
import unicodedata

HANGUL_VOWELS_AND_FINALS = range(0x1160, 0x1200)


def width_class(code_point: int) -> str | None:
    """How a terminal shows the character, or None if it takes one column."""
    character = chr(code_point)
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Zl", "Zp"):
        return "CONTROL"
    if category in ("Mn", "Me") or code_point in HANGUL_VOWELS_AND_FINALS:
        return "ZERO"
    if category != "Cn" and unicodedata.east_asian_width(character) in ("W", "F"):
        return "WIDE"
    return None


def print_table(name: str, comment: str, wanted: str) -> None:
    ranges = []
    for found, run in itertools.groupby(range(sys.maxunicode + 1), width_class):
        if found == wanted:
            code_points = list(run)
            ranges.append(f"{{0x{code_points[0]:05X}, 0x{code_points[-1]:05X}}},")
    print(f"\n// {comment}\nstatic const uint32_t {name}[][2] = {{")
    for start in range(0, len(ranges), 4):
        print("    " + " ".join(ranges[start : start + 4]))
    print("};")


def main() -> None:
    print("// The characters that don't take one column of a terminal, as inclusive ranges.")
    version = unicodedata.unidata_version
    print(f"// Generated from Unicode {version} by scripts/generate-width-table.py.")
    print("\n#pragma once\n\n#include <stdint.h>\n\n// clang-format off")
    print_table("control_ranges", "Invisible, or a command to the terminal.", "CONTROL")
    print_table("combining_ranges", "Drawn over the character before.", "ZERO")
    print_table("wide_ranges", "Two columns.", "WIDE")
    print("// clang-format on")


if __name__ == "__main__":
    main()
