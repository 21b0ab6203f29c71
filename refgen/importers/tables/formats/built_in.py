"""The formats that a workbook names by a number alone. Some depend on the language of the spreadsheet program."""

from __future__ import annotations

CURRENCY_IDS = (5, 6, 7, 8, 42, 44)
_EVERYWHERE = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
    49: "@",
    # Only a Japanese, Chinese or Korean program writes these.
    **dict.fromkeys((27, 36, 50, 57), "[$-411]ge.m.d"),
    **dict.fromkeys((28, 29, 51, 54, 58), '[$-411]ggge"年"m"月"d"日"'),
    **dict.fromkeys((34, 52, 55), 'yyyy"年"m"月"'),
    **dict.fromkeys((35, 53, 56), 'm"月"d"日"'),
    30: "m/d/yy", 31: 'yyyy"年"m"月"d"日"', 32: 'h"時"mm"分"', 33: 'h"時"mm"分"ss"秒"',
}  # fmt: skip
_DATES = {
    "ru": {14: "dd.mm.yyyy", 15: "dd.mmm.yy", 16: "dd.mmm", 17: "mmm.yy", 22: "dd.mm.yyyy h:mm"},
    "ja": {14: "yyyy/m/d", 22: "yyyy/m/d h:mm"},
}
# How each language writes an amount of money, and a negative amount.
_AMOUNTS = {"en": ('"$"{}', "({})"), "ru": ('{} "₽"', "-{}"), "ja": ('"¥"{}', "-{}")}


def built_in_code(number: int, language: str) -> str | None:
    """Return the code of a built-in format, or None if it is not known."""
    if 5 <= number <= 8 or 37 <= number <= 44:
        return _amount(number, language)
    if language in ("zh", "ko") and (27 <= number <= 36 or number >= 50):
        return None
    return _DATES.get(language, {}).get(number) or _EVERYWHERE.get(number)


def _amount(number: int, language: str) -> str:
    money, negative = _AMOUNTS.get(language, _AMOUNTS["en"])
    if number not in CURRENCY_IDS:
        money = "{}"
    amount = money.format("#,##0.00" if number in (7, 8, 39, 40, 43, 44) else "#,##0")
    code = f"{amount};{negative.format(amount)}"
    # The accounting formats show zero as a dash.
    return f"{code};{money.format('-')}" if number > 40 else code
