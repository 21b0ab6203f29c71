game: {format: 1, name: Large dice questions, languages: [en]}
symbols:
  hit: {name: Hit}
  crit: {name: Critical}
  block: {name: Block}
dice:
  red: {name: Red die, faces: [[], hit, hit, hit, hit, hit, crit, [hit, crit]]}
  black: {name: Black die, faces: [[], [], [], [], hit, hit, hit, crit]}
  shield: {name: Defence die, faces: [[], [], [], block, block, block]}
values:
  attack: {name: Attack, is: "pool(8, red) + pool(8, black)"}
  through: {name: Hits past cover, is: "count(attack, crit) + max(0, count(attack, hit) - 2)"}
  wounds: {name: Wounds, is: "max(0, through - count(pool(6, shield), block))"}
  hit_die: {name: Hit die, is: d6}
  wound_die: {name: Wound die, is: d6}
  wounded: {name: Wounds the target, is: wound_die >= 4}
  unsaved: {name: Gets through, is: hit_die >= 3 and wounded and d6 < 5}
  kills: {name: Models slain, is: "slain(repeat(60, unsaved), d3, 3)"}
rules:
  aim: {name: Aim, effects: [{changes: attack, reroll: hit + crit == 0, up_to: 4}]}
  drilled: {name: Drilled, effects: [{changes: hit_die, reroll: hit_die == 1}]}
  twinned: {name: Twinned, effects: [{changes: wound_die, reroll: not wounded}]}
