#!/usr/bin/env python3
"""Writes the Unicode tables in src/, from the Unicode Character Database that Python carries.

WGSL names Unicode 14.0, which is that of Python 3.11.
"""

import itertools
import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
HANGUL_VOWELS_AND_FINALS = range(0x1160, 0x1200)


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp")


def is_combining(character: str) -> bool:
    is_mark = unicodedata.category(character) in ("Mn", "Me")
    return is_mark or ord(character) in HANGUL_VOWELS_AND_FINALS


def is_wide(character: str) -> bool:
    if unicodedata.category(character) == "Cn" or is_combining(character):
        return False
    return unicodedata.east_asian_width(character) in ("W", "F")


# Python defines its own identifiers by the same two properties, and adds the underscore.
def is_xid_start(character: str) -> bool:
    return character != "_" and character.isidentifier()


def is_xid_continue(character: str) -> bool:
    return ("a" + character).isidentifier()


def table(name: str, comment: str, holds: Callable[[str], bool]) -> str:
    ranges = []
    for found, run in itertools.groupby(range(sys.maxunicode + 1), lambda c: holds(chr(c))):
        if found:
            code_points = list(run)
            ranges.append(f"{{0x{code_points[0]:05X}, 0x{code_points[-1]:05X}}},")
    rows = "".join(f"    {' '.join(ranges[i : i + 5])}\n" for i in range(0, len(ranges), 5))
    return f"\n// {comment}\nstatic const uint32_t {name}[][2] = {{\n{rows}}};\n"


def write(path: str, summary: str, *tables: str) -> None:
    (SOURCE / path).write_text(
        f"// {summary}, as inclusive ranges.\n"
        f"// Generated from Unicode {unicodedata.unidata_version} by scripts/{Path(__file__).name}.\n"
        "\n#pragma once\n\n#include <stdint.h>\n\n// clang-format off\n"
        f"{''.join(tables)}// clang-format on\n"
    )


def main() -> None:
    write(
        "base/width_table.h",
        "The characters that don't take one column of a terminal",
        table("control_ranges", "Invisible, or a command to the terminal.", is_control),
        table("combining_ranges", "Drawn over the character before.", is_combining),
        table("wide_ranges", "Two columns.", is_wide),
    )
    write(
        "syntax/xid_table.h",
        "The characters of identifiers",
        table("xid_start_ranges", "XID_Start", is_xid_start),
        table("xid_continue_ranges", "XID_Continue", is_xid_continue),
    )


if __name__ == "__main__":
    main()
