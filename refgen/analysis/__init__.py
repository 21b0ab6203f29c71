"""Resolves names, checks types and units on every branch, and finds what depends on what."""

from refgen.analysis.analyse import analyse, prepare, prepare_held
from refgen.analysis.program import Program
from refgen.analysis.references import (
    DieRef,
    FaceRef,
    FactRef,
    Has,
    HasNamed,
    ParamRef,
    Prepared,
    Present,
    Sum,
    ValueRef,
)
from refgen.analysis.types import Type

__all__ = [
    "DieRef", "FaceRef", "FactRef", "Has", "HasNamed", "ParamRef", "Prepared", "Present", "Program", "Sum", "Type",
    "ValueRef", "analyse", "prepare", "prepare_held",
]  # fmt: skip
