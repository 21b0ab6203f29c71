"""A calculator in one language, as the JSON that templates/site/calculator.js reads."""

from __future__ import annotations

from functools import cache
from typing import cast

from refgen.analysis import ValueRef
from refgen.calculators.data import Cause, Diagram, Leaf, Solved, Version
from refgen.calculators.plans import closure
from refgen.documents.edition import Edition
from refgen.engine import Formula, Odds, Result, Term
from refgen.expressions import Outcome, plain
from refgen.expressions.syntax import Conditional
from refgen.model import Table, Value
from refgen.site import charts
from refgen.site.addresses import address
from refgen.site.control_labels import control_id, labelled_controls, variant_controls
from refgen.text import Placeholder
from refgen.wording import Style, effect_amount, effect_label
from refgen.wording.reasons import formula_words, on_some_rolls, rows_read, starting_expression

Json = dict[str, object]


class CalculatorJson:
    """Words the calculators of one edition.

    Diagrams and values are numbered through the whole game, so that each is worded only once.
    """

    def __init__(self, edition: Edition):
        self.edition, self.wording, self.game, self.program = edition, edition.wording, edition.game, edition.program
        self._numbers: dict[Diagram | Solved, int] = {}
        self._steps: dict[Diagram, Json] = {}
        self._values: dict[Solved, Json] = {}
        self._start, self._cause = cache(self._worded_start), cache(self._worded_cause)
        self._style = cache(lambda value: self.wording.style_of(ValueRef.of(value)))
        self._closures: dict[Solved, tuple[list[Solved], list[Diagram]]] = {}

    def calculator(self, versions: list[Version]) -> Json:
        printed = [{id_: variant[id_] for id_ in self.program.variant_facts} for variant in self.wording.variants]
        chosen = [versions[self.program.variants.index(variant)] for variant in printed]
        if all(one.solved is chosen[0].solved for one in chosen):
            chosen = chosen[:1]
        return {
            "variants": variant_controls(self.edition) if len(chosen) > 1 else [],
            "versions": [
                self._version(one) | {"when": [plain(choice) for choice in variant.values()]}
                for one, variant in zip(chosen, printed, strict=False)
            ],
        }

    def rules_in(self, versions: list[Version]) -> list[str]:
        steps = (step for version in versions for step in self._closure(version.solved)[1])
        return list(dict.fromkeys(c.rule for step in steps for leaf in step.leaves for c in leaf.causes))

    def _closure(self, solved: Solved) -> tuple[list[Solved], list[Diagram]]:
        if solved not in self._closures:
            self._closures[solved] = closure(solved)
        return self._closures[solved]

    def _number(self, thing: Diagram | Solved) -> int:
        return self._numbers.setdefault(thing, len(self._numbers))

    def _version(self, version: Version) -> Json:
        values, steps = self._closure(version.solved)
        owners = {step: solved for solved in values for step in solved.steps}
        value = self.game.values[version.solved.value]
        return {
            "controls": labelled_controls(self.edition, value, version.controls, steps),
            "value": self._number(version.solved),
            "values": {self._number(solved): self._value(solved) for solved in values},
            "steps": {self._number(step): self._step(step, owners.get(step)) for step in steps},
            "charts": [self._chart(value, outcome) for outcome in version.solved.answer.outcomes],
        }

    def _value(self, solved: Solved) -> Json:
        if solved not in self._values:
            found: Json = {"answer": self._number(solved.answer), "parts": [self._number(s) for s in solved.parts]}
            value = self.game.values.get(solved.value)
            if value and value.titled:
                style = self._style(value)
                found["name"] = self.wording.say(value.name)
                found["results"] = [self._result(cast(Result, one), style) for one in solved.answer.outcomes]
                if solved.notation:
                    dice = (cast(Formula, one) for one in solved.notation.outcomes)
                    written = [formula_words(self.wording, one, style) for one in dice]
                    found["notation"] = self._number(solved.notation), written
            self._values[solved] = found
        return self._values[solved]

    def _result(self, result: Result, style: Style) -> tuple[str, str]:
        """Return a result in words, and in the plain form that `refgen ask` gives."""
        wording = self.wording
        if not isinstance(result, Odds):
            return wording.results.outcome(result, style), plain(result)
        if charts.is_numeric(result):
            return charts.extent(wording, result, style), ""
        shown = True if True in result.weights else max(result.weights, key=result.weights.__getitem__)
        chance = charts.percent(wording, charts.thousandths(result.weights[shown], result.total))
        return wording.locale.say("labelled", label=wording.results.outcome(shown, style), text=chance), ""

    def _chart(self, value: Value, result: object) -> Json | None:
        if not isinstance(result, Odds):
            return None
        style = self._style(value)
        if charts.is_numeric(result):
            chart = charts.chart(self.wording, result, style)
            return {"bars": chart.bars, "average": chart.average}
        order: list[Outcome] = [True, False, *style.choices, *result.weights]
        weights = ((outcome, result.weights[outcome]) for outcome in dict.fromkeys(order) if outcome in result.weights)
        outcome = self.wording.results.outcome
        return {"shares": [(outcome(one, style), charts.thousandths(weight, result.total)) for one, weight in weights]}

    def _step(self, step: Diagram, owner: Solved | None) -> Json:
        if step not in self._steps:
            value = self.game.values.get(owner.value) if owner else None
            indexes = {outcome: n for n, outcome in enumerate(step.outcomes)}
            self._steps[step] = {
                "root": step.root,
                "nodes": [(self._number(w) if isinstance(w, Diagram) else control_id(w), to) for w, to in step.nodes],
                "leaves": [self._leaf(leaf, indexes, value) for leaf in step.leaves],
            }
        return self._steps[step]

    def _leaf(self, leaf: Leaf, indexes: dict[object, int], value: Value | None) -> Json | int:
        """Return a leaf as JSON: just the index of its outcome, where there is no more to say."""
        if leaf.needs or leaf.fault:
            return {"needs": control_id(leaf.needs)} if leaf.needs else {"fault": leaf.fault}
        more: Json = {"reads": [self._number(solved) for solved in leaf.reads]}
        if value:
            more["causes"] = [self._cause(cause, value) for cause in leaf.causes]
        if value and value.titled and leaf.path is not None:
            base = "" if leaf.base is None else self.wording.results.outcome(leaf.base, self._style(value))
            more["start"] = self._start(value, leaf.path), base
        more = {key: part for key, part in more.items() if part}
        return {"outcome": indexes[leaf.outcome], **more} if more else indexes[leaf.outcome]

    def _worded_start(self, value: Value, path: tuple[int, ...]) -> str:
        """Word the row or the branch that the value starts from."""
        wording, body = self.wording, value.body
        if isinstance(body, Table):
            keys = []
            for index in path:
                assert isinstance(body, Table)
                key, body = body.rows[index]
                keys.append(key)
            rows = rows_read(wording, value, keys)
            return wording.locale.join([wording.locale.say("labelled", label=one.by, text=one.row) for one in rows])
        tree = self.program.tree(body)
        for taken in path:
            assert isinstance(tree, Conditional)
            tree = tree.then if taken else tree.otherwise
        return wording.locale.join(starting_expression(wording, tree, self._style(value)))

    def _worded_cause(self, cause: Cause, value: Value) -> Json:
        wording, rule = self.wording, self.game.rules[cause.rule]
        effect = rule.effects[cause.effect]
        label = effect_label(wording, effect)
        if cause.argument is not None and rule.param:
            amount, blank = (wording.results.formula(one, Style.of(rule.param)) for one in (cause.argument, Term("X")))
            has_place = any(isinstance(p, Placeholder) for p in (effect.label or rule.name).tree(wording.language))
            before, sign, after = label.rpartition(blank)
            if sign and (has_place or not effect.label):
                label = before + amount + after
        if cause.sometimes:
            label = on_some_rolls(wording, label)
        found: Json = {"label": label, "address": address("rules", rule.id), "changed": self.edition.differs(rule)}
        if cause.ignored_by:
            found["ignored"] = wording.say(self.game.rules[cause.ignored_by].name), address("rules", cause.ignored_by)
        elif cause.amount is not None:
            found["amount"] = effect_amount(wording, effect, value, cause.amount)
        return {key: part for key, part in found.items() if part}
