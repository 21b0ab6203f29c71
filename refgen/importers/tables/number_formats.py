"""Formats an xlsx number as its cell shows it: `007`, `+1`, `3+`, `6"`, `25%`, `1/2`."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from fractions import Fraction

BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?"}
BUILT_IN |= {"13": "# ??/??", "15": "d-m-yy", "16": "d-m", "17": "m-yy"}
BUILT_IN |= dict.fromkeys(map(str, (14, 22, *range(27, 37), *range(50, 59))), "yyyy-mm-dd")
BUILT_IN |= dict.fromkeys(map(str, (18, 19, 20, 21, 45, 46, 47)), "h:mm")
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[[^]]*]|[_*].|(?P<digits>General|@|[0#?][0#?,./ ]*(?<! ))|(?P<sign>.)', re.I
)


def is_date(code: str) -> bool:
    """Return whether a format code shows its number as a date or a time."""
    return any((piece["sign"] or "").lower() in ("d", "m", "y", "h", "s") for piece in _PIECE.finditer(code))


def formatted(typed: str, code: str) -> str:
    """Format a cell's stored number by its format code."""
    try:
        value = Decimal(f"{float(typed):.15g}")
    except (ValueError, InvalidOperation):
        return typed
    if not value.is_finite() or abs(value.adjusted()) > 15:
        return typed
    if is_date(code):
        return _date(float(value), code) if 0 <= value < 2_000_000 else typed
    sections: list[list[re.Match[str]]] = [[]]
    for piece in _PIECE.finditer(code):
        if piece["sign"] == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    # A code may have a second section for negative numbers, and a third for zero.
    sign = ""
    if value < 0 and len(sections) > 1:
        pieces = sections[1]
    elif value == 0 and len(sections) > 2:
        pieces = sections[2]
    else:
        pieces = sections[0]
        sign = "-" if value < 0 else ""
    if not pieces or sum(bool(piece["digits"]) for piece in pieces) > 1:
        return f"{value.normalize():f}"
    amount = abs(value)
    if any(piece["sign"] == "%" for piece in pieces):
        amount *= 100
    parts = [
        _digits(amount, p["digits"]) if p["digits"] else p["quoted"] or p["escaped"] or p["sign"] or "" for p in pieces
    ]
    return sign + "".join(parts)


def _digits(amount: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return f"{amount.normalize():f}"
    if "/" in pattern:
        whole, rest = divmod(Fraction(amount).limit_denominator(99), 1)
        return " ".join(str(part) for part in (whole, rest) if part) or "0"
    before, _, after = pattern.partition(".")
    rounded = amount.quantize(Decimal(1).scaleb(-min(len(after), 9)), ROUND_HALF_UP)
    digits, _, decimals = f"{rounded:f}".partition(".")
    decimals = decimals.rstrip("0").ljust(min(after.count("0"), 9), "0")
    digits = digits.zfill(before.count("0"))
    return f"{digits}.{decimals}" if decimals else digits


def _date(days: float, code: str) -> str:
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(days * 86_400))
    bare = re.sub(r'"[^"]*"|\[[^]]*]', "", code).lower()
    if "d" not in bare and "y" not in bare:
        return f"{moment.hour}:{moment.minute:02}"
    if "y" in bare:
        return moment.date().isoformat()
    order = (moment.day, moment.month) if bare.find("d") < bare.find("m") else (moment.month, moment.day)
    return ("/" if "/" in bare else "-").join(map(str, order))
