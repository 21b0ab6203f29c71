"""Dice in words: `the best two of 3d6`, where a game writes `3d6kh2`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from refgen.expressions import Dice
from refgen.text import Locale
from refgen.wording.spans import FIGURE, unmarked

_FIGURE = re.compile(f"[0-9]|d[0-9]|{FIGURE}")


def is_plain(dice: Dice) -> bool:
    """Return whether dice need no words, as `2d6` does not."""
    return not dice.die and not dice.explodes and dice.keep in (None, dice.count)


def dice_words(locale: Locale, dice: Dice) -> str:
    text = replace(dice, keep=None, explodes=False).notation()
    if dice.keep in (None, dice.count):
        return locale.say("exploding", dice=text) if dice.explodes else text
    text = locale.say("definite", text=kept_words(locale, dice, text))
    return locale.say("both_exploding" if dice.count == 2 else "all_exploding", dice=text) if dice.explodes else text


def kept_words(locale: Locale, dice: Dice, among: str) -> str:
    """Word which dice count `among` some dice or faces: `best two of 2, 5, 6`."""
    end, keep, numbers = "best" if dice.highest else "worst", dice.keep or 1, locale.say("small_numbers").split("|")
    if keep == 1:
        return locale.say(f"{end}_one", dice=among)
    return locale.say(f"{end}_few", dice=among, count=numbers[keep - 1] if keep <= len(numbers) else keep)


def extreme_words(locale: Locale, op: str, amounts: Sequence[str]) -> str:
    """Word the `min` or the `max` of some amounts."""
    if len(amounts) == 1:
        return amounts[0]
    key = ("high" if op == "max" else "low") + ("er_of" if len(amounts) == 2 else "est_of")
    return locale.say(key, others=locale.join(amounts[:-1]), last=amounts[-1])


def repeat_words(locale: Locale, times: str, amount: str) -> str:
    """Word an amount that is rolled several times. Names get a frame in which they need not decline."""
    plain_times, plain_amount = unmarked(times).lstrip("("), unmarked(amount).lstrip("(")
    if not _FIGURE.match(plain_times):
        return locale.say("rolled_often", amount=amount, times=times)
    number = re.match(r"[0-9]+(?![0-9d+−])", plain_times)
    forms = locale.say("rolled_times" if _FIGURE.match(plain_amount) else "named_times").split("|")
    pattern = locale.plural(int(number[0]) if number else None, forms)
    return pattern.replace("{times}", times).replace("{amount}", amount)


def listed(locale: Locale, items: Sequence[str]) -> str:
    """Join items as `a, b and c`."""
    return locale.say("last_of_list", others=locale.join(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]


def faces_words(locale: Locale, faces: Sequence[int], every: Sequence[int]) -> str:
    """Word some of `every` result that dice can show, both in rising order: `1s and 2s`, `4 or less`."""
    if len(faces) > 2 and list(faces) == list(every[: len(faces)]):
        return locale.say("faces_to", face=faces[-1])
    if len(faces) > 2 and list(faces) == list(every[-len(faces) :]):
        return locale.say("faces_from", face=faces[0])
    return listed(locale, [locale.say("face_plural", face=face) for face in faces])
