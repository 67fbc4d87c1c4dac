"""The generated constants agree with the library that is loaded."""

import enum
import importlib.metadata

import cardgolf
import pytest
from cardgolf import Status
from cardgolf._errors import _error

ENUMS = [kind for kind in vars(cardgolf).values() if isinstance(kind, enum.EnumMeta)]


@pytest.mark.parametrize("kind", [kind for kind in ENUMS if kind is not cardgolf.Lie])
def test_the_library_gives_each_member_its_own_name(kind):
    assert [str(member) for member in kind] == [member.name.lower() for member in kind]


def test_a_lie_has_a_short_and_a_full_name():
    lie = cardgolf.Lie.SHORT_FAIRWAY
    assert (f"{lie:>3}", lie.full_name, repr(lie)) == (" SF", "Short Fairway", "Lie.SHORT_FAIRWAY")


def test_the_package_has_the_librarys_version():
    assert cardgolf.__version__ == importlib.metadata.version("cardgolf")


@pytest.mark.parametrize("status", sorted({*Status} - {Status.OK, Status.OUT_OF_MEMORY}), ids=str)
def test_every_status_has_an_exception(status):
    error = _error(status)
    assert error.status is status
    assert isinstance(error, cardgolf.IllegalMoveError) == (-80 < status <= -40)
    assert isinstance(error, cardgolf.FalseClaimError) == (status <= -80)


def test_running_out_of_memory_is_pythons_own_error():
    assert isinstance(_error(Status.OUT_OF_MEMORY), MemoryError)
