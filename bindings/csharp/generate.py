"""Writes src/*.g.cs from cardgolf.h, as clang parses it. With --check, only compares them."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

Node = dict[str, Any]

HERE = Path(__file__).resolve().parent
HEADER = HERE.parents[1] / "include" / "cardgolf.h"

SCALARS = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "int16_t": "short",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "float": "float",
    "double": "double",
}
KEYWORDS = {"out"}

# By C name: the C# declaration, the prefix that its members drop, and its summary.
ENUMS = {
    "status": ("public enum Status", "", "Why a call failed."),
    "seat": ("public static class Seat", "", "In place of a seat: who is to move, or looking."),
    "marker": ("internal static class Marker", "", "In place of a value in a struct."),
    "limit": ("public static class Limits", "", "Sizes that suit every game."),
    "game_flag": ("public enum GameFlags", "", "What a game goes without."),
    "game_kind": ("public enum GameKind", "GAME_", "Which game is played."),
    "phase": ("public enum Phase", "PHASE_", "What a game waits for."),
    "move_kind": ("public enum MoveKind", "MOVE_", "A kind of move, and the part that it uses."),
    "lie": ("public enum Lie", "LIE_", "Where a Golf-Go ball is. The first nine are spots."),
    "shot": ("public enum Shot", "SHOT_", "A Golf-Go shot type."),
    "impact": ("public enum Impact", "IMPACT_", "A kind of Impact card."),
    "category": ("public enum Category", "CATEGORY_", "What an Outcomes card covers."),
    "difficulty": ("public enum Difficulty", "DIFFICULTY_", "Which Outcomes card is in use."),
    "event_kind": ("public enum EventKind", "EVENT_", "Each has a subclass of GameEvent."),
    "zone": ("public enum Zone", "ZONE_", "Where a card is."),
    "reshuffle": ("public enum Reshuffle", "RESHUFFLE_", "Which deck is shuffled, and why."),
    "level": ("public enum Level", "LEVEL_", "How well a bot plays."),
    "until": ("public enum Until", "UNTIL_", "Where a playout stops."),
    "names": ("internal enum NameTable", "NAMES_", "The enumerations that have names."),
    "batch_flag": ("public enum BatchFlags", "", "How a batch runs."),
    "verifier_flag": ("public enum VerifierFlags", "", "What a verifier also does."),
}


def parse_header() -> list[Node]:
    flags = ["-xc", "-fsyntax-only", "-fparse-all-comments", "-Xclang", "-ast-dump=json"]
    tree = json.loads(
        subprocess.check_output([os.environ.get("CLANG", "clang-19"), *flags, HEADER])
    )
    return [node for node in tree["inner"] if node.get("name", "").startswith("cardgolf_")]


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def descendants(node: Node, key: str) -> Iterator[str]:
    if key in node:
        yield node[key]
    for child in node.get("inner", []):
        yield from descendants(child, key)


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def identifier(node: Node) -> str:
    return ("@" if node["name"] in KEYWORDS else "") + node["name"]


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *(line and "    " + line for line in body), "}"]


def enumeration(node: Node) -> list[str]:
    name = node["name"].removeprefix("cardgolf_")
    head, prefix, summary = ENUMS[name]
    is_flags = name.endswith("_flag")
    body = ["None = 0,"] if is_flags else []
    for member in children(node, "EnumConstantDecl"):
        comment = "".join(descendants(member, "text")).strip()
        # The header's comments on events describe raw fields, which the subclasses rename.
        if comment and name != "event_kind":
            body.append(f"/// <summary>{escape(comment)}</summary>")
        title = pascal(member["name"].removeprefix("CARDGOLF_" + prefix))
        pair = f"{title} = {next(descendants(member, 'value'))}"
        body.append(f"{pair}," if "enum" in head else f"public const int {pair};")
    return [f"/// <summary>{summary}</summary>", *["[Flags]"] * is_flags, *block(head, body), ""]


def type_name(c_type: str, handles: set[str]) -> str:
    base, stars = c_type.removeprefix("const ").strip(" *"), c_type.count("*")
    if base not in handles:
        return SCALARS.get(base, base) + "*" * stars
    # Handles come back as plain pointers, since marshalling a new SafeHandle takes reflection.
    return "out IntPtr" if stars == 2 else pascal(base.removeprefix("cardgolf_")) + "Handle"


def structure(node: Node) -> list[str]:
    body = []
    for field in children(node, "FieldDecl"):
        element, *sizes = re.split(r"[\[\]]+", field["type"]["qualType"].rstrip("]"))
        declaration = f"{type_name(element, set())} {identifier(field)}"
        if len(sizes) == 2:
            body.append(f"public const int {field['name']}_stride = {sizes[1]};")
        if sizes:
            body.append(f"public const int {field['name']}_length = {sizes[0]};")
            declaration = f"fixed {declaration}[{' * '.join(sizes)}]"
        body.append(f"public {declaration};")
    head = f"internal unsafe struct {node['name']}"
    return ["[StructLayout(LayoutKind.Sequential)]", *block(head, body), ""]


def function(node: Node, handles: set[str]) -> list[str]:
    parameters = ", ".join(
        f"{type_name(parameter['type']['qualType'], handles)} {identifier(parameter)}"
        for parameter in children(node, "ParmVarDecl")
    )
    if node["name"].endswith("_free"):
        parameters = "IntPtr handle"
    result = type_name(node["type"]["qualType"].split("(")[0], handles)
    return [
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
        f"public static extern {result} {node['name']}({parameters});",
        "",
    ]


def source(using: list[str], body: list[str]) -> str:
    head = ["// <auto-generated>By generate.py, from cardgolf.h.</auto-generated>"]
    head += ["#pragma warning disable 649, 1591", *(f"using {name};" for name in using), ""]
    return "\n".join([*head, *block("namespace Cardgolf", body), ""])


def generate() -> dict[str, str]:
    nodes = parse_header()
    records = children({"inner": nodes}, "RecordDecl")
    handles = {node["name"] for node in records if not node.get("completeDefinition")}
    enums: list[str] = []
    structs: list[str] = []
    functions: list[str] = []
    for node in nodes:
        if node["kind"] == "EnumDecl":
            enums += enumeration(node)
        elif node["kind"] == "FunctionDecl":
            functions += function(node, handles)
        elif node.get("completeDefinition"):
            structs += structure(node)
    native = structs + block("internal static unsafe partial class Native", functions[:-1])
    return {
        "Enums.g.cs": source(["System"], enums[:-1]),
        "Native.g.cs": source(["System", "System.Runtime.InteropServices"], native),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, text in generate().items():
        path = HERE / "src" / name
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} does not match cardgolf.h; run {Path(__file__).name}")


if __name__ == "__main__":
    main()
