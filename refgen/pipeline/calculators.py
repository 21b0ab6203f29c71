"""A game's calculators, worked out once for all its languages, and again only when more than wording changes."""

from __future__ import annotations

import io
import pickle
from weakref import WeakKeyDictionary

from refgen.analysis import Program
from refgen.calculators.data import Plans
from refgen.calculators.plans import mechanics, plan_calculators
from refgen.pipeline.cache import key_of
from refgen.pipeline.scheduler import Scheduler

_plans: WeakKeyDictionary[Program, Plans] = WeakKeyDictionary()
_OURS = (
    "Plans", "Version", "Solved", "Diagram", "Leaf", "Cause", "Control", "Band", "Odds", "Term",
    "Length", "Dice", "Words", "FactInput", "RoleInput", "RuleInput", "StatInput",
)  # fmt: skip
_PYTHONS = ("fractions.Fraction", "collections.defaultdict", "collections.Counter", "builtins.int")


class _Reader(pickle.Unpickler):
    """A cache may come from elsewhere, so it can make nothing but plain data."""

    def find_class(self, module: str, name: str) -> object:
        if f"{module}.{name}" in _PYTHONS or (module.startswith("refgen.") and name in _OURS):
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a calculator")


def plans_for(program: Program, scheduler: Scheduler) -> Plans:
    if program not in _plans:
        key = key_of("calculators", mechanics(program))
        try:
            _plans[program] = _Reader(io.BytesIO(scheduler.cache.get(key) or b"")).load()
        except (pickle.UnpicklingError, EOFError):
            _plans[program] = plan_calculators(program)
            scheduler.cache.put_many({key: pickle.dumps(_plans[program])})
    return _plans[program]
