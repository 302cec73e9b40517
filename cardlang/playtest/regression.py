"""Estimates what each card adds to a win rate, from games between many different decks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Key = tuple[str, str]
"""A kind of thing and its name, such as `card` and an id."""
Terms = Mapping[Key, float]
"""How much of each thing, such as copies of a card."""
Prior = Callable[[Key], tuple[float, float]]
"""For a thing, the mean and the standard deviation of its effect before any game."""

_VARIANCE = 0.25  # of one game's result: the most that it can be, so intervals err on the wide side


@dataclass(frozen=True, slots=True)
class Fit:
    columns: Mapping[Key, int]
    mean: NDArray[np.float64]
    covariance: NDArray[np.float64]

    def matrix(self, rows: Sequence[Terms]) -> NDArray[np.float64]:
        return _matrix(rows, self.columns)

    def values(self, matrix: NDArray[np.float64]) -> NDArray[np.float64]:
        return matrix @ self.mean

    def errors(self, matrix: NDArray[np.float64]) -> NDArray[np.float64]:
        """The standard error of each row's value."""
        variances = ((matrix @ self.covariance) * matrix).sum(axis=1)
        errors: NDArray[np.float64] = np.sqrt(np.maximum(variances, 1e-12))
        return errors


class Regression:
    """Ridge least squares of a game's result on the difference between its two sides."""

    def __init__(self, prior: Prior) -> None:
        self._prior = prior
        self._columns: dict[Key, int] = {}
        self._gram = np.zeros((0, 0))
        self._moments = np.zeros(0)

    def know(self, rows: Sequence[Terms]) -> None:
        """Give these things a column, whether or not a game has had them."""
        for key in (key for row in rows for key in row):
            self._columns.setdefault(key, len(self._columns))
        more = len(self._columns) - len(self._moments)
        self._gram, self._moments = np.pad(self._gram, (0, more)), np.pad(self._moments, (0, more))

    def add(self, rows: Sequence[Terms], results: Sequence[float]) -> None:
        """A result is 1 for a win and 0 for a loss."""
        self.know(rows)
        matrix = _matrix(rows, self._columns)
        self._gram += matrix.T @ matrix
        self._moments += matrix.T @ (np.array(results) - 0.5)

    def fit(self) -> Fit:
        means, deviations = np.array([self._prior(key) for key in self._columns]).T
        covariance = np.linalg.inv(self._gram / _VARIANCE + np.diag(deviations**-2))
        mean = covariance @ (self._moments / _VARIANCE + means / deviations**2)
        return Fit(dict(self._columns), mean, covariance)


def _matrix(rows: Sequence[Terms], columns: Mapping[Key, int]) -> NDArray[np.float64]:
    matrix = np.zeros((len(rows), len(columns)))
    for line, row in zip(matrix, rows, strict=True):
        line[[columns[key] for key in row]] = list(row.values())
    return matrix
