symbols:
  hit: {name: Hit}
  crit: {name: Critical}
  surge: {name: Surge}
dice:
  red: {name: Red die, faces: [[], hit, hit, hit, hit, hit, surge, crit]}
  black: {name: Black die, faces: [[], [], [], hit, hit, hit, surge, crit]}
  white: {name: White die, faces: [[], [], [], [], [], hit, surge, crit]}
values:
  range_band: {name: Range, by: distance, table: {0 in..6 in: 1, 6 in..12 in: 2, 12 in..18 in: 3, 18 in..24 in: 4, 24 in..: 5}}
  attack:
    name: Attack dice
    is: pool(minis * weapon.R, red) + pool(minis * weapon.B, black) + pool(minis * weapon.Wh, white)
  per_aim: {name: Re-rolls per aim, is: 2}
  crits: {name: Crits, is: "count(attack, crit + (surge if unit.AS == crit else 0))"}
  hits: {name: Hits, is: "count(attack, hit + (surge if unit.AS == hit else 0))"}
  cover_value: {name: Cover, is: cover}
  hits_left: {name: Hits left, is: "max(0, hits - cover_value - dodges)"}
  impact_x: {name: Impact, is: 0}
  pierce_x: {name: Pierce, is: 0}
  to_defend: {name: Defence dice, is: crits + hits_left}
  blocks: {name: Blocks, is: "count(pool(to_defend, d6), face <= target.Blocks + target.DS)"}
  wounds: {name: Wounds, is: "to_defend - max(0, blocks - pierce_x)"}
