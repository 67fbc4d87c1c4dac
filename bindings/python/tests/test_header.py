"""Nothing in cardgolf.h is missing from the wrapper, or differs in it."""

import ast
import dataclasses
import enum
import importlib.metadata
import re
from pathlib import Path

import cardgolf
import pytest
from cardgolf import _constants, _decoding, _native, events

PACKAGE = Path(cardgolf.__file__).parent
# Python slices by these, so they need no field of their own.
LENGTHS = re.compile(r"size|\w+_count|holes_scored|playoff_holes|reserved")


@pytest.fixture(scope="module")
def header(root):
    return re.sub(r"/\*.*?\*/", "", (root / "include/cardgolf.h").read_text(), flags=re.S)


@pytest.fixture(scope="module")
def structs(header):
    bodies = re.findall(r"typedef struct cardgolf_(\w+) \{(.*?)\}", header, re.S)
    return {name: re.findall(r"(\w+)(?:\[\d+\])*;", body) for name, body in bodies}


def python_constants():
    prefixes = {"Status": "", "GameKind": "GAME_", "MoveKind": "MOVE_", "_EventKind": "EVENT_"}
    for name, value in vars(_constants).items():
        if type(value) is int:
            yield name.lstrip("_"), value
        elif isinstance(value, enum.EnumMeta):
            prefix = prefixes.get(name, name.lstrip("_").upper() + "_")
            yield from ((prefix + member.name, member.value) for member in value)


def test_constants_are_the_headers(header):
    found = re.findall(r"CARDGOLF_(\w+) =\s+(-?\d+)", header)
    assert dict(python_constants()) == {name: int(value) for name, value in found}


def test_each_enumeration_has_its_own_names():
    for kind in (set(_constants._NAMES) | {cardgolf.Status}) - {cardgolf.Lie}:
        assert [str(member) for member in kind] == [member.name.lower() for member in kind]
    lie = cardgolf.Lie.SHORT_FAIRWAY
    assert (f"{lie:>3}", lie.full_name, repr(lie)) == (" SF", "Short Fairway", "Lie.SHORT_FAIRWAY")


def test_versions_agree(header):
    assert f"#define CARDGOLF_VERSION {_native.version()}\n" in header
    assert cardgolf.__version__ == importlib.metadata.version("cardgolf")


def test_every_function_is_bound_typed_and_used(header):
    declared = set(re.findall(r"CARDGOLF_API [^;(]*?cardgolf_(\w+)\(", header))
    frees = {name for name in declared if name.endswith("_free")}
    assert all(hasattr(_native, name.removesuffix("_free").title()) for name in frees)
    bound = {name for name in dir(_native) if name[0].islower()}
    assert bound == declared - frees
    stub = ast.parse((PACKAGE / "_native.pyi").read_text())
    arity = {f.name: len(f.args.posonlyargs) for f in stub.body if isinstance(f, ast.FunctionDef)}
    assert arity == {
        name: len(re.findall(r"arg\d*:", getattr(_native, name).__doc__)) for name in bound
    }
    source = "".join(path.read_text() for path in PACKAGE.glob("*.py"))
    assert [name for name in bound if not re.search(rf"(_native\.| ){name}\(", source)] == []


def test_every_struct_arrives_with_the_headers_fields(structs, play_nine):
    rules, game = play_nine._handle, cardgolf.Game(play_nine, 1)._handle
    golf_go = cardgolf.Game(cardgolf.Rules("golf_go"), 1)._handle
    arrived = {
        "rules_info": _native.rules_describe(rules),
        "move": _native.rules_describe_move(rules, 0),
        "grid_score": _native.rules_explain_grid(rules, list(range(8))),
        "view": _native.game_view(game, 0),
        "grid_view": _native.game_grid_view(game, 0),
        "golf_go_view": _native.game_golf_go_view(golf_go, 0),
        "event": _native.game_events(game, 0, 0)[0],
        "advice": _native.bot_advise(cardgolf.Bot(play_nine)._handle, game)[0],
        "batch_buffers": ["size", "count", *cardgolf.Buffers.__match_args__],
    }
    assert {name: list(fields) for name, fields in arrived.items()} == structs


@pytest.mark.parametrize(
    ("struct", "kind"),
    [
        ("rules_info", cardgolf.Rules),
        ("move", cardgolf.Move),
        ("view", cardgolf.View),
        ("grid_view", cardgolf.GridView),
        ("golf_go_view", cardgolf.GolfGoView),
        ("advice", cardgolf.Advice),
    ],
)
def test_every_field_is_public(structs, struct, kind):
    wanted = {name for name in structs[struct] if not LENGTHS.fullmatch(name)}
    assert wanted <= set(kind.__annotations__)


def test_every_kind_of_event_has_a_class():
    assert set(_decoding._DECODERS) == set(_constants._EventKind)
    names = {kind.name.title().replace("_", "") + "Event" for kind in _constants._EventKind}
    assert names == {name for name in dir(events) if re.fullmatch(r"\w+Event", name)}
    assert all(dataclasses.is_dataclass(getattr(events, name)) for name in names)


def test_every_status_has_an_exception():
    from cardgolf._errors import _error

    for status in cardgolf.Status:
        if status is cardgolf.Status.OUT_OF_MEMORY:
            assert isinstance(_error(status), MemoryError)
        elif status is not cardgolf.Status.OK:
            error = _error(status)
            assert isinstance(error, cardgolf.IllegalMoveError) == (-80 < status <= -40)
            assert isinstance(error, cardgolf.FalseClaimError) == (status <= -80)
