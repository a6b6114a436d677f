"""Compares the picture that samples/sdl3 saves with its scene, traced here: check_balls.py FILE.bmp"""

import math
import struct
import sys
from pathlib import Path

WIDTH, HEIGHT = 256, 128
FOG, BLUE, AMBIENT = (0.8, 0.8, 0.75), (0.2, 0.4, 0.8), (0.15, 0.15, 0.2)
LIGHTS = [((-0.48, 0.64, -0.6), (0.9, 0.85, 0.7)), ((1, 0, 0), (0.1, 0.2, 0.4))]
RADIUS = 1.4


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def mix(a, b, amount):
    return [x + (y - x) * min(max(amount, 0), 1) for x, y in zip(a, b)]


def surface_color(normal):
    u = math.atan2(normal[2], normal[0]) / math.tau % 1
    v = math.acos(normal[1]) / math.pi
    is_white = (int(8 * u + 0.5) + int(4 * v + 0.5)) % 2
    paint = (1, 1, 1) if is_white else (230 / 255, 60 / 255, 40 / 255)
    light = AMBIENT
    for direction, color in LIGHTS:
        light = [x + y * max(dot(normal, direction), 0) for x, y in zip(light, color)]
    return [x * y for x, y in zip(paint, light)]


def trace(x, y):
    ray = [part / math.hypot(x, y / 2, 1) for part in (x, y / 2, 1)]
    for center, is_foggy in (((-1.6, 0, 4), False), ((1.6, 0, 4), True)):
        middle = dot(ray, center)
        squared = RADIUS**2 - dot(center, center) + middle**2
        if squared >= 0:
            distance = middle - math.sqrt(squared)
            color = surface_color([(distance * r - c) / RADIUS for r, c in zip(ray, center)])
            return mix(color, FOG, is_foggy * distance / 6)
    return mix(FOG, BLUE, y)


def main():
    data = Path(sys.argv[1]).read_bytes()
    start, _, width, height, _, bits = struct.unpack_from("<IIiiHH", data, 10)
    assert (width, height, bits) == (WIDTH, HEIGHT, 24)
    wrong = 0
    for i in range(WIDTH * HEIGHT):  # From the bottom, in BGR.
        wanted = trace((i % WIDTH + 0.5) / WIDTH * 2 - 1, (i // WIDTH + 0.5) / HEIGHT * 2 - 1)
        drawn = data[start + 3 * i : start + 3 * i + 3][::-1]
        wrong += any(abs(min(w, 1) * 255 - d) > 4 for w, d in zip(wanted, drawn))
    print(f"{wrong} of {WIDTH * HEIGHT} pixels differ")
    return wrong > WIDTH * HEIGHT // 100  # The mesh's edges are not quite the sphere's.


sys.exit(main())
