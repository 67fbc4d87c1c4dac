"""What one viewer knows, as plain immutable data.

Tuples by seat, slot or hole have exactly as many entries as the game has of those. None stands
where there is nothing, or where the viewer may not see it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from . import _native
from ._constants import _NONE, Category, Difficulty, Impact, Lie, Phase, Shot
from ._rules import Rules
from ._support import all_known, known, known_member

Grid = tuple[int | None, ...]
"""Cards in slot order: the top row, then the bottom row. None is face down."""

_Key = TypeVar("_Key")
_GRADES = range(1, 7)
_PARS = range(3, 6)


@dataclass(frozen=True, slots=True)
class View:
    """What all games have."""

    rules: Rules
    seat: int
    """The viewer."""
    to_move: int
    phase: Phase
    hole: int
    """From 0. Playoff holes count on. After the end it is the last one played."""
    scores: tuple[tuple[int, ...], ...]
    """By finished hole, then seat."""
    totals: tuple[int, ...]
    places: tuple[int, ...]
    """From 1; equal totals share one."""
    winners: tuple[int, ...]
    legal: tuple[int, ...]
    """Move ids. Empty unless the viewer is to move or is the referee."""
    _json: str = field(repr=False)

    def to_json(self) -> str:
        """The same view as one line of JSON."""
        return self._json


@dataclass(frozen=True, slots=True)
class GridView(View):
    """Play Nine and six-card Golf. Counts by card still include one that another seat has drawn."""

    grids: tuple[Grid, ...]
    showing: tuple[int, ...]
    """What each grid scores if its face-down cards count nothing."""
    playing: tuple[bool, ...]
    """False for a seat that sits out a playoff or a repeated cut."""
    top: int | None
    """The top discard."""
    drawn: int | None
    """The card in the mover's hand, for the mover and the referee."""
    dealer: int | None
    out: int | None
    """The seat that has put out."""
    turns: int
    """Finished on this hole, by all seats together."""
    active: int | None
    """The seat that decides, or whose card chance must name."""
    slot: int | None
    """Where that card lies."""
    cut: tuple[int | None, ...]
    """The cards cut so far, while a cut is under way."""
    stock_size: int
    restocked: bool
    unseen: Mapping[int, int]
    """What a face-down card may be; until a restock, also a drawn one."""
    stock: Mapping[int, int] | None
    """What a drawn card may be after a restock."""
    discards: Mapping[int, int]
    """The discards under the top one."""
    playoff_scores: tuple[tuple[int | None, ...], ...]
    """By finished playoff hole, then seat."""
    last_hole: int | None
    """The last finished hole, which the next three describe."""
    last_grids: tuple[Grid, ...]
    last_out: int | None
    last_cut_short: bool


@dataclass(frozen=True, slots=True)
class GolfGoView(View):
    """Golf-Go."""

    par: int | None
    pars: tuple[int | None, ...]
    """By hole, up to this one."""
    outcomes: Mapping[Category, Difficulty | None]
    active: int | None
    """The seat that is playing a shot or drawing Impact cards."""
    lies: tuple[Lie | None, ...]
    strokes: tuple[int, ...]
    """On this hole so far."""
    landings: tuple[Mapping[Lie, int], ...]
    """How often each seat has landed on each spot: the Multipliers."""
    order: tuple[int, ...]
    """Seats still on the hole: farthest first, then by arrival."""
    table: Mapping[Shot, Mapping[int, Lie]] | None
    """Where the active seat would land, by shot type, then grade."""
    grade_odds: Mapping[int, int]
    """Copies of each grade that this shot may draw."""
    grades_left: Mapping[int, int]
    drawn_grades: tuple[int, ...]
    """Oldest first."""
    ruled_out: int
    """How many of the worst grades this shot cannot have."""
    reshufflers: int
    """How many were used for this shot."""
    shot: Shot | None
    """The type chosen, while chance must name its grade."""
    draws_left: int
    """Impact cards that the active seat has yet to draw."""
    hands: tuple[Mapping[Impact, int] | None, ...]
    hand_sizes: tuple[int, ...]
    discards: tuple[Impact, ...]
    """Oldest first."""
    impact_deck_size: int
    impact_unseen: Mapping[Impact, int]
    """In the deck, or in a hand that the viewer cannot see."""
    course_left: Mapping[int, int]
    """Course cards, by par."""
    last_hole: int | None
    """The last finished hole, which the next three describe."""
    last_lies: tuple[Lie, ...]
    last_strokes: tuple[int, ...]
    last_landings: tuple[Mapping[Lie, int], ...]


def _by(keys: Iterable[_Key], counts: Iterable[int]) -> dict[_Key, int]:
    return dict(zip(keys, counts, strict=False))


def _common(rules: Rules, game: _native.Game, viewer: int) -> dict[str, Any]:
    raw = _native.game_view(game, viewer)
    seats = slice(rules.players)
    return {
        "rules": rules,
        "seat": raw["seat"],
        "to_move": raw["to_move"],
        "phase": Phase(raw["phase"]),
        "hole": raw["hole"],
        "scores": tuple(tuple(row[seats]) for row in raw["scores"][: raw["holes_scored"]]),
        "totals": tuple(raw["totals"][seats]),
        "places": tuple(raw["places"][seats]),
        "winners": tuple(raw["winners"][: raw["winner_count"]]),
        "legal": tuple(raw["legal"][: raw["legal_count"]]),
        "_json": _native.game_view_json(game, viewer),
    }


def grid_view(rules: Rules, game: _native.Game, viewer: int) -> GridView:
    raw = _native.game_grid_view(game, viewer)
    seats = slice(rules.players)
    last_seats = slice(0 if raw["last_hole"] == _NONE else rules.players)
    playoffs = raw["playoff_scores"][: raw["playoff_holes"]]
    return GridView(
        **_common(rules, game, viewer),
        grids=tuple(all_known(grid[: rules.slots]) for grid in raw["grids"][seats]),
        showing=tuple(raw["showing"][seats]),
        playing=tuple(map(bool, raw["playing"][seats])),
        top=known(raw["top"]),
        drawn=known(raw["drawn"]),
        dealer=known(raw["dealer"]),
        out=known(raw["out"]),
        turns=raw["turns"],
        active=known(raw["active"]),
        slot=known(raw["slot"]),
        cut=all_known(raw["cut"][seats]),
        stock_size=raw["stock_size"],
        restocked=bool(raw["restocked"]),
        unseen=_by(rules.rank_numbers, raw["unseen"]),
        stock=_by(rules.rank_numbers, raw["stock"]) if raw["restocked"] else None,
        discards=_by(rules.rank_numbers, raw["discards"]),
        playoff_scores=tuple(all_known(row[seats]) for row in playoffs),
        last_hole=known(raw["last_hole"]),
        last_grids=tuple(all_known(grid[: rules.slots]) for grid in raw["last_grids"][last_seats]),
        last_out=known(raw["last_out"]),
        last_cut_short=raw["last_cut_short"] == 1,
    )


def _table(rows: list[list[int]]) -> dict[Shot, dict[int, Lie]] | None:
    if rows[0][0] == _NONE:
        return None
    return {shot: dict(zip(_GRADES, map(Lie, rows[shot]), strict=True)) for shot in Shot}


def golf_go_view(rules: Rules, game: _native.Game, viewer: int) -> GolfGoView:
    raw = _native.game_golf_go_view(game, viewer)
    common = _common(rules, game, viewer)
    seats = slice(rules.players)
    last_seats = slice(0 if raw["last_hole"] == _NONE else rules.players)
    return GolfGoView(
        **common,
        par=known(raw["par"]),
        pars=all_known(raw["pars"][: common["hole"] + 1]),
        outcomes={part: known_member(Difficulty, raw["outcomes"][part]) for part in Category},
        active=known(raw["active"]),
        lies=tuple(known_member(Lie, lie) for lie in raw["lies"][seats]),
        strokes=tuple(raw["strokes"][seats]),
        landings=tuple(_by(Lie, counts) for counts in raw["landings"][seats]),
        order=tuple(raw["order"][: raw["order_count"]]),
        table=_table(raw["table"]),
        grade_odds=_by(_GRADES, raw["grade_odds"]),
        grades_left=_by(_GRADES, raw["grades_left"]),
        drawn_grades=tuple(raw["drawn_grades"][: raw["drawn_grade_count"]]),
        ruled_out=raw["ruled_out"],
        reshufflers=raw["reshufflers"],
        shot=known_member(Shot, raw["shot"]),
        draws_left=raw["draws_left"],
        hands=tuple(
            None if known(hand[0]) is None else _by(Impact, hand) for hand in raw["hands"][seats]
        ),
        hand_sizes=tuple(raw["hand_sizes"][seats]),
        discards=tuple(map(Impact, raw["discards"][: raw["discard_count"]])),
        impact_deck_size=raw["impact_deck_size"],
        impact_unseen=_by(Impact, raw["impact_unseen"]),
        course_left=_by(_PARS, raw["course_left"]),
        last_hole=known(raw["last_hole"]),
        last_lies=tuple(map(Lie, raw["last_lies"][last_seats])),
        last_strokes=tuple(raw["last_strokes"][last_seats]),
        last_landings=tuple(_by(Lie, counts) for counts in raw["last_landings"][last_seats]),
    )
