profiles:
  e11: {type: weapon, name: E-11 blaster rifle, stats: {Range: 1-3, R: 0, B: 0, Wh: 1}}
  saber: {type: weapon, name: Lightsaber, rules: [impact(3), pierce(3)], stats: {Range: ⚔, R: 6, B: 0, Wh: 0}}
  eweb: {type: weapon, name: E-Web heavy blaster, stats: {Range: 1-3, R: 1, B: 2, Wh: 2}}
  claws: {type: weapon, name: Claws, rules: [impact(1)], stats: {Range: ⚔, R: 3, B: 0, Wh: 0}}
units:
  stormtroopers:
    name: Stormtroopers
    points: 44
    group: Corps
    rules: [precise(1)]
    text: "**Upgrades:** heavy weapon, personnel, gear, grenades"
    profiles: [{type: trooper, name: Stormtrooper, count: 4, stats: {W: 1, C: 1, Blocks: 3, AS: hit, DS: 0, Speed: 2}}, e11]
  vader:
    name: Darth Vader
    points: 200
    group: Commander
    rules: [immune_pierce]
    text: "Wounds: ☐☐☐☐☐☐☐☐"
    profiles: [{type: trooper, name: Darth Vader, stats: {W: 8, Blocks: 3, AS: none, DS: 0, Speed: 1}}, saber]
  e_web:
    name: E-Web team
    points: 55
    group: Support
    profiles: [{type: trooper, name: E-Web team, stats: {W: 4, C: 2, Blocks: 3, AS: crit, DS: 0, Speed: 1}}, eweb]
  at_rt:
    name: AT-RT
    points: 55
    group: Support
    rules: [armor]
    text: |
      - [ ] 1
      - [ ] 2
    profiles: [{type: trooper, name: AT-RT, stats: {W: 6, Blocks: 1, AS: crit, DS: 0, Speed: 2}}, claws]
examples:
  four_troopers: {given: {unit: stormtroopers, target: vader, minis: 4}, expect: {mean(wounds): 3/4}}
  saber_on_vader: {given: {unit: vader, target: vader}, expect: {mean(wounds): 9/4}}
  aimed_shot:
    rule: aim
    text: The E-Web team aims, and rolls two of its three blanks again.
    given: {unit: e_web, target: stormtroopers, aims: 1}
    rolls: {attack: [hit, [], surge, [], [], crit, []], blocks: [2, 5, 6]}
    expect: {wounds: 2}
documents:
  sheet:
    kind: sheet
    blocks:
      - chapter: round
      - table: range_band
      - chapter: attack
      - table: red
      - modifiers: cover_value
      - chapter: keywords
      - grid: {name: Average wounds, cell: mean(wounds), rows: {unit: [stormtroopers, vader, e_web, at_rt]}, columns: {target: [stormtroopers, vader, at_rt]}}
  datacards: {kind: datacards, card: poker, landscape: true}
  command: {kind: rule_cards, card: poker, blocks: [{chapter: command}]}
