"""Nothing of a roster is lost on the way to paper. The XML is walked here without refgen's own reader."""

import random
import re
import zipfile
from collections import Counter
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pdfs
import pytest
import yaml
from army_files import Printed, Result, cost, pick, profile, roster

EXAMPLE = Path(__file__).resolve().parents[2] / "docs" / "examples" / "fen_host.ros"
REAL = [
    "rosters/MESBGMordor750WithTroll.rosz",
    "rosters/Necrons 10e.rosz",
    "rosters/NotZipped.rosz",
    "rosters/Ork Test - KT21.rosz",
    "rosters/longweaponnames.rosz",
    "rosters/new-recruit-list.ros",
    "rosters/roster_no_ext",
    "modern/Belakor and Fiends.rosz",
    "modern/Small Game.rosz",
]


def xml_of(path):
    if not zipfile.is_zipfile(path):
        return ElementTree.fromstring(path.read_bytes())
    with zipfile.ZipFile(path) as archive:
        return ElementTree.fromstring(archive.read(archive.namelist()[0]))


def chosen_in(element):
    return element.findall("{*}selections/{*}selection")


def number_of(element):
    return int(element.get("number", 1))


def outfit(selection):
    """What makes two selections the same model: their name, and what each one holds."""
    parts = ((outfit(part), number_of(part) / number_of(selection)) for part in chosen_in(selection))
    return selection.get("name"), frozenset(parts)


def plain(text):
    return " ".join(re.findall(r"[^\W_]+|×", text.casefold()))


def missing(root, printed):
    """Return the names, numbers and total of a roster that are not in the printed words."""
    wanted = []
    for holder in root.iter():
        selections = chosen_in(holder)
        for selection in selections:
            wanted.append(selection.get("name"))
            # Equal models print as one, and gear prints with how many each model has.
            alike = sum(number_of(other) for other in selections if outfit(other) == outfit(selection))
            if number_of(selection) > number_of(holder):
                wanted.append(f"{alike // number_of(holder)}× {selection.get('name')}")
    for total in root.findall("{*}costs/{*}cost"):
        if total.get("name").strip().lower().startswith(("pts", "point")) and Decimal(total.get("value")):
            wanted.append(f"{Decimal(total.get('value')).normalize():f} pts")
    words = f" {plain(re.sub(r'(?<=[0-9]),(?=[0-9]{3})', '', printed))} "
    return [one for one in wanted if f" {plain(one)} " not in words]


@pytest.mark.parametrize("name", REAL)
def test_a_real_rosters_selections_and_total_are_printed(refgen, shared, tmp_path, name):
    path = shared / "real" / name
    army = Printed(refgen, tmp_path, path)
    assert missing(xml_of(path), army.pack) == []
    assert "warning" not in army.said
    carded = [one for one in xml_of(path).findall(".//{*}selection") if one.get("type") in ("unit", "model")]
    gear = [part for one in carded for part in chosen_in(one) if part.get("type") == "upgrade"]
    assert gear
    assert [one.get("name") for one in gear if plain(one.get("name")) not in plain(army.cards)] == []


def test_the_example_is_printed_whole_and_a_loss_would_show(refgen, tmp_path):
    pack, root = Printed(refgen, tmp_path, EXAMPLE).pack, xml_of(EXAMPLE)
    assert missing(root, pack) == []
    damaged = pack.replace("Warlord", "").replace("9× Spearman", "8× Spearman").replace("495", "490")
    assert missing(root, damaged) == ["Warlord", "9× Spearman", "495 pts"]


def random_unit(chance, name):
    """Return a unit's XML, its points, and how many of each stat line it has."""
    parts, points, counts = [], Decimal(), Counter()
    for _ in range(chance.randint(1, 4)):
        model, number, gear = chance.choice(["Chief", "Levy", "Piper"]), chance.choice([1, 1, 3, 10]), []
        for weapon in chance.sample(["Bow", "Axe", "Net"], chance.randint(0, 3)):
            amount, price = chance.choice([1, number, number * 2]), Decimal(chance.randint(-2, 9)) / 2
            line = profile(weapon, "Weapon", R=6, S=3) if weapon not in counts or chance.random() < 0.5 else ""
            gear.append(pick(weapon, "upgrade", line, cost(price), number=amount))
            points += price
            counts[weapon] += amount
        parts.append(
            pick(model, "model", profile(model, "Model", M=4, T=3, W=1), cost(number * 7), *gear, number=number)
        )
        points += number * 7
        counts[model] += number
    return pick(name, "unit", *parts), points, counts


def carried(loadout):
    """Count the models and the gear in the lines of a loadout."""
    found = Counter()
    for line in loadout:
        bearer, _, gear = line.rpartition(": ") if re.search("Bow|Axe|Net", line) else (line, "", "")
        models = int(bearer.partition("× ")[0]) if "×" in bearer else 1
        for item in filter(None, gear.split(", ")):
            count, _, name = item.rpartition("× ")
            found[name] += models * int(count or 1)
        if bearer:
            found[bearer.rpartition("× ")[2]] += models
    return found


@pytest.mark.parametrize("seed", range(40))
def test_a_random_roster_keeps_its_total_and_its_counts(seed):
    chance = random.Random(seed)
    kinds = [random_unit(chance, name) for name in ("Van", "Main", "Rear")]
    units = chance.choices(kinds, k=chance.randint(1, 7))
    total = sum(points for _, points, _ in units) + 15
    result = Result(roster(*(xml for xml, _, _ in units), pick("Baggage", "upgrade", cost(15)), head=cost(total)))
    army = result.game["armies"]["fen_patrol"]
    ids = [
        id_ for use in army["units"] for id_ in ([use] if isinstance(use, str) else [use["use"]] * int(use["copies"]))
    ]
    assert sum(Decimal(one.get("points", 0)) for one in (*map(result.units.get, ids), *army["settings"])) == total
    lines = sum((Counter({name: int(count or 1) for name, count, _ in result.lines(id_)}) for id_ in ids), Counter())
    assert lines == sum((counts for _, _, counts in units), Counter())
    assert sum((carried(result.loadout(id_)) for id_ in ids), Counter()) == lines
    assert result.codes == []


@pytest.mark.pdf
def test_nine_real_units_in_ten_fit_one_card_and_no_pack_takes_more_paper(refgen, shared, tmp_path):
    for n, name in enumerate(REAL):
        assert refgen("import", shared / "real" / name, "-o", tmp_path / f"games/g{n}").status == 0
    flags = "--only", "datacards,army", "--to", "pdf"
    assert refgen("build", tmp_path / "games", "-o", tmp_path / "out", *flags).status == 0
    units = continued = 0
    for game in (tmp_path / "games").iterdir():
        deck, pack = (tmp_path / "out" / game.name / f"en/{name}.pdf" for name in ("datacards", "army"))
        cards = [
            pdfs.within(page, box)
            for page, own in zip(pdfs.chars(deck), pdfs.cards(deck), strict=True)
            for box, _ in own
        ]
        units += len(yaml.safe_load((game / "units.yaml").read_text(encoding="utf-8"))["units"])
        continued += sum(bool(re.search(r"1/\d+$", card)) and not card.startswith("Glossary") for card in cards)
        assert len(pdfs.texts(pack)) <= len(pdfs.texts(deck)), game.name
        assert min(char.size for path in (deck, pack) for page in pdfs.chars(path) for char in page) >= 5.99
    assert continued <= units / 10
