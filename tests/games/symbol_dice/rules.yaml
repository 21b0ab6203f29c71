rules:
  round_order:
    name: Round
    chapter: round
    text: |
      1. **Command:** both play a command card; fewer pips ● has priority. Issue orders.
      2. **Activation:** alternate. Rally, then two actions.
      3. **End:** discard aim and dodge 🛡 tokens and one suppression.
  ranges:
    name: Range and arcs
    chapter: round
    text: |
      Each band is 6″. A fixed weapon fires into its arc only.
  rally: {name: Rally, chapter: round, text: "Roll a white defence die per suppression token. Each ▼ or ⛨ removes one."}
  roll_attack: {name: 1. Roll, chapter: attack, text: "Each mini adds its weapon's dice. Results: hit ✸, crit ✹, surge ⚡."}
  aim:
    name: 2. Aim
    chapter: attack
    text: Spend an aim token to re-roll {per_aim} dice. Then convert surges.
    effects: [{changes: attack, reroll: "hit + crit == 0 and (surge == 0 or unit.AS == none)", up_to: aims * per_aim}]
  cover_rule:
    name: 3. Dodge and cover
    chapter: attack
    text: Each dodge token and each level of cover cancels one ✸. Suppression improves cover by one.
    effects:
      - {changes: cover_value, add: 1, when: suppressed, label: Suppressed}
      - {changes: cover_value, at_most: 2}
      - {changes: cover_value, at_least: 0}
  defend: {name: 4. Defend, chapter: attack, text: Roll a defence die per ✸ and ✹. Each block cancels one; the rest are wounds.}
  precise:
    {name: Precise, special: true, chapter: keywords, param: {id: x, type: number}, stacks: sum, text: "Each aim re-rolls {x} more dice.",
     effects: [{changes: per_aim, add: x}]}
  sharpshooter:
    {name: Sharpshooter, special: true, chapter: keywords, param: {id: x, type: number}, text: "Lower the defender's cover by {x}.",
     effects: [{changes: cover_value, add: -x}]}
  impact:
    {name: Impact, special: true, chapter: keywords, param: {id: x, type: number}, stacks: sum, text: "Against [[armor]], turn {x} ✸ into ✹.",
     effects: [{changes: impact_x, add: x * minis, holder: weapon}]}
  pierce:
    {name: Pierce, special: true, chapter: keywords, param: {id: x, type: number}, stacks: sum, text: "Cancel {x} blocks.",
     effects: [{changes: pierce_x, add: x * minis, holder: weapon}]}
  armor:
    {name: Armor, special: true, chapter: keywords, text: Cancel every ✸.,
     effects: [{changes: to_defend, set: "crits + min(hits_left, impact_x)", holder: target}]}
  immune_pierce:
    {name: "Immune: Pierce", special: true, chapter: keywords, text: "[[pierce]] cannot be used against it.",
     effects: [{changes: pierce_x, ignores: [pierce], holder: target}]}
  ambush: {name: ● Ambush, chapter: command, text: Order 1 unit.}
  push: {name: ●● Push, chapter: command, text: Order 2 units.}
