"""Joins a library's C files into one, in which only the public functions are global.

Two things keep the files from being simply put end to end. A name that one file or header has to
itself may mean something else in another, so one of the two gets a number after it. And what the
files share with each other is made static.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

TOKEN = re.compile(
    r"""(?P<space>\s+|//[^\n]*|/\*.*?\*/)
      | (?P<directive>\#(?:\\\n|[^\n])*)
      | (?P<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*)
      | (?P<word>\w+)
      | (?P<mark>->|.)""",
    re.VERBOSE | re.DOTALL,
)
INCLUDE = re.compile(r'#include ["<](.*?)[">]')
DEFINE = re.compile(r"#define (\w+)")
UNDEFINE = re.compile(r"#undef (\w+)")
TAG_KEYWORDS = {"struct", "union", "enum"}
CLOSERS = {"(": ")", "[": "]", "{": "}"}

PREAMBLE = """\
// umber as one file. Compile it as C11, with umber's include/ folder on the include path.
// This file is generated: change the sources that it names instead.

// Constant evaluation must round after each operation, or results would differ between machines.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

// Some functions are for tests alone, and one file's local names may be another's static ones.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wshadow"
#endif

"""


@dataclass
class Token:
    kind: str
    text: str
    is_member: bool = False  # It stands where the name of a struct's member may.
    gains_static: bool = False


@dataclass(eq=False)
class File:
    path: Path
    tokens: list[Token]
    includes: dict[str, "File"] = field(default_factory=dict)  # By the text of the directive.
    declared: set[str] = field(default_factory=set)
    tags: set[str] = field(default_factory=set)  # Those that it mentions, as "struct Name".
    macros: set[str] = field(default_factory=set)  # Those that are still defined at its end.
    shared: list[list[Token]] = field(default_factory=list)  # The declarations made static.
    new_names: dict[str, str] = field(default_factory=dict)

    @property
    def is_own(self) -> bool:
        return self.path.is_relative_to(ROOT / "src")

    def reach(self) -> set["File"]:
        """This file, and all that it includes."""
        found, waiting = {self}, [self]
        while waiting:
            fresh = set(waiting.pop().includes.values()) - found
            found |= fresh
            waiting += fresh
        return found


def is_c_file(file: File) -> bool:
    return file.path.suffix == ".c"


def tokenize(text: str) -> list[Token]:
    return [Token(match.lastgroup or "", match[0]) for match in TOKEN.finditer(text)]


# --- Declarations ---------------------------------------------------------------------------------


def end_of_group(code: list[Token], start: int) -> int:
    """The position after the bracket that closes the one at `start`."""
    opener, depth = code[start].text, 0
    for at in range(start, len(code)):
        depth += (code[at].text == opener) - (code[at].text == CLOSERS[opener])
        if depth == 0:
            return at + 1
    raise ValueError(f"a '{opener}' is never closed")


def is_macro_call(code: list[Token], at: int) -> bool:
    return code[at].kind == "word" and code[at].text.isupper() and code[at + 1].text == "("


def declarations(code: list[Token], defining_macros: set[str]) -> Iterator[list[Token]]:
    """Cuts a file's code into its declarations and function definitions."""
    start = at = 0
    while at < len(code):
        text = code[at].text
        is_function_body = (
            text == "{"
            and code[at - 1].text == ")"
            and all(token.text != "=" for token in code[start:at])
        )
        is_whole_call = at == start + 1 and code[start].text in defining_macros
        at = end_of_group(code, at) if text in CLOSERS else at + 1
        if text == ";" or is_function_body or is_whole_call:
            yield code[start:at]
            start = at


def outer_names(code: list[Token], stops: set[str]) -> Iterator[str]:
    """The words that come just before one of `stops`, but not in brackets or in an initializer."""
    at, is_initializer = 0, False
    while at < len(code) - 1:
        token = code[at]
        if is_macro_call(code, at):
            at = end_of_group(code, at + 1)
            continue
        if token.text == "(" and code[at + 1].text == "*" and not is_initializer:
            yield code[at + 2].text  # A pointer to a function.
        is_pointers_type = [after.text for after in code[at + 1 : at + 3]] == ["(", "*"]
        is_name = token.kind == "word" and code[at + 1].text in stops and not is_pointers_type
        if is_name and not is_initializer:
            yield token.text
        is_initializer = token.text == "=" or (is_initializer and token.text != ",")
        at = end_of_group(code, at) if token.text in CLOSERS else at + 1


def read_bodies(file: File, code: list[Token], is_file_scope: bool) -> None:
    """Notes the tags and enumerators in the code, and marks the insides of its structs."""
    for at, token in enumerate(code):
        if token.text not in TAG_KEYWORDS:
            continue
        has_tag = code[at + 1].kind == "word"
        start = at + 1 + has_tag
        if has_tag:
            file.tags.add(f"{token.text} {code[at + 1].text}")
        if code[start].text != "{":
            continue
        body = code[start + 1 : end_of_group(code, start)]
        if has_tag and is_file_scope:
            file.declared.add(f"{token.text} {code[at + 1].text}")
        if token.text != "enum":
            for member, after in zip(body, body[1:]):
                member.is_member = after.text in {";", ",", "[", ")", ":"} and member.text.islower()
        elif is_file_scope:
            file.declared.update(outer_names(body, {",", "=", "}"}))


def make_static(declaration: list[Token]) -> None:
    first = declaration[0]
    if first.text == "extern":
        first.text = "static"
    else:
        first.gains_static = True


def read_declaration(file: File, code: list[Token], defining_macros: set[str]) -> None:
    if code[0].text in {";", "_Static_assert"}:
        return
    if code[0].text in defining_macros:
        file.declared.add(code[2].text)  # Such a macro takes the name first.
        return
    is_function = code[-1].text == "}"
    body_start = next((at for at, token in enumerate(code) if token.text == "{"), len(code))
    head = code[: body_start + 1] if is_function else code
    read_bodies(file, code, is_file_scope=not is_function)

    if code[0].text in TAG_KEYWORDS and len(code) == 3:
        return  # It only announces a tag.
    names = set(outer_names(head, {"(", "[", "=", ",", ";"})) - {"__attribute__"}
    words = {token.text for token in code[:body_start]}
    file.declared |= names
    is_public = any(name.startswith("umber_") for name in names)
    if names and not (is_public or words & {"static", "typedef"}):
        make_static(code)
        file.shared.append(code)


def read_names(file: File) -> None:
    defining_macros = set()
    for token in file.tokens:
        if defined := token.kind == "directive" and DEFINE.match(token.text):
            file.macros.add(defined[1])
            if re.match(r"#define \w+\(.*?\)[\s\\]*(static|typedef)\b", token.text):
                defining_macros.add(defined[1])
        if undefined := token.kind == "directive" and UNDEFINE.match(token.text):
            file.macros.discard(undefined[1])
    if file.path.suffix not in {".c", ".h"} and not any(t.text == ";" for t in file.tokens):
        return  # A list of items for a macro.
    code = [token for token in file.tokens if token.kind not in {"space", "directive"}]
    for declaration in declarations(code, defining_macros):
        read_declaration(file, declaration, defining_macros)
    if not is_c_file(file):
        file.declared |= file.macros


class Files:
    """Reads each file once. Headers that are public, or not in these folders, stay includes."""

    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders
        self.by_path: dict[Path, File] = {}

    def read(self, path: Path) -> File:
        if path in self.by_path:
            return self.by_path[path]
        file = self.by_path[path] = File(path, tokenize(path.read_text(encoding="utf-8")))
        if not file.is_own:
            return file
        for token in file.tokens:
            if included := token.kind == "directive" and INCLUDE.match(token.text):
                places = (folder / included[1] for folder in self.folders)
                if found := next((place for place in places if place.is_file()), None):
                    file.includes[token.text] = self.read(found)
        read_names(file)
        return file


def define_unsized_arrays_early(files: list[File]) -> None:
    """A static array cannot be announced without a size, so its initializer moves to the header."""
    announced: dict[str, Token] = {}
    for code in (code for file in sorted(files, key=is_c_file) for code in file.shared):
        texts = [token.text for token in code]
        if texts[-3:] == ["[", "]", ";"]:
            announced[texts[-4]] = code[-1]
        elif "=" in texts and texts[texts.index("=") - 3] in announced:
            equals = texts.index("=")
            announced[texts[equals - 3]].text = " " + " ".join(texts[equals:])
            for token in code:
                token.text, token.gains_static = "", False


# --- Renaming -------------------------------------------------------------------------------------


def meanings(declarers: list[File], units: list[set[File]]) -> list[set[File]]:
    """Groups the files that declare a name. Those that are compiled together mean one thing."""
    groups = [{file} for file in declarers]
    for unit in units:
        met = [group for group in groups if group & unit]
        for group in met[1:]:
            met[0] |= group
            groups.remove(group)
    return groups


def rename_clashes(files: list[File], sources: list[File]) -> None:
    declarers = defaultdict(list)
    for file in sorted(files, key=is_c_file):  # Headers keep theirs.
        for name in file.declared | file.macros | file.tags:
            declarers[name].append(file)
    reaches = {file: file.reach() for file in files}
    units = [reaches[source] for source in sources]

    for name, its_declarers in declarers.items():
        # A C file's macros end with it, and a tag that is never given a body is not ours.
        if len(its_declarers) == 1 or not any(name in file.declared for file in its_declarers):
            continue
        for number, group in enumerate(meanings(its_declarers, units)[1:], start=2):
            for file in files:
                if reaches[file] & group:
                    file.new_names[name] = f"{name.split()[-1]}_{number}_"


def renamed(file: File, tokens: list[Token]) -> Iterator[str]:
    before = ["", "", "", ""]
    for token in tokens:
        is_member = token.is_member or before[-1] in {".", "->"} or before[0] == "offsetof"
        if token.kind == "directive":
            yield "#" + "".join(renamed(file, tokenize(token.text[1:])))
        else:
            name = f"{before[-1]} {token.text}" if before[-1] in TAG_KEYWORDS else token.text
            text = token.text if is_member else file.new_names.get(name, token.text)
            yield f"static {text}" if token.gains_static else text
        if token.kind != "space":
            before = [*before[1:], token.text]


# --- Writing --------------------------------------------------------------------------------------


def text_of(file: File, written: set[File]) -> Iterator[str]:
    if file in written and file.path.suffix == ".h":
        return
    written.add(file)
    name = file.path.relative_to(ROOT).as_posix() if file.is_own else file.path.name
    yield f"\n// ==== {name} ====\n"
    for token, text in zip(file.tokens, renamed(file, file.tokens)):
        if token.kind == "directive" and token.text in file.includes:
            yield from text_of(file.includes[token.text], written)
        elif token.kind == "directive" and INCLUDE.match(token.text):
            yield token.text
        elif text != "#pragma once":
            yield text
    if is_c_file(file):
        yield from (f"#undef {file.new_names.get(name, name)}\n" for name in sorted(file.macros))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, fromfile_prefix_chars="@")
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("-I", dest="folders", action="append", default=[], type=Path)
    parser.add_argument("-D", dest="definitions", action="append", default=[])
    arguments = parser.parse_args()

    files = Files([ROOT / "src", *arguments.folders])
    sources = [files.read(path.resolve()) for path in arguments.sources]
    define_unsized_arrays_early(list(files.by_path.values()))
    rename_clashes(list(files.by_path.values()), sources)

    written: set[File] = set()
    pieces = [PREAMBLE, *(f"#define {name}\n" for name in arguments.definitions)]
    for source in sources:
        pieces += text_of(source, written)
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_bytes("".join(pieces).encode())


if __name__ == "__main__":
    main()
