#!/usr/bin/env python3
"""Draws the table that bench/run prints, from standard input, as an SVG bar chart."""

import sys
from html import escape

COLUMNS = 7
ROW_HEIGHT = 24
LABEL_WIDTH = 300
BAR_WIDTH = 380


def main() -> None:
    lines = sys.stdin.read().splitlines()
    rows = [line.split() for line in lines[1:-2]]
    ratios = [(row[0].removesuffix(".wgsl"), float(row[3])) for row in rows if len(row) == COLUMNS]
    scale = BAR_WIDTH / max(ratio for _, ratio in ratios)
    width, height = LABEL_WIDTH + BAR_WIDTH + 70, ROW_HEIGHT * (len(ratios) + 2)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"')
    print(f' width="{width}" font-family="sans-serif" font-size="13">')
    print('<rect width="100%" height="100%" fill="white"/>')
    print(f'<text x="{LABEL_WIDTH}" y="20" font-weight="bold">{escape(lines[-1])}</text>')
    for index, (name, ratio) in enumerate(ratios):
        y, end = ROW_HEIGHT * (index + 2), LABEL_WIDTH + ratio * scale
        print(f'<text x="{LABEL_WIDTH - 8}" y="{y}" text-anchor="end">{escape(name)}</text>')
        print(f'<path d="M{LABEL_WIDTH} {y - 5}H{end:.0f}" stroke="#8a4b24" stroke-width="16"/>')
        print(f'<text x="{end + 6:.0f}" y="{y}">{ratio:.1f} x</text>')
    print("</svg>")


if __name__ == "__main__":
    main()
