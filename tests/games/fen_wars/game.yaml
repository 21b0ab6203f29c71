# Options, loadouts, tracks and an army.
game: {format: 1, name: Fen Wars, languages: [en], version: "1.0"}
roles:
  unit: {name: Unit}
  weapon: {name: Weapon}
facts:
  moved: {name: Moved, type: yes_no, default: false}
values:
  charge_range: {name: Charge range, is: unit.M + 6 in}
  save: {name: Save, is: unit.Sv, show: target, words: {7..: "–"}}
  to_hit: {name: To hit, is: "weapon.BS + (1 if moved else 0)", show: target}
rules:
  steady:
    name: Steady
    special: true
    text: The unit's save is one better.
    effects: [{changes: save, add: -1}]
  wading:
    name: Wading
    special: true
    text: >-
      The unit crosses marsh and shallow water as if it were open ground, and may hold a ford against any enemy that
      does not have this rule too.
examples:
  banner:
    given: {unit: {use: guards, options: [banner]}}
    expect: {save: 3+, unit.points: 75, unit.count: 5}
profile_types:
  model: {name: Model, stats: {M: M, T: T, Sv: Sv, W: W, Inv: Inv}}
  ranged: {name: Ranged, role: weapon, stats: {Rng: Range, A: A, BS: BS, S: S, AP: AP, K: Rules}}
  melee: {name: Melee, stats: {A: A, WS: WS, S: S, AP: AP, K: Rules}}
profiles:
  guard: {type: model, name: Guard, stats: {M: 6", T: 4, Sv: 4+, W: 2}}
  bow: {type: ranged, name: Bow, stats: {Rng: 24", A: 1, BS: 4+, S: 3, AP: "-", K: Volley}}
  crossbow: {type: ranged, name: Crossbow, stats: {Rng: 30", A: 1, BS: 3+, S: 5, AP: -1, K: "Heavy, Piercing 2"}}
units:
  guards:
    name: Guards
    points: 70
    group: Core
    keywords: [Infantry, Fen folk]
    rules: [wading]
    profiles:
      - {use: guard, count: 4}
      - {id: chief, type: model, name: Chief, stats: {M: 6", T: 4, Sv: 3+, W: 3}}
      - {id: maul, type: melee, name: Maul, stats: {A: 2, WS: 3+, S: 7, K: Stunning}}
      - {use: bow, count: 5}
    loadout:
      - {name: Chief, gear: [{use: maul}, {use: bow}, Bog charm]}
      - {name: Guard, count: 4, gear: [{use: bow}]}
    options:
      crossbows: {name: Crossbows, points: 10, replaces: [bow], profiles: [{use: crossbow, count: 5}]}
      marksman: {name: Marksman, points: 2, replaces: [{use: bow, count: 1}], profiles: [crossbow]}
      banner: {name: Banner, points: 5, rules: [steady]}
      ten:
        name: 10 models
        size: true
        points: 70
        replaces: [guard, bow]
        profiles: [{use: guard, count: 9}, {use: bow, count: 10}]
  captain:
    name: Captain
    points: 90
    group: Lords
    rules: [wading, {name: Rally, text: "Once a game, remove every marker from one unit."}]
    profiles:
      - {type: model, name: Captain, stats: {M: 7", T: 5, Sv: 7+, W: 12, Inv: 4+}}
      - crossbow
      - bow
armies:
  tonight:
    name: Tonight's army
    text: Keep to the causeway.
    limit: 500
    settings: [{name: Detachment, text: Night raiders}, {name: Field kitchen, points: 15}]
    rules: [{name: Oath, text: Once a game you may swear an oath.}]
    units:
      - {use: guards, options: [crossbows, banner], copies: 2}
      - captain
      - {use: guards, options: [marksman, ten]}
documents:
  datacards:
    kind: datacards
    values: [charge_range, save, to_hit]
    tracks: [{name: Wounds, boxes: unit.W, rows: unit.count, marks: {1..2: Damaged}}]
