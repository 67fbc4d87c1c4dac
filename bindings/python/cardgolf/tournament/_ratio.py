"""Means with confidence intervals, by the formulas of `cardgolf arena`."""

import math
import operator
from dataclasses import astuple, dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

Interval = tuple[float, float]

_FEWEST_DEALS = 3


def _student_t(degrees: int) -> float:
    """The 97.5th percentile, by the Cornish-Fisher series: within 1% from 2 degrees on."""
    x = 1 / degrees
    return 1.95996 + x * (2.37227 + x * (2.82250 + x * (2.55585 + x * 1.58953)))


@dataclass(frozen=True)
class Ratio:
    """A sum per unit, such as strokes per hole, kept as exact sums over deals.

    The games of one deal share their luck, so a whole deal is one observation.
    """

    deals: int
    amount: int
    units: int
    amount_squares: int
    products: int
    unit_squares: int

    @classmethod
    def of(cls, amounts: NDArray[np.int64], units: NDArray[np.int64]) -> "Ratio":
        """From an amount and a number of units for each deal."""
        terms = (units > 0, amounts, units, amounts * amounts, amounts * units, units * units)
        return cls(*(int(term.sum()) for term in terms))

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(*map(operator.add, astuple(self), astuple(other)))

    @property
    def value(self) -> float | None:
        return self.amount / self.units if self.units else None

    @property
    def interval(self) -> Interval | None:
        if self.deals < _FEWEST_DEALS:
            return None
        ratio = Fraction(self.amount, self.units)
        residuals = self.amount_squares - 2 * ratio * self.products + ratio**2 * self.unit_squares
        error = math.sqrt(residuals * self.deals / (self.deals - 1)) / self.units
        reach = _student_t(self.deals - 1) * error
        return ratio - reach, ratio + reach

    @property
    def share_interval(self) -> Interval | None:
        """For a share between 0 and 1. It has width even if every deal went the same way."""
        if self.deals < _FEWEST_DEALS:
            return None
        # Agresti and Coull's rule: as if two more deals were won outright and two more lost.
        size = self.units // self.deals
        wide = (self + Ratio.of(np.array([0, 0, size, size]), np.full(4, size))).interval
        return wide and (max(wide[0], 0.0), min(wide[1], 1.0))
