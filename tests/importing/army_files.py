"""Small files in the shapes that army builders and spreadsheet programs write."""

import html
import io
import re
import zipfile
from xml.sax.saxutils import escape, quoteattr

import yaml

from refgen.importers import ImportOptions, import_bytes


def tag(element, *children, **attributes):
    keys = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{element}{keys}>{''.join(children)}</{element}>"


def profile(name, kind, id="p", **cells):
    made = [tag("characteristic", escape(str(value)), name=heading, typeId=heading) for heading, value in cells.items()]
    return tag("profiles", tag("profile", tag("characteristics", *made), id=id, name=name, typeName=kind))


def rule(name, text, id="r"):
    return tag("rules", tag("rule", tag("description", escape(text)), id=id, name=name))


def cost(value, name="pts"):
    return tag("costs", tag("cost", name=name, typeId=name, value=value))


def pick(name, type, *children, number=1, **attributes):
    return tag("selections", tag("selection", *children, name=name, type=type, number=number, **attributes))


def roster(*children, name="Fen patrol", head="", **attributes):
    """`head` is raw XML for the roster itself, and the children go in its one force."""
    force = tag("forces", tag("force", *children, name="Patrol", catalogueName="Fen folk"))
    return tag("roster", head, force, name=name, xmlns="http://www.battlescribe.net/schema/rosterSchema", **attributes)


def entry(name, type, *children, id=None, **attributes):
    return tag("selectionEntries", tag("selectionEntry", *children, id=id or name, name=name, type=type, **attributes))


def group(name, *children, **attributes):
    return tag("selectionEntryGroups", tag("selectionEntryGroup", *children, id=name, name=name, **attributes))


def between(least, most):
    ends = (("min", least), ("max", most))
    made = (tag("constraint", type=end, value=value, field="selections", scope="parent", id=end) for end, value in ends)
    return tag("constraints", *made)


def link(target, *children, kind="infoLink"):
    return tag(f"{kind}s", tag(kind, *children, targetId=target))


def limit(end, value, scope="parent", id=None):
    return tag("constraints", tag("constraint", type=end, value=value, field="selections", scope=scope, id=id or end))


def modifier(type, field, value, *conditions, **attributes):
    return tag("modifiers", tag("modifier", *conditions, type=type, field=field, value=value, **attributes))


def condition(type, value, child, scope="parent", field="selections", **attributes):
    return tag(
        "conditions", tag("condition", type=type, value=value, field=field, scope=scope, childId=child, **attributes)
    )


def repeat(child, step=1, **attributes):
    return tag("repeats", tag("repeat", value=step, field="selections", scope="parent", childId=child, **attributes))


def shared(members):
    """Turns a list made by one of the above into its shared counterpart."""
    name = members[1 : members.index(">")]
    return tag(f"shared{name[0].upper()}{name[1:]}", members[len(name) + 2 : -len(name) - 3])


def catalogue(*children, **attributes):
    return tag("catalogue", *children, **{"id": "fen", "name": "Fen folk", "battleScribeVersion": "2.03", **attributes})


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def xlsx(sheets, formats=(), strings="", book="", sheet="", styles="", rows=None, hidden=()):
    """A cell is text, a number, (value, index into `formats`), or raw XML. A format is a code or a built-in one's id.

    `book`, `sheet` and `styles` are raw XML for those parts. `rows` are attributes by row number.
    """

    def cell(given):
        value, style = given if isinstance(given, tuple) else (given, -1)
        if not isinstance(value, str):
            return tag("c", tag("v", str(value)), s=style + 1)
        if value.startswith("<c"):
            return value
        return tag("c", tag("is", tag("t", escape(value))), t="inlineStr", s=style + 1)

    ids = [one if isinstance(one, int) else 200 + n for n, one in enumerate(formats)]
    codes = (tag("numFmt", numFmtId=id, formatCode=code) for id, code in zip(ids, formats, strict=True) if id != code)
    of_cells = tag("cellXfs", *(tag("xf", numFmtId=id) for id in (0, *ids)))
    listed = (tag("sheet", name=s, id=n, state="hidden" if s in hidden else "visible") for n, s in enumerate(sheets))
    links = (tag("Relationship", Id=n, Target=f"{n}.xml") for n in range(len(sheets)))
    parts = {
        "xl/workbook.xml": tag("workbook", book, tag("sheets", *listed)),
        "xl/_rels/workbook.xml.rels": tag("all", *links),
        "xl/styles.xml": tag("styleSheet", tag("numFmts", *codes), of_cells, styles),
        "xl/sharedStrings.xml": tag("sst", strings),
    }
    for n, table in enumerate(sheets.values()):
        made = (tag("row", *map(cell, row), **(rows or {}).get(number, {})) for number, row in enumerate(table, 1))
        parts[f"xl/{n}.xml"] = tag("worksheet", tag("sheetData", *made), sheet)
    return zipped(parts)


def ods(*rows, styles="", settings=""):
    """Rows, columns and their groups are raw XML."""
    body = tag("body", tag("spreadsheet", tag("table", *rows, name="Army")))
    content = tag("document-content", tag("automatic-styles", styles), body)
    return zipped({"content.xml": content, "settings.xml": tag("document-settings", settings)})


def ods_row(*cells, repeated=1, **attributes):
    made = (one if one.startswith(("<table-cell", "<covered")) else tag("table-cell", tag("p", one)) for one in cells)
    return tag("table-row", *made, **{"number-rows-repeated": repeated}, **attributes)


class GameFiles:
    """An imported game's files as plain data, with every scalar as text."""

    def __init__(self, files):
        self.files = files
        self.game = {key: value for text in files.values() for key, value in yaml.load(text, yaml.CBaseLoader).items()}
        self.units, self.rules = self.game.get("units", {}), self.game.get("rules", {})

    def options(self, unit):
        """A unit's options by name, each as one line: `group | points | text | -what goes +what comes`."""

        def counted(use):
            if isinstance(use, str):
                return use
            name = use.get("use") or use["name"]
            return f"{use['count']}× {name}" if "count" in use else name

        found = {}
        for option in self.units[unit].get("options", {}).values():
            changes = [f"-{counted(use)}" for use in option.get("replaces", [])]
            changes += [f"+{counted(use)}" for use in option.get("profiles", []) + option.get("rules", [])]
            heading = "size" if "size" in option else option.get("group")
            parts = [heading, option.get("points"), option.get("text"), " ".join(changes)]
            found[option["name"]] = " | ".join(filter(None, parts))
        return found

    def lines(self, unit):
        """Each stat line of a unit as (name, count, stats)."""
        uses = [{"use": use} if isinstance(use, str) else use for use in self.units[unit].get("profiles", [])]
        full = [{**self.game["profiles"][use["use"]], **use} if "use" in use else use for use in uses]
        return [(one["name"], one.get("count", ""), one["stats"]) for one in full]

    def stats(self, unit):
        return self.lines(unit)[0][2]

    def loadout(self, unit):
        """A unit's loadout as a line for each bearer, such as `9× Spearman: Spear, 2× Javelin`."""
        inline = {
            one["id"]: one for one in self.units[unit].get("profiles", []) if isinstance(one, dict) and "id" in one
        }
        known = {**self.rules, **self.game.get("profiles", {}), **inline}

        def counted(name, part):
            return f"{part['count']}× {name}" if "count" in part else name

        lines = []
        for bearer in self.units[unit].get("loadout", []):
            gear = [
                one if isinstance(one, str) else counted(known[one["use"]]["name"], one)
                for one in bearer.get("gear", [])
            ]
            lines.append(": ".join(filter(None, [counted(bearer.get("name", ""), bearer), ", ".join(gear)])))
        return lines

    def texts(self, unit):
        held = [self.rules[one] if isinstance(one, str) else one for one in self.units[unit].get("rules", [])]
        return [(one["name"], one.get("text", "")) for one in held]

    def write(self, folder):
        folder.mkdir(exist_ok=True)
        for name, text in self.files.items():
            (folder / name).write_text(text, encoding="utf-8")
        return folder


class Result(GameFiles):
    """The game and the summary that a file gives."""

    def __init__(self, data, name="army.csv", **options):
        made = import_bytes(name, data if isinstance(data, bytes) else data.encode(), ImportOptions(**options))
        super().__init__(made.files)
        self.summary = made.summary
        self.codes = [found.code for found in made.summary.diagnostics]
        self.said = " ".join(part for found in made.summary.diagnostics for part in (found.message, *found.hints))


class Printed(GameFiles):
    """Files that the command line has imported, checked and built. `cards` and `pack` are the printed words."""

    def __init__(self, refgen, folder, *arguments):
        game = folder / "game"
        run = refgen("import", *arguments, "-o", game)
        assert run.status == 0, run.text
        self.said, self.output = run.out, folder / "output" / "game" / "en"
        super().__init__({path.name: path.read_text("utf-8") for path in game.iterdir()})
        only = "datacards,army" if len(self.game.get("armies", ())) == 1 else "datacards"
        run = refgen("build", game, "--only", only if self.units else "rule_cards", "--to", "html", cwd=folder)
        assert run.status == 0, run.text

    def html(self, document):
        return (self.output / f"{document}.html").read_text("utf-8")

    def words(self, document):
        body = re.sub("<(style|script|title).*?</\\1>", "", self.html(document), flags=re.DOTALL)
        body = re.sub("</?(?:b|i|em|strong|a)\\b[^>]*>|[\u00ad\u200b\u2060]", "", body)
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())

    @property
    def cards(self):
        return self.words("datacards")

    @property
    def pack(self):
        return self.words("army")
