"""Turns the library's one event struct into the classes of `cardgolf.events`."""

from collections.abc import Callable
from typing import NamedTuple

from . import events
from ._constants import Category, Difficulty, Impact, Lie, Phase, Reshuffle, Shot, Zone, _EventKind
from ._support import known, known_member


class _Raw(NamedTuple):
    sequence: int
    kind: int
    seat: int
    source: int
    to: int
    slot: int
    card: int
    value: int
    detail: int
    golf_go: bool


def _members(bits: int) -> tuple[int, ...]:
    return tuple(n for n in range(bits.bit_length()) if bits >> n & 1)


def _moved_card(e: _Raw) -> int | None:
    return known_member(Impact, e.card) if e.golf_go else known(e.card)


_DECODERS: dict[int, Callable[[_Raw], events.Event]] = {
    _EventKind.TURN: lambda e: events.TurnEvent(
        e.sequence, e.seat, Phase(e.value), _members(e.detail)
    ),
    _EventKind.DEAL: lambda e: events.DealEvent(
        e.sequence, e.value, _members(e.detail), known(e.seat)
    ),
    _EventKind.CARD_MOVED: lambda e: events.CardMovedEvent(
        e.sequence, _moved_card(e), Zone(e.source), Zone(e.to), known(e.seat), known(e.slot)
    ),
    _EventKind.SCORE: lambda e: events.ScoreEvent(e.sequence, e.seat, e.value),
    _EventKind.HOLE_END: lambda e: events.HoleEndEvent(e.sequence, e.value),
    _EventKind.GAME_END: lambda e: events.GameEndEvent(e.sequence, _members(e.detail)),
    _EventKind.UNDO: lambda e: events.UndoEvent(e.sequence, e.value),
    _EventKind.CUT: lambda e: events.CutEvent(e.sequence, e.seat, e.card),
    _EventKind.RECUT: lambda e: events.RecutEvent(e.sequence, _members(e.detail)),
    _EventKind.FLIP: lambda e: events.FlipEvent(e.sequence, e.seat, e.slot, e.card),
    _EventKind.SKIP: lambda e: events.SkipEvent(e.sequence, e.seat),
    _EventKind.RESTOCK: lambda e: events.RestockEvent(e.sequence, e.value),
    _EventKind.OUT: lambda e: events.OutEvent(e.sequence, e.seat),
    _EventKind.TURN_LIMIT: lambda e: events.TurnLimitEvent(e.sequence),
    _EventKind.REVEAL: lambda e: events.RevealEvent(e.sequence, e.seat, e.slot, e.card),
    _EventKind.COLUMN: lambda e: events.ColumnEvent(
        e.sequence, e.seat, e.slot, e.value, known(e.card)
    ),
    _EventKind.BONUS: lambda e: events.BonusEvent(e.sequence, e.seat, e.card, e.detail, e.value),
    _EventKind.PLAYOFF: lambda e: events.PlayoffEvent(e.sequence, _members(e.detail)),
    _EventKind.OUTCOMES: lambda e: events.OutcomesEvent(
        e.sequence, Category(e.slot), Difficulty(e.card)
    ),
    _EventKind.COURSE: lambda e: events.CourseEvent(e.sequence, e.card),
    _EventKind.IMPACT: lambda e: events.ImpactEvent(
        e.sequence, e.seat, Impact(e.card), e.detail == 1, e.value
    ),
    _EventKind.SHOT: lambda e: events.ShotEvent(e.sequence, e.seat, Shot(e.value)),
    _EventKind.LANDING: lambda e: events.LandingEvent(
        e.sequence, e.seat, e.card, Lie(e.source), Lie(e.to), e.value
    ),
    _EventKind.FINISHED: lambda e: events.FinishedEvent(e.sequence, e.seat, e.value, e.detail == 1),
    _EventKind.RESHUFFLE: lambda e: events.ReshuffleEvent(e.sequence, Reshuffle(e.value)),
}


def decode(fields: dict[str, int], golf_go: bool) -> events.Event:
    raw = _Raw(source=fields.pop("from"), golf_go=golf_go, **fields)
    return _DECODERS[raw.kind](raw)
