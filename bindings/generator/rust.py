"""The Rust crate's declarations, enumerations, events, views and plain methods."""

from description import Api, Enum, Field, Record, advice
from header import Function, Type, Variable
from methods import Method, by_handle
from shapes import Length, List, Member, Optional, Scalar, Set, Shape, first_number
from writing import NOTICE, Lines, block, joined, pascal, sentences, spaced

C_TYPES = {
    "char": "Char",
    "uint8_t": "u8",
    "int16_t": "i16",
    "int32_t": "i32",
    "uint32_t": "u32",
    "int64_t": "i64",
    "uint64_t": "u64",
    "float": "f32",
    "double": "f64",
}
SCALARS = {
    "int": "i32",
    "any_card": "i32",
    "index": "usize",
    "count": "usize",
    "bool": "bool",
    "present": "bool",
    "move": "Move",
    "viewer": "Viewer",
    "mover": "ToMove",
    "double": "f64",
    "u64": "u64",
    "text": "String",
    "": "()",
}
# By shape, a parameter's type and how it becomes C's.
PARAMETERS = {
    "int": ("i32", "{}"),
    "u64": ("u64", "{}"),
    "index": ("usize", "number({})"),
    "optional index": ("Option<usize>", "{}.map_or(CARDGOLF_NONE, number)"),
    "move": ("Move", "{}.raw()"),
    "viewer": ("impl Into<Viewer>", "raw_viewer({})"),
    "text": ("&str", "input({})?"),
    "cards": ("&[i32]", "({0}.as_ptr(), length({0})?)"),
    "key": ("&[u8; KEY_BYTES]", "{}.as_ptr()"),
    "rules": ("&Rules", "{}.handle()"),
    "game": ("&Game", "{}.handle"),
    "mut game": ("&mut Game", "{}.handle"),
}
KEYWORDS = {"move"}
PRIVATE_ENUMS = {"event_kind", "names"}
LENGTHS = {
    Length.SEATS: "rules.players",
    Length.LAST_SEATS: "if known(raw.last_hole) { rules.players } else { 0 }",
    Length.SLOTS: "rules.slots",
    Length.RANKS: "rules.rank_numbers.len()",
    Length.HOLES: "rules.holes",
}


def _doc(doc: str) -> Lines:
    return [f"/// {line}" for line in sentences(doc, "`None`")]


def _identifier(name: str) -> str:
    return "r#" + name if name in KEYWORDS else name


def _c_type(c_type: Type) -> str:
    text = C_TYPES.get(c_type.base, c_type.base)
    for size in reversed(c_type.sizes):
        text = f"[{text}; {size}]"
    return ("*const " if c_type.const else "*mut ") * c_type.pointers + text


def _c_variable(variable: Variable) -> str:
    return f"{_identifier(variable.name)}: {_c_type(variable.type)}"


def _c_struct(name: str, fields: list[Variable]) -> Lines:
    size = "size: std::mem::size_of::<Self>() as i32, " * (fields[0].name == "size")
    zeroed = [
        "// SAFETY: every field is made of numbers or raw pointers.",
        f"Self {{ {size}..unsafe {{ std::mem::zeroed() }} }}",
    ]
    return [
        "#[repr(C)]",
        "#[derive(Clone, Copy)]",
        *block(f"pub struct cardgolf_{name} {{", [f"pub {_c_variable(f)}," for f in fields]),
        "",
        *block(f"impl Default for cardgolf_{name} {{", block("fn default() -> Self {", zeroed)),
    ]


def _c_function(function: Function) -> str:
    parameters = ", ".join(map(_c_variable, function.parameters))
    result = "" if function.result.base == "void" else f" -> {_c_type(function.result)}"
    return f"pub fn cardgolf_{function.name}({parameters}){result};"


def _sys(api: Api) -> list[Lines]:
    header = api.header.without("contest")  # It is for Python's tournaments.
    constants = [
        f"pub const CARDGOLF_{each.name}: {'u32' if enum.is_flags else 'i32'} = {each.value};"
        for enum in api.enums.values()
        for each in enum.constants
    ]
    char = "/// C's `char`, whose sign differs between platforms. It is only ever pointed to."
    return [
        ["#![allow(non_camel_case_types, dead_code)]"],
        constants,
        [char, "#[repr(transparent)]", "pub struct Char(u8);"],
        *(["#[repr(C)]", f"pub struct cardgolf_{name}([u8; 0]);"] for name in header.handles),
        *(_c_struct(name, fields) for name, fields in header.structs.items()),
        [
            "// A function that the crate leaves unused is a gap in the wrapper.",
            "#[warn(dead_code)]",
            *block('extern "C" {', map(_c_function, header.functions)),
        ],
    ]


def _enum(enum: Enum) -> Lines:
    tables = "".join(f", {name} = CARDGOLF_NAMES_{t.upper()}" for name, t in enum.tables.items())
    variants = joined(
        [*_doc(each.doc), f"{pascal(enum.member(each))} = {each.value},"]
        for each in enum.constants
        if each.name != "OK"
    )
    body = block(f"{pascal(enum.name)}{tables} {{", variants)
    return block("open_enum! {", [*_doc(enum.doc), *body])


def _flags(enum: Enum) -> Lines:
    flags = joined([*_doc(c.doc), f"const {c.name} = {c.value};"] for c in enum.constants)
    derive = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]"
    body = block(f"pub struct {pascal(enum.name)}s: u32 {{", flags)
    return block("bitflags::bitflags! {", [*_doc(enum.doc), derive, *body])


def _enums(api: Api) -> list[Lines]:
    public = [enum for enum in api.enums.values() if enum.name not in PRIVATE_ENUMS]
    return [
        ["use super::sys::*;"],
        *(_enum(enum) for enum in public if enum.is_type),
        *(_flags(enum) for enum in public if enum.is_flags),
    ]


def _is_whole(length: Length | str) -> bool:
    return isinstance(length, Length) and length not in (*LENGTHS, Length.PRESENT)


def _type(shape: Shape, sizes: tuple[int, ...]) -> str:
    match shape:
        case Member(enum):
            return pascal(enum)
        case Optional(value):
            return f"Option<{_type(value, sizes)}>"
        case List(length, item) if _is_whole(length):
            return f"[{_type(item, sizes[1:])}; {sizes[0]}]"
        case Set(item) | List(_, item):
            return f"Vec<{_type(item, sizes[1:])}>"
    assert isinstance(shape, Scalar)
    return SCALARS[shape.name]


def _read(shape: Shape, raw: str) -> str:
    match shape:
        case Scalar("present"):
            return f"{raw} != CARDGOLF_NONE"
        case Scalar("double"):
            return raw
        case Optional(List() as array):
            return f"known({first_number(raw, array)}).then(|| {_read(array, raw)})"
        case Set():
            return f"members({raw}.into())"
        case List(Length.PRESENT):
            return f"present(&{raw})"
        case List(length, item) if _is_whole(length):
            return f"{raw}.map(|item| {_read(item, 'item')})"
        case List(length, item):
            count = f"read(raw.{length})" if isinstance(length, str) else LENGTHS[length]
            return f"list(&{raw}, {count}, |item| {_read(item, 'item')})"
    return f"read({raw} as i32)"


def _declarations(fields: list[Field], access: str) -> Lines:
    return joined([*_doc(f.doc), f"{access}{f.name}: {_type(f.shape, f.sizes)},"] for f in fields)


def _reads(fields: list[Field]) -> Lines:
    return [f"{f.name}: {_read(f.shape, 'raw.' + _identifier(f.source))}," for f in fields]


def _reader(name: str, parameters: str, body: Lines) -> Lines:
    return block(f"impl {name} {{", block(f"pub(crate) fn read({parameters}) -> Self {{", body))


def _derives(fields: list[Field]) -> Lines:
    is_exact = all(field.shape != Scalar("double") for field in fields)
    return [f"#[derive(Clone, Debug, PartialEq{', Eq' * is_exact})]", "#[non_exhaustive]"]


def _struct(struct: Record) -> Lines:
    name, fields = pascal(struct.name), struct.fields["rust"]
    rules = ", rules: &RulesInfo" if struct.name.endswith("view") else ""
    return [
        *_doc(struct.doc),
        *_derives(fields),
        *block(f"pub struct {name} {{", _declarations(fields, "pub ")),
        "",
        *_reader(name, f"raw: &cardgolf_{struct.name}{rules}", block("Self {", _reads(fields))),
    ]


def _variant(head: str, fields: Lines) -> Lines:
    return block(head + " {", fields, "},") if fields else [head + ","]


def _events(events: list[Record]) -> list[Lines]:
    variants, arms = [], []
    for event in events:
        name, fields = pascal(event.name), event.fields["rust"]
        variants += [*_doc(event.doc), *_variant(name, _declarations(fields, ""))]
        arms += _variant(f"CARDGOLF_EVENT_{event.name.upper()} => Self::{name}", _reads(fields))
    variants += [*_doc("A kind that this version of the crate does not know."), "Unknown(i32),"]
    choice = block("match raw.kind {", [*arms, "other => Self::Unknown(other),"])
    doc = _doc("What happened. Ignore kinds that you do not know.")
    return [
        [*doc, *_derives([]), *block("pub enum EventKind {", variants)],
        _reader("EventKind", "raw: &cardgolf_event", choice),
    ]


def _parameter(shape: str) -> tuple[str, str]:
    if shape.endswith("_flag"):
        return pascal(shape) + "s", "{}.bits()"
    return PARAMETERS.get(shape, (pascal(shape), "{}.value()"))


def _call(handle: str, method: Method, passed: Lines) -> Lines:
    outputs = {"out": ["&mut out"], "buffer": ["buffer, size"]}.get(method.output, [])
    outputs += ["message, size"] * method.has_message
    call = f"unsafe {{ {method.function}({', '.join(passed + outputs)}) }}"
    if method.output == "buffer":
        return [f"call::text(|buffer, size| {call})"]
    call = f"with_message(|message, size| {call})" if method.has_message else f"check({call})"
    if method.output != "out":
        return [f"{call}.map({'read' if method.result else 'drop'})"]
    if method.result == handle:
        return ["let mut out = std::ptr::null_mut();", f"{call}?;", "unsafe { Self::adopt(out) }"]
    rules = ", self.rules().info()" * method.result.endswith("view")
    value = "out" if method.result in SCALARS else f"{pascal(method.result)}::read(&out{rules})"
    return ["let mut out = Default::default();", f"{call}?;", f"Ok({value})"]


def _method(handle: str, method: Method) -> Lines:
    declared, passed, body = [], [], []
    if not method.is_static:
        declared.append("&mut self" if method.changes else "&self")
        passed.append("self.handle()" if handle == "rules" else "self.handle")
    for name, shape in method.parameters.items():
        name, (rust_type, convert) = _identifier(name), _parameter(shape)
        declared.append(f"{name}: {rust_type}")
        body.append(f"let {name} = {convert.format(name)};")
        passed.append(f"{name}.0, {name}.1" if shape in ("text", "cards") else name)
    result = SCALARS.get(method.result, pascal(method.result))
    access = "pub" if method.is_public else "pub(crate)"
    head = f"{access} fn {method.name}({', '.join(declared)}) -> Result<{result}> {{"
    return [*_doc(method.doc), *block(head, body + _call(handle, method, passed))]


def _methods(api: Api) -> list[Lines]:
    safety = "// SAFETY, in each call: the handle is live, and each buffer comes with its length."
    return [["use crate::{call::*, seats::raw_viewer};", safety]] + [
        block(f"impl {pascal(handle)} {{", spaced(_method(handle, each) for each in methods))
        for handle, methods in by_handle(api.header, "rust").items()
    ]


def files(api: Api) -> dict[str, Lines]:
    uses = ["use super::sys::*;", "use crate::fields::*;", "use crate::*;"]
    sources = {
        "sys": _sys(api),
        "enums": _enums(api),
        "events": [uses, *_events(api.events)],
        "methods": [uses, *_methods(api)],
        "structs": [uses, *map(_struct, [*api.structs.values(), advice(api.header, "id")])],
    }
    allowed = ["#![allow(clippy::all, clippy::restriction, missing_docs, unused_imports)]"]
    sources["mod"] = [allowed, [f"pub mod {name};" for name in sorted(sources)]]
    return {
        f"bindings/rust/src/generated/{name}.rs": spaced([[f"// {NOTICE}"], *parts])
        for name, parts in sources.items()
    }
