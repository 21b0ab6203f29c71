"""What an effect can do to a value."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Operation:
    """One key of an effect, such as `add`.

    `operator` combines the value so far with the effect's amount. It is empty for `set`, which replaces the value,
    and for `reroll`, which has no amount. With `plain_number`, the amount cannot be a length.
    """

    operator: str = ""
    plain_number: bool = False


# In the order in which they apply. Loading, type checks, the engine, searches and calculators all read this table.
OPERATIONS = {
    "set": Operation(),
    "reroll": Operation(),
    "multiply": Operation("*", plain_number=True),
    "add": Operation("+"),
    "at_least": Operation("max"),
    "at_most": Operation("min"),
}
