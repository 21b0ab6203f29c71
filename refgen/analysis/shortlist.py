"""Picks out the few of a value's many effects that a situation's facts do not rule out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from refgen.expressions import Outcome
from refgen.model import Effect


@dataclass(frozen=True)
class Shortlist:
    """A value's general effects, sorted by what their conditions demand."""

    unguarded: list[Effect]
    # By fact, and by what that fact must be.
    guarded: dict[str, dict[Outcome, list[Effect]]]
    # By fact: those that may apply when it is not given.
    by_default: dict[str, list[Effect]]

    def given(self, facts: Mapping[str, Outcome]) -> list[Effect]:
        """Return the effects that may apply with these facts."""
        chosen = (self.guarded[id_].get(outcome, ()) for id_, outcome in facts.items() if id_ in self.guarded)
        usual = (group for id_, group in self.by_default.items() if id_ not in facts)
        return [*self.unguarded, *(effect for group in (*chosen, *usual) for effect in group)]
