"""Reads a line of YAML the way its author meant it, and puts in the quotes that YAML wants."""

from __future__ import annotations

import re

_LINE = re.compile(r"(?P<lead>\s*(?:- +)*)(?P<key>(?:'[^']*'|\"[^\"]*\"|[^\s{\['\"](?:(?!: ).)*): +)?(?P<value>.*?)\s*")
_QUOTED = re.compile(r"""'(?:[^']|'')*'|"(?:[^"\\]|\\.)*\"""")
_MAP_START = re.compile(r"""\{\s*(?:['"]|[^{}|]*?[^\s{}|]:(?:\s|$))""")
_KEY = re.compile(
    r"""\s*(?:'[^']*'|"[^"]*"|(?:not )?[\w.%+-]+(?:\(.*?\)|\[.*?\])?(?: (?:not )?in \[.*?\])?"""
    r"(?: [^,:]*[<>=+*/-][^,:]*| (?:cm|in)[^,:]*| (?:and|or) [^,:]*)?):\s"
)
_LONGEST = 5_000


def requote(line: str, inside_braces: bool = False) -> str:
    """Return the line with quotes round each text that needs them.

    `inside_braces` says that the line is part of a map in braces that runs over several lines.
    """
    if len(line) > _LONGEST or line.count("[") + line.count("{") > 100:
        return line
    if inside_braces and line.count("{") > line.count("}") and (lacks := unclosed(line)):
        comma = "," if line.rstrip().endswith(",") else ""  # the first line of a map that runs on
        return requote(line.rstrip().removesuffix(",") + lacks).removesuffix(lacks) + comma
    if inside_braces:
        body = line.strip().removesuffix(",")
        closing = "}" if body.count("}") > body.count("{") else ""
        return line.replace(body, _flow("{" + body.removesuffix(closing) + "}")[1:-1] + closing, 1)
    found = _LINE.fullmatch(line)
    if not found or not found["value"]:
        return line
    value, comment = _split_comment(found["value"])
    repaired = _flow(value) if _is_collection(value) else _scalar(value, ())
    return f"{found['lead']}{found['key'] or ''}{repaired}{comment}"


def _split_comment(value: str) -> tuple[str, str]:
    found = re.search(r"\s+#\s.*$", value)
    return (value[: found.start()], found[0]) if found else (value, "")


def _is_collection(text: str) -> bool:
    """Return whether the text is one YAML list or map, and not a placeholder or a link."""
    if text.startswith("{"):
        return text == "{}" or (bool(_MAP_START.match(text)) and text.endswith("}"))
    is_link = re.fullmatch(r"\[\[[^\[\],]*\]\]", text)
    return text.startswith("[") and not is_link and _top_level(text, "]")[:1] == [len(text) - 1]


def _flow(text: str) -> str:
    inner = text[1:-1]
    commas = _top_level(inner, ",")
    if text[0] == "{":
        commas = [at for at in commas if _KEY.match(inner, at + 1)]
    parts = [inner[start + 1 : end].strip() for start, end in zip([-1, *commas], [*commas, len(inner)], strict=True)]
    return text[0] + ", ".join(_entry(part, text[0] == "{") for part in parts if part) + text[-1]


def _entry(text: str, keyed: bool) -> str:
    colon = next((at for at in _top_level(text, ":") if text[at + 1 : at + 2] == " "), None)
    if keyed and colon is not None:
        return f"{_scalar(text[:colon], tuple(',[]{}'))}: {_entry(text[colon + 1 :].strip(), False)}"
    return _flow(text) if _is_collection(text) else _scalar(text, tuple(",[]{}?"))


def _scalar(text: str, banned: tuple[str, ...]) -> str:
    if _QUOTED.fullmatch(text) and not re.search(r'^".*\\[^\\"nt]', text):
        return text
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" and not re.search(r'(?<![0-9])"', text[1:-1]):
        text = text[1:-1]
    elif not (re.search(r"^[{\[*&!|>%@`'\"]|^[-?](\s|$)|:(\s|$)", text) or any(sign in text for sign in banned)):
        return text
    return quoted(text)


def closing_bracket(line: str, start: int) -> int | None:
    """Return the offset just past the bracket that closes the one at `start`, if it is on this line."""
    closing = {"[": "]", "{": "}"}.get(line[start : start + 1])
    ends = _top_level(line[start : start + _LONGEST], closing) if closing else []
    return start + ends[0] + 1 if ends else None


def unclosed(line: str) -> str:
    """Return the quotation mark or brackets that would close what this line's value leaves open."""
    found = _LINE.fullmatch(line) if len(line) <= _LONGEST else None
    value = _split_comment(found["value"])[0] if found else ""
    if value[:1] in ("'", '"'):
        return value[0] if value.count(value[0]) == 1 else ""
    if not (_MAP_START.match(value) or re.match(r"\[(?!\[)[^\]]*$|\[\{", value)):
        return ""
    waiting: list[str] = []
    for char in re.sub(rf"(?<=[\s{{\[,])(?:{_QUOTED.pattern})", "", value):
        if char in "[{":
            waiting.append("]" if char == "[" else "}")
        elif waiting and char == waiting[-1]:
            waiting.pop()
    return "".join(reversed(waiting))


def quoted(text: str) -> str:
    """Return the text as a quoted YAML scalar."""
    if "'" in text and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def _top_level(text: str, sign: str) -> list[int]:
    """Return the offsets at which `sign` stands outside all brackets and quotes."""
    found, depth, at = [], 0, 0
    while at < len(text):
        char = text[at]
        if char in "'\"" and text[:at].rstrip()[-1:] in ("", *"{[,:") and (string := _QUOTED.match(text, at)):
            at = string.end()
            continue
        if char in "([{":
            depth += 1
        elif char in ")]}" and depth:
            depth -= 1
        if char == sign and not depth:
            found.append(at)
        at += 1
    return found
