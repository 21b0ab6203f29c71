"""Caches a game's calculators.

They are worked out once for all languages, and again only when more than wording changes.
"""

from __future__ import annotations

import io
import pickle
from collections import Counter, defaultdict
from fractions import Fraction

from refgen.analysis import Program
from refgen.calculators.data import Band, Cause, Control, Diagram, Leaf, Plans, Solved, Version
from refgen.calculators.plans import mechanics, plan_calculators, refusals
from refgen.diagnostics import Diagnostic
from refgen.engine import Odds, Term
from refgen.engine.inputs import FactInput, RoleInput, RuleInput, StatInput
from refgen.expressions import Dice, Face, Handful, Length, Pool, Words
from refgen.expressions.pools import Limit
from refgen.pipeline.cache import Cache, key_of

# All that calculators are made of.
_PLAIN_DATA = (
    Plans, Version, Solved, Diagram, Leaf, Cause, Control, Band, FactInput, RoleInput, RuleInput, StatInput, Odds, Term,
    Length, Dice, Words, Pool, Handful, Face, Limit, Fraction, defaultdict, Counter, int,
)  # fmt: skip
_CLASSES = {(kind.__module__, kind.__name__): kind for kind in _PLAIN_DATA}


class _Reader(pickle.Unpickler):
    """Unpickles plain data only, because a cache may come from elsewhere."""

    def find_class(self, module: str, name: str) -> object:
        if (module, name) not in _CLASSES:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a calculator")
        return _CLASSES[module, name]


def cached_calculators(program: Program, cache: Cache) -> tuple[Plans, list[Diagnostic]]:
    """Return a game's calculators, and a note for each that is too large."""
    key = key_of("calculators", mechanics(program))
    try:
        plans: Plans = _Reader(io.BytesIO(cache.get(key) or b"")).load()
    except (pickle.UnpicklingError, EOFError):
        plans = plan_calculators(program)
        cache.put_many({key: pickle.dumps(plans)})
    return plans, list(refusals(program.game, plans))
