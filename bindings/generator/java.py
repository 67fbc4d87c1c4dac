"""The Java wrapper's declarations, enumerations, events, views and plain methods."""

import html
import math
import re
from dataclasses import dataclass

from description import Api, Enum, Field, Record, advice, plain_struct
from header import Function, Header, Type, Variable, short
from methods import Method, by_handle
from shapes import (
    BOOLEANS,
    NUMBERS,
    DescriptionError,
    Length,
    List,
    Member,
    Optional,
    Scalar,
    Set,
    Shape,
)
from writing import NOTICE, Lines, block, indented, pascal, sentences, spaced

C_TYPES = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "int16_t": "short",
    "int32_t": "int",
    "uint32_t": "int",
    "int64_t": "long",
    "uint64_t": "long",
    "float": "float",
    "double": "double",
}
WIDTHS = {"int": 4, "long": 8, "double": 8}
BOXES = {"int": "Integer", "boolean": "Boolean", "double": "Double"}
# The shapes of methods.toml whose types are not named after them.
TYPES = dict.fromkeys(NUMBERS, "int") | {
    "": "void",
    "bool": "boolean",
    "u64": "long",
    "text": "String",
    "optional index": "@Nullable Integer",
}
IMPORTS = {
    "Memory": "com.sun.jna",
    "Native": "com.sun.jna",
    "Pointer": "com.sun.jna",
    "Buffer": "java.nio",
    "ByteBuffer": "java.nio",
    "List": "java.util",
    "Nullable": "org.jspecify.annotations",
}
CONSTANT_CLASSES = {"seat": "Seat", "limit": "Limits", "marker": "Marker"}
LENGTHS = {Length.SEATS: "players()", Length.SLOTS: "slots()", Length.HOLES: "holes()"}
ALWAYS_SLOW = {"cardgolf_rules_vectors"}


@dataclass(frozen=True)
class Layout:
    """Where a struct's fields are. Each is aligned to its width, on every platform of ours."""

    offsets: dict[str, int]
    types: dict[str, str]
    size: int

    def read(self, name: str, terms: tuple[str, ...] = ()) -> str:
        return f"raw.get{pascal(self.types[name])}({' + '.join([str(self.offsets[name]), *terms])})"


def _layout(fields: list[Variable]) -> Layout:
    types = {field.name: C_TYPES[field.type.base] for field in fields}
    offsets, end = {}, 0
    for field in fields:
        width = WIDTHS[types[field.name]]
        if end % width:
            raise DescriptionError(f"the padding before {field.name} would differ by platform")
        offsets[field.name] = end
        end += width * math.prod(field.type.sizes)
    return Layout(offsets, types, end)


def _camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def _block(head: str, body: Lines, closing: str = "}") -> Lines:
    return block(head + " {", body, closing, 2)


def _sentences(doc: str) -> Lines:
    def code(name: re.Match[str]) -> str:
        is_status = name[1][0].isupper()
        word = re.sub(r"\B([A-Z])", r"_\1", name[1]).upper() if is_status else name[1]
        return f"{{@code {word}}}"

    return sentences(re.sub(r"`(.*?)`", code, html.escape(doc, quote=False)), "null")


def _comment(lines: Lines) -> Lines:
    if len(lines) < 2:
        return [f"/** {line} */" for line in lines]
    return ["/**", *(f" * {line}".rstrip() for line in lines), " */"]


def _doc(doc: str) -> Lines:
    return _comment(_sentences(doc))


def _listed(opening: str, items: Lines, closing: str) -> Lines:
    return [opening, *indented([*(f"{item}," for item in items[:-1]), items[-1] + closing])]


def _constants(enum: Enum) -> Lines:
    name = CONSTANT_CLASSES[enum.name]
    members = [
        [*_doc(each.doc), f"public static final int {each.name} = {each.value};"]
        for each in enum.constants
    ]
    head = f"{'public ' * (enum.name != 'marker')}final class {name}"
    return [*_doc(enum.doc), *_block(head, spaced([*members, [f"private {name}() {{}}"]]))]


def _enum(enum: Enum, api: Api) -> Lines:
    name = pascal(enum.name)
    texts = {"id": enum.members} if enum.has_namer else {}
    for method, table in enum.tables.items():
        texts["id" if method == "name" else _camel(method)] = api.names[table]
    constants = []
    for index, each in enumerate(enum.constants):
        values = [str(each.value), *(f'"{words[index]}"' for words in texts.values())]
        # The header's comments on events describe raw fields, which the records rename.
        constants += _doc("" if enum.name == "event_kind" else each.doc)
        constants.append(f"{enum.member(each).upper()}({', '.join(values)}),")
    fields = {"value": "int"} | dict.fromkeys(texts, "String")
    docs = {"value": "Its number in the C library."}
    docs |= {key: f'Such as "{words[-1]}".' for key, words in texts.items()}
    declared = [f"{kind} {key}" for key, kind in fields.items()]
    search = _block(f"for ({name} each : ALL)", ["if (each.value == value) return each;"])
    refusal = f'throw new IllegalArgumentException("No {name} has the value " + value);'
    members = [
        [*constants, ";"],
        [f"private static final {name}[] ALL = values();"],
        [f"private final {each};" for each in declared],
        _block(f"{name}({', '.join(declared)})", [f"this.{key} = {key};" for key in fields]),
        *(
            [*_doc(docs[key]), *_block(f"public {kind} {key}()", [f"return {key};"])]
            for key, kind in fields.items()
        ),
        [
            *_doc("The one with this number."),
            *_block(f"public static {name} of(int value)", [*search, refusal]),
        ],
    ]
    if enum.is_flags:
        union = ["int bits = 0;", f"for ({name} flag : flags) bits |= flag.value;", "return bits;"]
        members.append(_block(f"static int bits({name}... flags)", union))
    return [*_doc(enum.doc), *_block(f"public enum {name}", spaced(members))]


def _c_type(c_type: Type, header: Header) -> str:
    """A struct is passed as its bytes, and a new handle comes back in a long."""
    if header.is_handle(c_type):
        return "long[]" if c_type.pointers == 2 else "@Nullable Pointer"
    if short(c_type.base) == "batch_buffers":
        return "Pointer"
    return C_TYPES.get(c_type.base, "byte") + "[]" * c_type.pointers


def _c_function(function: Function, header: Header) -> Lines:
    each = [f"{_c_type(p.type, header)} {_camel(p.name)}" for p in function.parameters]
    result = "String" if function.result.pointers else _c_type(function.result, header)
    return [f"static native {result} cardgolf_{function.name}({', '.join(each)});"]


def _batch_buffers(fields: list[Variable]) -> Lines:
    arrays = [_camel(field.name) for field in fields if field.type.pointers]
    body = [
        "long width = Native.POINTER_SIZE;",
        f"Memory raw = new Memory(8 + {len(arrays)} * width);",
        "raw.setInt(0, (int) raw.size());",
        "raw.setInt(4, count);",
        *(
            f"raw.setPointer(8 + {n} * width, Native.getDirectBufferPointer({name}));"
            for n, name in enumerate(arrays)
        ),
        "return raw;",
    ]
    declared = ", ".join(f"Buffer {name}" for name in arrays)
    return _block(f"static Memory batchBuffers(int count, {declared})", body)


def _abi(header: Header) -> Lines:
    members = [
        _block("static", ["Native.register(Abi.class, Calls.libraryPath());"]),
        ["private Abi() {}"],
        *(_c_function(function, header) for function in header.functions),
        _batch_buffers(header.structs["batch_buffers"]),
    ]
    return _block("final class Abi", spaced(members))


def _boxed(shape: Shape) -> str:
    return BOXES.get(_type(shape), _type(shape))


def _type(shape: Shape) -> str:
    match shape:
        case Member(enum):
            return pascal(enum)
        case Optional(value):
            return "@Nullable " + _boxed(value)
        case Set(item) | List(_, item):
            return f"List<{_boxed(item)}>"
        case Scalar(name) if name in BOOLEANS:
            return "boolean"
        case Scalar("double"):
            return "double"
    return "int"


def _convert(shape: Shape, number: str, is_long: bool = False) -> str:
    match shape:
        case Scalar("bool"):
            return f"{number} == 1"
        case Scalar("present"):
            return f"{number} != Marker.NONE"
        case Scalar():
            return "(int) " * is_long + number
        case Member(enum):
            return f"{pascal(enum)}.of({number})"
        case Set(item):
            return f"Fields.members({number}, n -> {_convert(item, 'n')})"
    raise DescriptionError(f"Java cannot read {shape}")


def _length(length: Length | str, bound: int, first: str, index: str, layout: Layout) -> str:
    if isinstance(length, str):
        return layout.read(length)
    if length is Length.PRESENT:
        return f"Fields.present({bound}, {index} -> {first})"
    if length is Length.LAST_SEATS:
        return f"{layout.read('last_hole')} == Marker.NONE ? 0 : rules.players()"
    if length is Length.RANKS:
        return "rules.rankNumbers().size()"
    return f"rules.{LENGTHS[length]}" if length in LENGTHS else str(bound)


def _read(field: Field, shape: Shape, layout: Layout, terms: tuple[str, ...] = ()) -> str:
    """An offset is a sum. `terms` has a term for each enclosing list."""
    number, kind, depth = layout.read(field.source, terms), layout.types[field.source], len(terms)
    if isinstance(shape, Optional):
        return f"Fields.isAbsent({number}) ? null : {_read(field, shape.value, layout, terms)}"
    if not isinstance(shape, List):
        return _convert(shape, number, kind == "long")
    index = "ijk"[depth]
    terms = (*terms, f"{WIDTHS[kind] * math.prod(field.sizes[depth + 1 :])} * {index}")
    first = layout.read(field.source, terms)
    length = _length(shape.length, field.sizes[depth], first, index, layout)
    return f"Fields.list({length}, {index} -> {_read(field, shape.item, layout, terms)})"


def _record(name: str, doc: str, fields: list[Field], first: tuple[str, ...] = ()) -> Lines:
    """Its comment and head, up to the closing parenthesis."""
    tags = [
        line for f in fields if f.doc for line in _sentences(f"@param {_camel(f.name)} {f.doc}")
    ]
    components = [*first, *(f"{_type(field.shape)} {_camel(field.name)}" for field in fields)]
    comment = _comment([*_sentences(doc), *[""] * bool(tags), *tags])
    return [*comment, *_listed(f"public record {name}(", components, ")")]


def _struct(name: str, struct: Record, header: Header) -> Lines:
    layout, fields = _layout(header.structs[struct.name]), struct.fields["java"]
    rules = ", RulesInfo rules" * struct.name.endswith("view")
    reads = _listed(f"return new {name}(", [_read(f, f.shape, layout) for f in fields], ");")
    members = [
        [f"static final int BYTES = {layout.size};"],
        _block(f"static {name} read(ByteBuffer raw{rules})", reads),
    ]
    *head, last = _record(name, struct.doc, fields)
    return [*head, *_block(last, spaced(members))]


def _event_name(event: Record) -> str:
    return pascal(event.name) + "Event"


def _event(event: Record) -> Lines:
    # As a component, the kind is kept by serializers.
    first = ("int sequence", "EventKind kind")
    *head, last = _record(_event_name(event), event.doc, event.fields["java"], first)
    return [*head, last + " implements GameEvent {}"]


def _game_event(events: list[Record]) -> Lines:
    members = [
        [*_doc("From 0, with no gaps, and the same for every viewer."), "int sequence();"],
        [*_doc("Which of the records this is."), "EventKind kind();"],
        *map(_event, events),
    ]
    doc = "One thing that happened. Each kind is one of the records in here."
    return [*_doc(doc), *_block("public sealed interface GameEvent", spaced(members))]


def _event_reader(api: Api) -> Lines:
    layout, cases = _layout(api.header.structs["event"]), []
    for event in api.events:
        reads = ["sequence", "kind", *(_read(f, f.shape, layout) for f in event.fields["java"])]
        head = f"case {event.name.upper()} -> new GameEvent.{_event_name(event)}("
        cases += _listed(head, reads, ");")
    body = [
        f"int sequence = {layout.read('sequence')};",
        f"EventKind kind = EventKind.of({layout.read('kind')});",
        *_block("return switch (kind)", cases, "};"),
    ]
    members = [
        [f"static final int BYTES = {layout.size};"],
        ["private Events() {}"],
        _block("static GameEvent read(ByteBuffer raw)", body),
    ]
    return _block("final class Events", spaced(members))


def _method_type(shape: str) -> str:
    return TYPES.get(shape, pascal(shape.removeprefix("mut ")) + "..." * shape.endswith("_flag"))


def _argument(name: str, shape: str) -> str:
    if shape.endswith("_flag"):
        return f"{pascal(shape)}.bits({name})"
    if shape not in TYPES:
        return f"{name}.address" if _method_type(shape) == "Game" else f"{name}.value()"
    special = {"text": "bytes, bytes.length", "optional index": f"Fields.orNone({name})"}
    return special.get(shape, name)


def _output(handle: str, result: str) -> tuple[str, str, str]:
    """The variable that a function writes to, how it is passed, and the method's result from it."""
    if result == handle:
        return "long[] out = {0};", "out", f"new {pascal(handle)}(new Pointer(out[0]))"
    if result in TYPES:
        return f"{TYPES[result]}[] out = {{0}};", "out", "out[0]"
    variable = f"ByteBuffer out = Calls.sized({pascal(result)}.BYTES);"
    return variable, "out.array()", f"{pascal(result)}.read(out, ((Game) this).info())"


def _body(handle: str, method: Method) -> Lines:
    shapes = method.parameters.items()
    body = [f"byte[] bytes = Calls.utf8({name});" for name, shape in shapes if shape == "text"]
    passed = ["address"] * (not method.is_static) + [_argument(*each) for each in shapes]
    if method.output == "out":
        variable, out, value = _output(handle, method.result)
        body.append(variable)
        passed.append(out)
    has_buffer = method.has_message or method.output == "buffer"
    call = f"Abi.{method.function}({', '.join(passed + ['buffer, size'] * has_buffer)})"
    if has_buffer:
        call = f"Calls.{'explained' if method.has_message else 'text'}((buffer, size) -> {call})"
    else:
        call = f"Calls.check({call})"
    if not method.is_static:
        games = "".join(f", {name}" for name, shape in shapes if _method_type(shape) == "Game")
        call = f"{'useSlowly' if method.function in ALWAYS_SLOW else 'use'}(() -> {call}{games})"
    if method.output == "out":
        return [*body, f"{call};", f"return {value};"]
    return [*body, f"{'return ' * bool(method.result)}{call}{' == 1' * (method.result == 'bool')};"]


def _method(handle: str, method: Method) -> Lines:
    declared = [f"{_method_type(shape)} {name}" for name, shape in method.parameters.items()]
    result = "static " * method.is_static + _method_type(method.result)
    head = "public " * method.is_public + f"{result} {_camel(method.name)}({', '.join(declared)})"
    return [*_doc(method.doc), *_block(head, _body(handle, method))]


def _methods(handle: str, methods: list[Method]) -> Lines:
    name, free = pascal(handle), f"Abi::cardgolf_{handle}_free"
    members = [
        _block(f"{name}Methods(Pointer address)", [f"super(address, {free});"]),
        *(_method(handle, method) for method in methods),
    ]
    head = f"public abstract sealed class {name}Methods extends Handle permits {name}"
    doc = f"The methods of {{@link {name}}} that only call the C library."
    return [*_doc(doc), *_block(head, spaced(members))]


def _source(lines: Lines) -> Lines:
    code = [line for line in lines if not line.lstrip().startswith(("/*", "*"))]
    words = set(re.findall(r"\w+", " ".join(code)))
    imports = [f"import {package}.{name};" for name, package in IMPORTS.items() if name in words]
    return spaced(filter(None, [[f"// {NOTICE}", "package cardgolf;"], imports, lines]))


def files(api: Api) -> dict[str, Lines]:
    header, optional = api.header.without("contest"), "optional int"
    structs = {pascal(each.name): each for each in [*api.structs.values(), advice(header)]}
    structs["Step"] = plain_struct(header, "step", "One entry in a game's moves.", move=optional)
    structs["MoveParts"] = plain_struct(
        header, "move", "A move, taken apart.", kind="move_kind", slot=optional, card=optional
    )
    enums = [each for each in api.enums.values() if each.is_type or each.is_flags]
    methods = by_handle(header, "java")
    classes = {
        "Abi": _abi(header),
        "GameEvent": _game_event(api.events),
        "Events": _event_reader(api),
        **{name: _constants(api.enums[enum]) for enum, name in CONSTANT_CLASSES.items()},
        **{pascal(each.name): _enum(each, api) for each in enums if each.name != "names"},
        **{name: _struct(name, struct, header) for name, struct in structs.items()},
        **{f"{pascal(handle)}Methods": _methods(handle, methods[handle]) for handle in methods},
    }
    folder = "bindings/java/src/generated/java/cardgolf"
    return {f"{folder}/{name}.java": _source(lines) for name, lines in classes.items()}
