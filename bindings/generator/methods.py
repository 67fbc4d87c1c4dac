"""The methods of methods.toml, with what cardgolf.h says of the functions that they call."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import tomllib
from description import Table
from header import Header, Type, Variable, short
from shapes import DescriptionError

SHAPES_FROM_C = {"char": "text", "uint64_t": "u64"}
SIGNATURE = re.compile(r"(\w+)\((.*)\)(?: -> (\w+))?(?: as (\w+))?")


@dataclass(frozen=True)
class Method:
    name: str
    doc: str
    function: str
    parameters: dict[str, str]
    """The shape of each, by its name. A handle's is its name, after "mut " if it may change."""
    is_public: bool
    is_static: bool
    changes: bool
    """Whether it may change its object."""
    output: str
    """The function's parameter after those: "buffer", "out", "message", or "" if there is none."""
    has_message: bool
    result: str
    """A shape, the name of a struct or handle, or "" if the method gives nothing."""


def _shape(c_type: Type) -> str:
    """Nothing, if the type does not say."""
    is_ours = c_type.base.startswith("cardgolf_")
    return short(c_type.base) if is_ours else SHAPES_FROM_C.get(c_type.base, "")


def _method(handle: str, signature: str, doc: str, header: Header, shapes: Table) -> Method:
    stem, listed, result, name = SIGNATURE.findall(signature)[0]
    function = next(each for each in header.functions if each.name == f"{handle}_{stem}")
    first = function.parameters[0].type
    is_static = short(first.base) != handle
    inputs: list[Type] = []
    outputs: list[Variable] = []
    follows_array = False
    for each in function.parameters[not is_static :]:
        is_handle = header.is_handle(each.type) and each.type.pointers == 1
        if outputs or (each.type.pointers and not each.type.const and not is_handle):
            outputs.append(each)
        elif not (follows_array and each.name in ("length", "count")):
            inputs.append(each.type)
        follows_array = bool(each.type.pointers)
    names = re.findall(r"\w+", listed)
    if len(names) != len(inputs):
        raise DescriptionError(f"{signature} in methods.toml needs {len(inputs)} parameters")
    known = shapes | {"flags": "json_flag" if "json" in stem else f"{handle}_flag"}
    parameters = {
        given: "mut " * (c_type.pointers and not c_type.const) + (_shape(c_type) or known[given])
        for given, c_type in zip(names, inputs, strict=True)
    }
    output = outputs[0].name if outputs else ""
    return Method(
        name=name or stem,
        doc=doc,
        function=f"cardgolf_{function.name}",
        parameters=parameters,
        is_public=not signature.startswith("private "),
        is_static=is_static,
        changes=not first.const,
        output=output,
        has_message=any(each.name == "message" for each in outputs),
        result=result or (_shape(outputs[0].type) if output in ("buffer", "out") else ""),
    )


def by_handle(header: Header, language: str = "typescript") -> dict[str, list[Method]]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    shapes = tables.pop("parameters")

    def entries(table: Table) -> Iterator[tuple[str, str]]:
        for key, value in table.items():
            if isinstance(value, str):
                yield key, value
            elif language in key.split("-"):
                yield from value.items()

    return {
        handle: [_method(handle, *entry, header, shapes) for entry in entries(table)]
        for handle, table in tables.items()
    }
