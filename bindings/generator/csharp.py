"""The C# wrapper's declarations, enumerations, events, views and plain methods."""

import math
from itertools import starmap
from xml.sax.saxutils import escape

from description import Api, Enum, Field, Record, advice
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
from writing import NOTICE, Lines, block, joined, pascal, sentences, spaced

C_TYPES = {
    "char": "byte",
    "uint8_t": "byte",
    "int16_t": "short",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
}
# The shapes of methods.toml whose types are not named after them.
TYPES = dict.fromkeys(NUMBERS, "int") | {
    "": "void",
    "bool": "bool",
    "u64": "ulong",
    "text": "string",
    "optional index": "int?",
}
DEFAULTS = {"since": " = 0", "flags": " = 0"}
SHARED_HANDLES = {"rules", "phrases"}
KEYWORDS = {"out"}
ENUM_NAMES = {"limit": "Limits", "names": "NameTable"}
INTERNAL_ENUMS = {"marker", "names"}
LENGTHS = {
    Length.SEATS: "rules.Players",
    Length.LAST_SEATS: "raw->last_hole == Marker.None ? 0 : rules.Players",
    Length.SLOTS: "rules.Slots",
    Length.RANKS: "rules.RankNumbers.Count",
    Length.HOLES: "rules.Holes",
}


def _braced(head: str, body: Lines) -> Lines:
    return [head, *block("{", body)]


def _summary(doc: str) -> Lines:
    lines = sentences(escape(doc).replace("`", ""), "null")
    if len(lines) < 2:
        return [f"/// <summary>{line}</summary>" for line in lines]
    return [f"/// {line}" for line in ("<summary>", *lines, "</summary>")]


def _identifier(name: str) -> str:
    return "@" + name if name in KEYWORDS else name


def _enum(enum: Enum) -> Lines:
    access = "internal" if enum.name in INTERNAL_ENUMS else "public"
    name = ENUM_NAMES.get(enum.name, pascal(enum.name)) + "s" * enum.is_flags
    is_enum = enum.is_type or enum.is_flags
    body = ["None = 0,"] * enum.is_flags
    for constant in enum.constants:
        pair = f"{pascal(enum.member(constant))} = {constant.value}"
        # The header's comments on events describe raw fields, which the subclasses rename.
        body += _summary("" if enum.name == "event_kind" else constant.doc)
        body.append(f"{pair}," if is_enum else f"public const int {pair};")
    head = f"{access} {'enum' if is_enum else 'static class'} {name}"
    return [*_summary(enum.doc), *["[Flags]"] * enum.is_flags, *_braced(head, body)]


def _names(api: Api) -> Lines:
    methods = [
        [
            *_summary(f'Such as "{api.names[table][0]}".'),
            f"public static string {pascal(method)}(this {pascal(enum.name)} value) =>",
            f"    Find(NameTable.{pascal(table)}, (int)value);",
        ]
        for enum in api.enums.values()
        for method, table in enum.tables.items()
    ]
    return _braced("public static partial class Names", spaced(methods))


def _c_type(c_type: Type, header: Header) -> str:
    if not header.is_handle(c_type):
        return C_TYPES.get(c_type.base, c_type.base) + "*" * c_type.pointers
    # Handles come back as plain pointers, since marshalling a new SafeHandle takes reflection.
    return "out IntPtr" if c_type.pointers == 2 else pascal(short(c_type.base)) + "Handle"


def _c_struct(name: str, fields: list[Variable], header: Header) -> Lines:
    body = []
    for field in fields:
        declaration = f"{_c_type(field.type, header)} {_identifier(field.name)}"
        if field.type.sizes:
            body.append(f"public const int {field.name}_length = {math.prod(field.type.sizes)};")
            declaration = f"fixed {declaration}[{field.name}_length]"
        body.append(f"public {declaration};")
    head = f"internal unsafe struct cardgolf_{name}"
    return ["[StructLayout(LayoutKind.Sequential)]", *_braced(head, body)]


def _c_function(function: Function, header: Header) -> Lines:
    each = [f"{_c_type(p.type, header)} {_identifier(p.name)}" for p in function.parameters]
    parameters = "IntPtr handle" if function.name.endswith("_free") else ", ".join(each)
    result = _c_type(function.result, header)
    return [
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
        f"public static extern {result} cardgolf_{function.name}({parameters});",
    ]


def _handle(name: str) -> Lines:
    handle = pascal(name) + "Handle"
    body = [
        f"public {handle}(IntPtr pointer) : base(pointer) {{ }}",
        f"protected override void Free() => Native.cardgolf_{name}_free(handle);",
    ]
    return _braced(f"internal sealed class {handle} : Handle", body)


def _native(header: Header) -> list[Lines]:
    functions = spaced(_c_function(function, header) for function in header.functions)
    structs = [_c_struct(name, fields, header) for name, fields in header.structs.items()]
    native = _braced("internal static unsafe partial class Native", functions)
    return [*map(_handle, header.handles), *structs, native]


def _type(shape: Shape) -> str:
    match shape:
        case Member(enum):
            return pascal(enum)
        case Optional(value):
            return _type(value) + "?"
        case Set(item) | List(_, item):
            return f"IReadOnlyList<{_type(item)}>"
        case Scalar(name) if name in BOOLEANS:
            return "bool"
        case Scalar("double"):
            return "double"
    return "int"


def _convert(shape: Shape, number: str) -> str:
    match shape:
        case Scalar("bool"):
            return f"{number} == 1"
        case Scalar("present"):
            return f"{number} != Marker.None"
        case Scalar():
            return f"({_type(shape)}){number}"
        case Member():
            return f"({_type(shape)}){number}"
        case Optional(Scalar()):
            return f"Fields.Optional({number})"
        case Optional(Member()):
            return f"({_type(shape)})Fields.Optional({number})"
        case Set(item):
            return f"Fields.Members({number}, n => {_convert(item, 'n')})"
    raise DescriptionError(f"C# cannot read {shape}")


def _read(field: Field, shape: Shape, terms: tuple[str, ...] = ()) -> str:
    """Arrays are flat, so an index is a sum. `terms` has a term for each enclosing list."""
    source, depth = f"raw->{_identifier(field.source)}", len(terms)
    if not isinstance(shape, List):
        return _convert(shape, f"{source}[{' + '.join(terms)}]" if terms else source)
    stride, index = math.prod(field.sizes[depth + 1 :]), "ijk"[depth]
    if isinstance(shape.length, str):
        length = f"raw->{shape.length}"
    elif shape.length is Length.PRESENT:
        length = f"Fields.Present({source}, {field.sizes[0]}, {stride})"
    else:
        length = LENGTHS.get(shape.length, str(field.sizes[depth]))
    term = index if stride == 1 else f"{index} * {stride}"
    return f"Fields.List({length}, {index} => {_read(field, shape.item, (*terms, term))})"


def _property(field: Field, body: str) -> Lines:
    return [*_summary(field.doc), f"public {_type(field.shape)} {pascal(field.name)} {body}"]


def _class(record: Record, head: str, members: list[Lines]) -> Lines:
    return [*_summary(record.doc), *_braced(f"public sealed class {head}", spaced(members))]


def _struct(struct: Record) -> Lines:
    name, fields = pascal(struct.name), struct.fields["csharp"]
    reads = [f"{pascal(field.name)} = {_read(field, field.shape)};" for field in fields]
    rules = ", RulesInfo rules" if struct.name.endswith("view") else ""
    constructor = _braced(f"internal unsafe {name}(cardgolf_{struct.name}* raw{rules})", reads)
    return _class(struct, name, [constructor, *(_property(f, "{ get; }") for f in fields)])


def _event(event: Record) -> Lines:
    name = pascal(event.name) + "Event"
    members = [[f"internal {name}(cardgolf_event raw) : base(raw) {{ }}"]]
    for field in event.fields["csharp"]:
        members.append(_property(field, f"=> {_convert(field.shape, 'Raw.' + field.source)};"))
    return _class(event, f"{name} : GameEvent", members)


def _events(events: list[Record]) -> list[Lines]:
    kinds = [pascal(event.name) for event in events]
    cases = [f"case EventKind.{kind}: return new {kind}Event(raw);" for kind in kinds]
    switch = _braced(
        "switch ((EventKind)raw.kind)", [*cases, "default: return new GameEvent(raw);"]
    )
    create = _braced("internal static GameEvent Create(cardgolf_event raw)", switch)
    return [_braced("public partial class GameEvent", create), *map(_event, events)]


def _method_type(shape: str) -> str:
    return TYPES.get(shape, pascal(shape.removeprefix("mut ")) + "s" * shape.endswith("_flag"))


def _is_game(shape: str) -> bool:
    return _method_type(shape) == "Game"


def _argument(name: str, shape: str) -> str:
    if shape in TYPES:
        return {"text": "bytes, length", "optional index": f"{name} ?? Marker.None"}.get(
            shape, name
        )
    return f"{name}.Handle" if _is_game(shape) else f"({'u' * shape.endswith('_flag')}int){name}"


def _call(handle: str, method: Method) -> str:
    passed = ["Handle"] * (not method.is_static) + [*starmap(_argument, method.parameters.items())]
    passed += ["out value" if method.result == handle else "&value"] * (method.output == "out")
    has_buffer = method.has_message or method.output == "buffer"
    call = f"Native.{method.function}({', '.join(passed + ['buffer, size'] * has_buffer)})"
    for name, shape in method.parameters.items():
        if shape == "text":
            call = f"Native.WithText({name}, nameof({name}), (bytes, length) => {call})"
    if not has_buffer:
        return f"Native.Check({call})" + " == 1" * (method.result == "bool")
    return (
        f"Native.{'CheckWithMessage' if method.has_message else 'Text'}((buffer, size) => {call})"
    )


def _output(handle: str, result: str) -> tuple[str, str]:
    """The variable that a function writes to, and the method's result from it."""
    if result == handle:
        return "IntPtr value = IntPtr.Zero;", f"new {pascal(handle)}(value)"
    if result in TYPES:
        return f"{TYPES[result]} value = 0;", "value"
    raw = f"cardgolf_{result}"
    return (
        f"var value = new {raw} {{ size = sizeof({raw}) }};",
        f"new {pascal(result)}(&value, Info)",
    )


def _method(handle: str, method: Method) -> Lines:
    shapes = method.parameters.items()
    declared = [f"{_method_type(shape)} {name}{DEFAULTS.get(name, '')}" for name, shape in shapes]
    locked = ["Handle"] * (not method.is_static and handle not in SHARED_HANDLES)
    locked += [
        f"Native.Required({n}, nameof({n})).Handle" for n, shape in shapes if _is_game(shape)
    ]
    lock, call = "".join(f"lock ({each}) " for each in locked), _call(handle, method)
    if method.output == "out":
        variable, value = _output(handle, method.result)
        body = [variable, f"{lock}{call};", f"return {value};"]
    else:
        body = [f"{lock}{'return ' * bool(method.result)}{call};"]
    result = "static " * method.is_static + _method_type(method.result)
    access = "public" if method.is_public else "internal"
    head = f"{access} {result} {pascal(method.name)}({', '.join(declared)})"
    return [*_summary(method.doc), *_braced(head, body)]


def _refusal(name: str, methods: list[Method]) -> Lines:
    """Serializers read the public properties, which hold too little to make the object again."""
    savers = [pascal(each.name) for each in methods if each.name in ("save", "to_json")]
    why = f"A {name} cannot be serialized." + "".join(f" Store its {n}()." for n in savers)
    return [
        *_summary("Throws, so that a serializer cannot lose the object in silence."),
        "[EditorBrowsable(EditorBrowsableState.Never)]",
        "[DebuggerBrowsable(DebuggerBrowsableState.Never)]",
        f'public object NotSerializable => throw new NotSupportedException("{why}");',
    ]


def _methods(handle: str, methods: list[Method]) -> Lines:
    name = pascal(handle)
    disposal = "Frees it, once any call on another thread has returned. Other objects stay valid."
    members = [
        [f"internal readonly {name}Handle Handle;"],
        *(_method(handle, method) for method in methods),
        _refusal(name, methods),
        [*_summary(disposal), "public void Dispose() => Handle.Dispose();"],
    ]
    return _braced(f"public sealed unsafe partial class {name} : IDisposable", spaced(members))


def _source(using: list[str], parts: list[Lines]) -> Lines:
    head = [f"// <auto-generated>{NOTICE}</auto-generated>", "#pragma warning disable 649, 1591"]
    usings = [f"using {name};" for name in using]
    return joined([head, usings, [""], _braced("namespace Cardgolf", spaced(parts))])


def files(api: Api) -> dict[str, Lines]:
    lists, interop = ["System.Collections.Generic"], ["System", "System.Runtime.InteropServices"]
    attributes = ["System", "System.ComponentModel", "System.Diagnostics"]
    methods = by_handle(api.header, "csharp")
    sources = {
        "Native": _source(interop, _native(api.header.without("contest"))),
        "Enums": _source(["System"], [*map(_enum, api.enums.values()), _names(api)]),
        "Events": _source(lists, _events(api.events)),
        "Methods": _source(attributes, [_methods(*each) for each in methods.items()]),
        "Structs": _source(lists, [*map(_struct, [*api.structs.values(), advice(api.header)])]),
    }
    return {f"bindings/csharp/src/{name}.g.cs": lines for name, lines in sources.items()}
