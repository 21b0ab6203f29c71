import json

import pytest

import refgen

SUPPORT = """
values: {reach: {is: 3}, far: {is: 6}}
terms: {hide: {name: "1"}, flee: {name: "2"}}
"""

SAME = [
    ("Move 12 cm at -1.", "ja", "１２cm移動し、－１の修正。"),
    ("Multiply by 1.5.", "ru", "Умножьте на 1,5."),
    ("Multiply by 1½.", "ru", "Умножьте на 1,5."),
    ("Rows 1, 2 and 3.", "ru", "Ряды 1,2,3."),
    ("Up to 1,000 points.", "ru", "До 1 000 очков."),
    ("Roll 2D6+1.", "ru", "Бросьте 2д6+1."),
    ("Roll a d6.", "ru", "Бросьте 1к6."),
    ("Roll 2d6.", "de", "Wirf 2W6."),
    ("Roll 2d6.", "ja", "２Ｄ６を振る。"),
    ("Roll 2d6.", "ja", "6面ダイスを2個振る。"),
    ("Roll two d6.", "ru", "Бросьте 2д6."),
    ("Roll 2d6.", "ru", "Бросьте два шестигранных кубика."),
    ("Roll two dice.", "ja", "ダイスを2個振る。"),
    ("Roll 3 dice.", "ru", "Бросок делают тремя кубиками."),
    ("Up to 25 models.", "ja", "最大二十五体。"),
    ("Up to twenty-five models.", "ru", "До 25 моделей."),
    ("Roll 3 dice.", "de", "Wirf drei Würfel."),
    ("Each model fires a shot.", "ja", "モデル1体につき1発撃つ。"),
    ("Damage is doubled.", "ja", "ダメージは2倍。"),
    ("Move at half speed.", "ja", "移動は1/2になる。"),
    ("At 50% losses.", "ru", "При потере половины."),
    ("A third of the models.", "ja", "モデルの3分の1。"),
    ("Subtract 2 from the roll.", "ru", "Бросок со штрафом −2."),
    ("Hits on 4+ at ranks 1-3.", "ja", "1～3列目は4以上で命中。"),
    ("Savage Tales of the Sea", "ru", "Savage Tales of the Sea"),
    ("AP 2", "ja", "AP 2"),
    ("See example.org/rules", "ru", "См. example.org/rules"),
    ("{reach + 1} and {far|inch|inches}", "ru", "{far|дюйм|дюйма|дюймов} и {reach+1}"),
    ("It may [[hide]].", "ru", "Может [[hide|спрятаться]]."),
]
DIFFERENT = [
    ("Move 12 cm.", "ru", "Пройдите 15 см.", "different-numbers"),
    ("Move 12 cm.", "ru", "Пройдите 12 дюймов.", "different-numbers"),
    ("Shoot at -1.", "ja", "＋１の修正で撃つ。", "different-numbers"),
    ("Shoot at -1.", "ru", "Стреляйте со штрафом.", "different-numbers"),
    ("Lose 1 wound.", "ru", "Потеряйте 2 раны.", "different-numbers"),
    ("Roll 3 dice.", "ja", "ダイスを二個振る。", "different-numbers"),
    ("Roll three dice.", "ru", "Бросьте 2 кубика.", "different-numbers"),
    ("Roll 3 dice.", "de", "Wirf 4 Würfel.", "different-numbers"),
    ("Multiply by 1.5.", "ru", "Умножьте на 2,5.", "different-numbers"),
    ("Roll 2d6.", "ru", "Бросьте 3д6.", "different-dice"),
    ("Roll 2d6.", "ru", "Бросьте д6.", "different-dice"),
    ("Roll a d6.", "ja", "D8を振る。", "different-dice"),
    ("Roll a d6.", "ru", "Бросьте кубик.", "different-dice"),
    ("Move {reach}.", "ru", "Пройдите {far}.", "different-placeholders"),
    ("Move {reach}.", "ru", "Пройдите 3.", "different-placeholders"),
    ("It may [[hide]].", "ru", "Может [[flee|спрятаться]].", "different-links"),
    ("It may [[hide]].", "ru", "Может спрятаться.", "different-links"),
    ("Snap fire", "ru", "Snap fire", "wrong-script"),
    ("Move first.", "ja", "Сначала идите.", "wrong-script"),
    ("Move first.", "ru", "先に移動する。", "wrong-script"),
    ("Move first.", "de", "Сначала идите.", "wrong-script"),
]


def warnings(write_game, source, language, translation):
    text = json.dumps({"en": source, language: translation}, ensure_ascii=False)
    header = f'game: {{format: 1, name: "0", languages: [en, {language}]}}'
    report = refgen.check(write_game(f'{header}{SUPPORT}rules: {{a: {{name: "3", text: {text}}}}}'))
    return [found for found in report.diagnostics if found.severity != "note" and not found.code.startswith("unused")]


@pytest.mark.parametrize(("source", "language", "translation"), SAME)
def test_a_faithful_translation_raises_no_alarm(write_game, source, language, translation):
    assert [found.message for found in warnings(write_game, source, language, translation)] == []


@pytest.mark.parametrize(("source", "language", "translation", "code"), DIFFERENT)
def test_a_mistake_gives_one_warning(write_game, source, language, translation, code):
    assert [found.code for found in warnings(write_game, source, language, translation)] == [code]


def test_the_warning_points_at_the_number_and_at_its_source(write_game):
    [found] = warnings(write_game, "Roll 2 dice and move 12 cm.", "ru", "Бросьте 2 кубика и пройдите 15 см.")
    assert "has `15 см` where its source has `12 cm`" in found.message
    for place, typed in ((found.place, "15 см"), (found.related[0].place, "12 cm")):
        assert place.source.line(place.line)[place.column - 1 :][: place.width] == typed
