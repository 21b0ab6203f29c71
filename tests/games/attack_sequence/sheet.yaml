documents:
  sheet:
    kind: sheet
    blocks:
      - chapter: turn
      - grid: {name: Charge odds, rows: {gap: [3,5,7,9,11]}, columns: [chance(2d6 >= gap)]}
      - chapter: attack
      - modifiers: hit_mod
      - modifiers: save
      - grid: {name: Wound roll, cell: to_wound, rows: {weapon.S: [3,4,5,6,8,12]}, columns: {target.T: [3,4,5,6,8,10]}}
      - chapter: abilities
      - grid:
          name: Average damage per model
          cell: mean(total_damage)
          rows: {weapon: [bolt_rifle, storm_bolter, assault_cannon, lascannon, frag, krak, chainfist]}
          columns: {target: [warriors, intercessors, terminators, ballistus]}
      - grid:
          name: Models slain for 100 points
          cell: mean(sum(weapon, slain(repeat(weapon.count, repeat(attacks, through)), weapon.D, target.W))) * 100 / unit.points
          rows: {unit: [terminators, ballistus, warriors]}
          columns: {target: [warriors, intercessors, terminators, ballistus]}
      - units: [intercessors, terminators, ballistus, warriors]
  datacards: {kind: datacards, card: a6, landscape: true}
