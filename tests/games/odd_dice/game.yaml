# One of each form of dice, for the tests of their wording.
game: {format: 1, name: Odd dice, languages: [en]}
roles: {unit: {name: Unit}, target: {name: Target}}
symbols: {hit: {name: Hit}, crit: {name: Critical}}
dice:
  red: {name: Attack die, faces: [hit, hit, [hit, crit], crit, [], []]}
  average: {name: Average die, faces: [2, 3, 3, 4, 4, 5]}
facts:
  guns: {name: Guns, type: number, min: 1, max: 4, default: 3}
  aim: {name: Aim, type: number, min: -1, max: 1, default: 0}
values:
  attack: {name: Attack, is: "pool(guns, red)"}
  mixed: {name: Mixed, is: "attack + pool(2, d6)"}
  damage: {name: Damage, is: "max(0, count(attack, hit + crit) - count(pool(2, d6), face >= 5))"}
  hit_die: {name: Hit die, is: d6}
  hits: {name: Hits, is: hit_die + aim >= need}
  need: {name: Needed, show: target, is: 4}
  dash: {name: Dash, is: (average + 2) in}
  best: {name: Best, is: "highest(pool(guns, d6), 2)"}
  dead: {name: Dead, is: "slain(guns, d3, 2)"}
  sixes: {name: Sixes, is: "pool(guns, d6)"}
rules:
  lock: {name: Lock, special: true, effects: [{changes: attack, reroll: hit + crit == 0, up_to: 2}]}
  keen: {name: Keen, special: true, effects: [{changes: hit_die, reroll: not hits}]}
  sharp: {name: Sharp, special: true, effects: [{changes: hit_die, reroll: hit_die == 1}, {changes: sixes, reroll: face <= 2}]}
  dull: {name: Dull, special: true, effects: [{changes: hit_die, ignores: [sharp]}]}
  lucky: {name: Lucky, special: true, param: {id: x, type: number}, effects: [{changes: hit_die, reroll: hit_die <= x}, {changes: sixes, reroll: face == 1, up_to: x}]}
  beast: {name: Beast, special: true, tag: true}
  bane:
    name: Bane
    special: true
    param: [{id: kind, type: rule}, {id: x, type: number, min: 2, max: 6, show: target}]
    effects: [{changes: need, set: x, when: "has(target, kind)"}]
  hunter: {name: Hunter, special: true, grants: [bane(beast, 3), beast]}
  all: {name: All, text: "Against a [[beast]], roll {mixed}."}
