"""Runs vertex pulling and the texel-buffer emulations through one target, and checks the values.

    python3 .ci/check_emulations.py --target msl

The conformance runner in ../shared runs only compute shaders on buffers. So each case is the WGSL
that the transform prints, with two changes: a vertex stage becomes a function that a compute stage
calls, and the texture of the `texture-2d` mode becomes a buffer behind functions of the same names.
The texture's own form is compiled too, but not run. The expected values are computed here.
"""

import argparse
import base64
import json
import lzma
import random
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RUNNER = ROOT.parent / "shared/conformance/run"

Case = dict[str, Any]
Texel = list[float]


# --- Formats ---------------------------------------------------------------------------------------


@dataclass(frozen=True)
class Format:
    name: str
    kind: str  # unorm, snorm, uint, sint or float
    bits: tuple[int, ...]  # Of each channel, from the lowest bit up.

    @property
    def size(self) -> int:
        return sum(self.bits) // 8

    @property
    def scalar(self) -> str:
        return {"uint": "u32", "sint": "i32"}.get(self.kind, "f32")

    def sample(self, rng: random.Random) -> tuple[bytes, Texel]:
        """Returns the bytes of one element, and the four components that they mean."""
        codes = [channel_code(rng, self.kind, bits) for bits in self.bits]
        packed = sum(code << sum(self.bits[:i]) for i, code in enumerate(codes))
        values = [channel_value(self.kind, *pair) for pair in zip(self.bits, codes, strict=True)]
        if "bgra" in self.name:
            values[0], values[2] = values[2], values[0]
        return packed.to_bytes(self.size, "little"), values + [0.0, 0.0, 0.0, 1.0][len(values) :]


# The bits of a float's exponent and of its fraction, by its size. Those of 10 and 11 have no sign.
FLOAT_FIELDS = {10: (5, 5), 11: (5, 6), 16: (5, 10), 32: (8, 23)}


def channel_code(rng: random.Random, kind: str, bits: int) -> int:
    """Picks a code that no other has the value of, and often an extreme one."""
    if kind == "float":
        exponent_bits, fraction_bits = FLOAT_FIELDS[bits]
        sign = rng.getrandbits(bits - exponent_bits - fraction_bits)
        exponent = rng.randrange(1, (1 << exponent_bits) - 1)
        return (sign << exponent_bits | exponent) << fraction_bits | rng.getrandbits(fraction_bits)
    half = 1 << (bits - 1)
    code = rng.choice([0, half - 1, half, 2 * half - 1, *(rng.getrandbits(bits) for _ in range(4))])
    return half + 1 if kind == "snorm" and code == half else code


def channel_value(kind: str, bits: int, code: int) -> float:
    half = 1 << (bits - 1)
    signed = code - 2 * half if code >= half else code
    if kind == "float":
        exponent_bits, fraction_bits = FLOAT_FIELDS[bits]
        rest, fraction = divmod(code, 1 << fraction_bits)
        sign, exponent = divmod(rest, 1 << exponent_bits)
        bias = (1 << (exponent_bits - 1)) - 1
        magnitude = (1 + fraction / (1 << fraction_bits)) * 2.0 ** (exponent - bias)
        return -magnitude if sign else magnitude
    values = {
        "uint": code,
        "sint": signed,
        "unorm": code / (2 * half - 1),
        "snorm": signed / (half - 1),
    }
    return values[kind]


KINDS_BY_BITS = {
    8: ("uint", "sint", "unorm", "snorm"),
    16: ("uint", "sint", "unorm", "snorm", "float"),
    32: ("uint", "sint", "float"),
}

VERTEX_FORMATS = [
    *(
        Format(f"{kind}{bits}" + (f"x{count}" if count > 1 else ""), kind, (bits,) * count)
        for bits, kinds in KINDS_BY_BITS.items()
        for kind in kinds
        for count in ((1, 2, 3, 4) if bits == 32 else (1, 2, 4))
    ),
    Format("unorm10-10-10-2", "unorm", (10, 10, 10, 2)),
    Format("snorm10-10-10-2", "snorm", (10, 10, 10, 2)),
    Format("unorm8x4-bgra", "unorm", (8, 8, 8, 8)),
]

TEXEL_FORMATS = [
    *(
        Format(f"{channels}{bits}{kind}", kind, (bits,) * len(channels))
        for bits, kinds in KINDS_BY_BITS.items()
        for kind in kinds
        for channels in ("r", "rg", "rgba")
    ),
    Format("bgra8unorm", "unorm", (8, 8, 8, 8)),
    Format("rgb10a2unorm", "unorm", (10, 10, 10, 2)),
    Format("rgb10a2uint", "uint", (10, 10, 10, 2)),
    Format("rg11b10ufloat", "float", (11, 11, 10)),
]


# --- The runner's cases ----------------------------------------------------------------------------


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def storage(binding: int, data: bytes) -> dict[str, Any]:
    return {
        "group": 0,
        "binding": binding,
        "type": "storage",
        "size": len(data),
        "data": encoded(data),
    }


def vectors(form: Format, texels: Sequence[Texel]) -> bytes:
    """As an array of vec4."""
    numbers = [number for texel in texels for number in texel]
    if form.scalar == "f32":
        return struct.pack(f"<{len(numbers)}f", *numbers)
    return b"".join((int(number) % (1 << 32)).to_bytes(4, "little") for number in numbers)


def holds_vectors(buffer: int, form: Format, texels: Sequence[Texel]) -> dict[str, Any]:
    """A normalised value may be off by a few roundings, which is far less than one step."""
    slack = 1e-6 if form.kind in ("unorm", "snorm") else 0
    rows = [["", [[number - slack, number + slack] for number in texel]] for texel in texels]
    layout = {"stride": 16, "components": [0, 4, 8, 12]}
    return {"buffer": buffer, "type": form.scalar, "rows": rows, **layout}


def holds_bytes(buffer: int, data: bytes) -> dict[str, Any]:
    return {"buffer": buffer, "type": "u8", "equals": encoded(data)}


def execution_case(name: str, code: str, buffers: list[Any], checks: list[Any]) -> Case:
    dispatch = {"entryPoint": "main", "dispatch": [1, 1, 1]}
    return {"id": name, "code": code, "buffers": buffers, "checks": checks, **dispatch}


def transformed(compiler: Path, source: str, pipeline: dict[str, Any]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(pipeline, file)
        file.flush()
        command = [str(compiler), "-", "--format", "wgsl", "--pipeline", file.name]
        return subprocess.check_output(command, input=source, text=True)


def replace_once(pattern: str, replacement: str, text: str) -> str:
    replaced, count = re.subn(pattern, replacement, text)
    if count != 1:
        sys.exit(f"expected one '{pattern}' in what the transform printed:\n{text}")
    return replaced


# --- Vertex pulling --------------------------------------------------------------------------------

VERTEX_COUNT = 8

VERTEX_STAGE = """
struct Vertex {{ @builtin(position) position: vec4f, @location(0) @interpolate(flat) value: {type} }}
@vertex fn pull(@location(0) value: {type}) -> Vertex {{ return Vertex(vec4f(), value); }}
"""

VERTEX_CALLER = """
@group(0) @binding(1) var<storage, read_write> results: array<{type}>;
@compute @workgroup_size({count})
fn main(@builtin(local_invocation_index) i: u32) {{ results[i] = pull(i).value; }}
"""


def vertex_case(compiler: Path, form: Format, offset: int, rng: random.Random) -> Case:
    stride = (offset + form.size + 7) // 4 * 4
    data, texels = b"", []
    for _ in range(VERTEX_COUNT):
        element, texel = form.sample(rng)
        data += rng.randbytes(offset) + element + rng.randbytes(stride - offset - form.size)
        texels.append(texel)

    attribute = {"format": form.name, "offset": offset, "shaderLocation": 0}
    pulling = {"group": 0, "buffers": [{"arrayStride": stride, "attributes": [attribute]}]}
    vector = f"vec4<{form.scalar}>"
    code = transformed(compiler, VERTEX_STAGE.format(type=vector), {"vertexPulling": pulling})
    code = replace_once(r"@builtin\(vertex_index\)", "", replace_once("@vertex", "", code))
    code += VERTEX_CALLER.format(type=vector, count=VERTEX_COUNT)
    buffers = [storage(0, data), storage(1, bytes(16 * VERTEX_COUNT))]
    name = f"vertex/{form.name}#{offset}"
    return execution_case(name, code, buffers, [holds_vectors(1, form, texels)])


def vertex_cases(compiler: Path, rng: random.Random) -> Iterator[Case]:
    """Each format at every place in a word that WebGPU allows it."""
    for form in VERTEX_FORMATS:
        for offset in range(4, 8, min(form.size, 4)):
            yield vertex_case(compiler, form, offset, rng)


# --- Texel buffers ---------------------------------------------------------------------------------

TEXEL_COUNT, ROW_LENGTH = 12, 4

# Stores in reverse, so that a load and a store cannot share a wrong address. The last invocation's
# store is out of range.
TEXEL_STAGE = """
requires texel_buffers;
@group(0) @binding(0) var source: texel_buffer<{format}, read>;
@group(0) @binding(1) var sink: texel_buffer<{format}, read_write>;
@group(0) @binding(2) var<storage, read_write> loaded: array<{type}>;
@group(0) @binding(3) var<storage> to_store: array<{type}>;

@compute @workgroup_size({count} + 1)
fn main(@builtin(local_invocation_index) i: u32) {{
  let count = textureDimensions(source);
  if i < count {{ loaded[i] = textureLoad(source, i); }}
  textureStore(sink, select(i, count - 1 - i, i < count), to_store[i]);
}}
"""

# A texture may drop a store that is out of range, but need not, so this one lets it show.
TEXTURE_STAND_IN = """
const source = 0;
const sink = 1;
@group(0) @binding(0) var<storage> source_texels: array<{type}>;
@group(0) @binding(1) var<storage, read_write> sink_texels: array<{type}>;
fn textureDimensions(texture: i32) -> vec2u {{ return vec2u({width}, {height}); }}
fn textureLoad(texture: i32, at: vec2u) -> {type} {{ return source_texels[at.y * {width} + at.x]; }}
fn textureStore(texture: i32, at: vec2u, texel: {type}) {{
  sink_texels[at.y * {width} + at.x] = texel;
}}
"""


def emulated(compiler: Path, form: Format, mode: str) -> str:
    source = TEXEL_STAGE.format(format=form.name, type=f"vec4<{form.scalar}>", count=TEXEL_COUNT)
    return transformed(compiler, source, {"texelBuffers": {"mode": mode}})


def with_buffers_for_textures(code: str, form: Format) -> str:
    for name in ("source", "sink"):
        code = replace_once(rf"@group\(0\) @binding\(\d\) var {name}: .*;", "", code)
    code = re.sub(r"texture_storage_2d<[^>]*>", "i32", code)
    size = {"width": ROW_LENGTH, "height": TEXEL_COUNT // ROW_LENGTH}
    return code + TEXTURE_STAND_IN.format(type=f"vec4<{form.scalar}>", **size)


def texel_case(compiler: Path, form: Format, mode: str, rng: random.Random) -> Case:
    elements, texels = zip(*(form.sample(rng) for _ in range(TEXEL_COUNT)), strict=True)
    code = emulated(compiler, form, mode)
    source, sink = b"".join(elements), b"".join(reversed(elements))
    if mode == "texture-2d":
        code = with_buffers_for_textures(code, form)
        source, sink = vectors(form, texels), vectors(form, texels[::-1])
    buffers = [
        storage(0, source),
        storage(1, rng.randbytes(len(sink))),
        storage(2, bytes(16 * TEXEL_COUNT)),
        storage(3, vectors(form, [*texels, form.sample(rng)[1]])),
    ]
    checks = [holds_vectors(2, form, texels), holds_bytes(1, sink)]
    return execution_case(f"{mode}/{form.name}#0", code, buffers, checks)


def texel_cases(compiler: Path, rng: random.Random) -> Iterator[Case]:
    for mode in ("storage-buffer", "texture-2d"):
        for form in TEXEL_FORMATS:
            yield texel_case(compiler, form, mode, rng)


def texture_cases(compiler: Path) -> Iterator[Case]:
    for form in TEXEL_FORMATS:
        code = emulated(compiler, form, "texture-2d")
        yield {"id": f"texture-2d/{form.name}#0", "code": code, "entryPoints": ["main"]}


# --- Running them ----------------------------------------------------------------------------------


def write_cases(path: Path, cases: list[Case]) -> None:
    with lzma.open(path, "wt", preset=0) as file:
        file.writelines(json.dumps(case) + "\n" for case in cases)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--target", choices=("msl", "hlsl", "glsl"), help="default: SPIR-V")
    parser.add_argument("--compiler", type=Path, default=ROOT / "build/umber")
    parser.add_argument("--runner", type=Path, default=RUNNER)
    args = parser.parse_args()
    if not args.runner.exists():
        print(f"Skipped: there is no {args.runner}")
        return 0

    print(f"{len(VERTEX_FORMATS)} vertex formats, {len(TEXEL_FORMATS)} texel formats", flush=True)
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        to_run = [*vertex_cases(args.compiler, rng), *texel_cases(args.compiler, rng)]
        write_cases(Path(folder, "execution.jsonl.xz"), to_run)
        write_cases(Path(folder, "compile.jsonl.xz"), list(texture_cases(args.compiler)))
        command = [args.runner, "execution", "compile", "--cases", folder]
        command += ["--compiler", args.compiler, *(["--target", args.target] * bool(args.target))]
        return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
