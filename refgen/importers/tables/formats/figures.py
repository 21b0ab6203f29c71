"""Writes a number's digits by one section of a format: `007`, `3+`, `1,250`, `25%`, `1 1/2`, `1.2E+03`."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction

from refgen.importers.tables.formats.codes import CannotFormat, Token

_GENERAL_DIGITS = 10
# These match a section's outline, in which each token is one character: see `_outline`.
_FRACTION = re.compile(
    r"(?P<before>[^0/]*)(?:(?P<whole>0[0,]*)(?P<gap>[^0/]+))?(?P<top>0+) */ *(?P<bottom>9[09]*|0+)(?P<after>[^0/]*)"
)
_SCALING_COMMAS = re.compile(r"(?<=[0.]),+(?![0,])")


def general(value: Decimal) -> str:
    """Write a number as the format `General` does in a wide column."""
    if value and not -9 <= value.adjusted() < 15:
        mantissa, _, exponent = f"{value:.5E}".partition("E")
        return f"{mantissa.rstrip('0').rstrip('.')}E{int(exponent):+03}"
    places = max(0, _GENERAL_DIGITS - 1 - max(0, value.adjusted()))
    whole, decimals = _digits(abs(Fraction(value)), places)
    text = f"{whole or 0}.{decimals}".rstrip("0").rstrip(".")
    return "-" + text if value < 0 else text


def figures(amount: Decimal, tokens: list[Token], thousands: str) -> tuple[str, bool]:
    """Write a number that is not negative. Return the text, and whether any of its figures is other than zero."""
    outline = _outline(tokens)
    exact = Fraction(amount) * 100 ** outline.count("%")
    if "G" in outline:
        if "0" in outline or "%" in outline:
            raise CannotFormat
        return "".join(general(amount) if kind == "general" else text for kind, text in tokens), bool(amount)
    if "/" in outline:
        return _fraction(exact, tokens, thousands)
    if "E" in outline:
        return _scientific(exact, tokens), bool(amount)
    for commas in reversed(list(_SCALING_COMMAS.finditer(outline))):
        exact /= 1000 ** len(commas[0])
        tokens = tokens[: commas.start()] + tokens[commas.end() :]
    return _decimal(exact, tokens, thousands)


def _outline(tokens: list[Token]) -> str:
    """Return one character for each token: `0` for a place for a digit, `9` for a fixed digit, `x` for other text."""
    marks = []
    for kind, text in tokens:
        if kind != "literal":
            marks.append({"digit": "0", "general": "G", "exponent": "E"}.get(kind, kind))
        elif re.fullmatch("[1-9]+", text):
            marks.append("9")
        else:
            marks.append(" " if text == " " else "x")
    return "".join(marks)


def _rounded(amount: Fraction) -> int:
    """Round a half upwards, as spreadsheets do."""
    return int(amount + Fraction(1, 2))


def _digits(amount: Fraction, places: int) -> tuple[str, str]:
    """Return the digits before the point, which are none for zero, and `places` digits after it."""
    whole, rest = divmod(_rounded(amount * 10**places), 10**places)
    return str(whole or ""), str(rest).zfill(places) if places else ""


def _text(tokens: list[Token]) -> str:
    return "".join(token.text for token in tokens)


def _whole(digits: str, tokens: list[Token], thousands: str = "") -> str:
    """Fill the places from the right. The first takes all the digits that are left over."""
    outline = _outline(tokens)
    first, last = outline.find("0"), outline.rfind("0")
    if first < 0:
        return _text(tokens) + digits
    separator = thousands if "," in outline[first:last] else ""
    pieces, count = [], 0
    for at, (kind, text) in reversed(list(enumerate(tokens))):
        if kind == "digit":
            taken = digits if at == first else digits[-1:]
            digits = digits.removesuffix(taken)
            for digit in reversed(taken or text.strip("#?")):
                pieces.append(digit + separator if count and count % 3 == 0 else digit)
                count += 1
        elif kind != "," or not first < at < last:
            pieces.append(text)
    return "".join(reversed(pieces))


def _decimal(amount: Fraction, tokens: list[Token], thousands: str = "") -> tuple[str, bool]:
    before, point, after = _outline(tokens).partition(".")
    whole, decimals = _digits(amount, after.count("0"))
    significant = decimals.rstrip("0")
    left, pieces, has_decimals = iter(significant), [], False
    for kind, text in tokens[len(before) + 1 :]:
        if kind == "digit":
            text = next(left, text.strip("#?"))
            has_decimals |= bool(text)
        pieces.append(text)
    shown = _whole(whole, tokens[: len(before)], thousands) + (point if has_decimals else "") + "".join(pieces)
    return shown, bool(whole or significant)


def _scientific(amount: Fraction, tokens: list[Token]) -> str:
    mantissa, _, power = _outline(tokens).partition("E")
    before, _, after = mantissa.partition(".")
    if "0" not in mantissa or "0" not in power or "E" in power:
        raise CannotFormat
    # With three places before the point, the exponent is a multiple of three.
    step, exponent = max(1, before.count("0")), 0
    if amount:
        exponent = (Decimal(amount.numerator) / amount.denominator).adjusted() // step * step
        if len(_digits(amount / Fraction(10) ** exponent, after.count("0"))[0]) > step:
            exponent += step
    mark = tokens[len(mantissa)].text
    mark = mark[0] + "-" if exponent < 0 else mark.rstrip("-")
    shown, _ = _decimal(amount / Fraction(10) ** exponent, tokens[: len(mantissa)])
    return shown + mark + _whole(str(abs(exponent)), tokens[len(mantissa) + 1 :])


def _fraction(amount: Fraction, tokens: list[Token], thousands: str) -> tuple[str, bool]:
    found = _FRACTION.fullmatch(_outline(tokens))
    if not found or "." in found["before"] + (found["gap"] or "") or "E" in found[0]:
        raise CannotFormat
    part = {name: tokens[slice(*found.span(name))] for name in _FRACTION.groupindex}
    written = _text(part["bottom"])
    if found["bottom"].startswith("9"):
        if not written.isdigit():
            raise CannotFormat
        bottom = int(written)
        top = _rounded(amount * bottom)
    else:
        top, bottom = amount.limit_denominator(10 ** len(written) - 1).as_integer_ratio()
        written = _whole(str(bottom), part["bottom"])
    whole, rest = divmod(top, bottom) if part["whole"] else (0, top)
    shown = _whole(str(rest), part["top"]) + _text(tokens[found.end("top") : found.start("bottom")]) + written
    if part["whole"] and not rest:
        shown = _whole(str(whole), part["whole"], thousands)
    elif leading := _whole(str(whole or ""), part["whole"], thousands):
        shown = leading + _text(part["gap"]) + shown
    return _text(part["before"]) + shown + _text(part["after"]), bool(top)
