# Uses every part of the format in few words, so that a random edit often lands on something that matters.
game: {format: 1, name: Seed, languages: [en]}
roles: {unit: {name: U}, target: {name: T}, mount: {name: M}}
facts:
  scale: {name: S, type: choice, choices: [small, large], default: small, variant: true}
  wet: {name: W, type: yes_no, default: false}
  n: {name: N, type: number, min: 0, max: 9, default: 2}
  gap: {name: G, type: length, min: 0}
symbols: {star: {name: S}}
dice:
  red: {name: R, faces: [star, [star, 2], []]}
  fair: {name: F, faces: [-1, 1, 1]}
values:
  throw: {is: "pool(2, red) + pool(n, d2)"}
  stars: {is: "count(throw, star) + highest(throw, 2) + fair", show: decimal}
  dead: {is: "sum(mount, slain(mount.count, mount.S, 2))", words: {0: None, 1..: Some}}
  walk: {by: scale, table: {small: 10 cm, large: 6 in}}
  dash: {is: 2d6}
  wild: {is: d8!}
  aim: {is: 0, show: signed, words: {7..: none}}
  band: {by: n / 8, table: {..25%: near, 25%..: far}, choices: [near, far]}
  both: {by: [band, dash], table: {near: {2..6: 1, 7..: d3}, far: {else: unit.S}}}
  hit: {is: dash + aim >= 7 or wild > 8}
rules:
  mud:
    name: Mud
    text: "Move {walk}, roll {n|die|dice} at -1 or {both[near, 3]}: [[swift]]."
    effects:
      - {changes: walk, multiply: 1/2, when: wet}
      - {changes: aim, add: -1, when: "wet and band in [near]"}
      - {changes: dash, set: d6, when: n > 7 and not wet}
  swift:
    name: Swift
    special: true
    shares: [{from: mount, to: unit, when: n < 5}]
    effects:
      - {changes: dash, set: 3d6kh2, ignores: [mud]}
  ward:
    name: Ward
    text: "{x} better"
    special: true
    param: {id: x, type: dice, min: 1, default: 1}
    stacks: sum
    grants: [{rule: hate(orcs), role: target, when: wet}]
    effects:
      - {changes: aim, add: x, holder: [unit, mount]}
      - {changes: aim, at_most: 5}
  hate:
    name: Hate
    special: true
    param: {id: foe, type: choice, choices: [orcs, elves]}
    cancels: [swift]
    effects:
      - {changes: aim, set: 1, when: "foe == orcs and has(target, ward(2))"}
  wild_one: {name: W, special: true, tag: true}
  bane:
    name: Bane
    special: true
    param: [{id: prey, type: rule}, {id: x, type: number, default: 1}]
    effects:
      - {changes: throw, reroll: star == 0 and face < 2, up_to: x, when: "not has(target, prey)"}
      - {changes: wild, reroll: wild < 3}
profile_types:
  model: {name: M, stats: {M: M, S: S}}
  beast: {name: B, stats: {S: S}, role: mount}
profiles:
  horse: {type: beast, name: H, stats: {S: D3+1}, rules: [swift]}
units:
  knights:
    name: K
    rules: [bane(wild_one, 2), ward(d3), ward, {name: Proud, text: Stays}]
    profiles: [{type: model, name: K, stats: {M: "{walk}", S: 4+}}, {use: horse, count: 2}]
    points: 70
    loadout: [{name: Chief, count: 1, gear: [{use: horse}, Charm]}]
    options:
      afoot: {name: A, points: -5, replaces: [{use: horse, count: 1}], rules: [hate(orcs)]}
      more: {name: M, size: true, replaces: [horse], profiles: [{use: horse, count: 4}]}
    tracks: [{name: W, boxes: unit.S, rows: unit.count, marks: {1..2: Hurt}}]
armies:
  raid: {name: R, limit: 500, settings: [{name: D, points: 5}], units: [{use: knights, options: [afoot], copies: 2}]}
examples:
  one:
    text: "{aim} and {dash}"
    given: {unit: knights, target: {rules: [swift], stats: {S: 3}}, wet: true, n: 1, gap: 3 cm}
    rolls: {dash: [1, 4, 5], wild: 3}
    expect: {dash: 9, unit.M: 5 cm, gap < walk: true, chance(hit): 100%, "mean(repeat(n, both))": 2}
  pooled: {given: {unit: knights, n: 0}, rolls: {throw: [star, [], [2, star]], stars: [1]}, expect: {stars: 3}}
  two: {expect: {band: far}, disputed: Wrong}
documents:
  sheet:
    kind: sheet
    paper: a5
    blocks:
      - {table: both, wide: true}
      - modifiers: aim
      - table: red
      - table: dead
      - grid: {rows: {unit: [[swift], knights]}, columns: {n: [1, 8]}, cell: chance(hit), given: {wet: true}}
