profiles:
  bolt_rifle: {type: ranged, name: Bolt rifle, rules: [heavy], stats: {Range: 24", A: 2, BS: 3+, S: 4, AP: -1, D: 1}}
  storm_bolter: {type: ranged, name: Storm bolter, rules: [rapid_fire(2)], stats: {Range: 24", A: 2, BS: 3+, S: 4, AP: 0, D: 1}}
  assault_cannon: {type: ranged, name: Assault cannon, rules: [devastating_wounds], stats: {Range: 24", A: 6, BS: 3+, S: 6, AP: 0, D: 1}}
  lascannon: {type: ranged, name: Ballistus lascannon, stats: {Range: 48", A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}}
  frag: {type: ranged, name: Missile launcher – frag, rules: [blast], stats: {Range: 48", A: 2D6, BS: 3+, S: 5, AP: 0, D: 1}}
  krak: {type: ranged, name: Missile launcher – krak, stats: {Range: 48", A: 2, BS: 3+, S: 10, AP: -2, D: D6}}
  twin_bolter: {type: ranged, name: Twin storm bolter, rules: [rapid_fire(2), twin_linked], stats: {Range: 24", A: 2, BS: 3+, S: 4, AP: 0, D: 1}}
  gauss_flayer: {type: ranged, name: Gauss flayer, rules: [lethal_hits, rapid_fire(1)], stats: {Range: 24", A: 1, BS: 4+, S: 4, AP: 0, D: 1}}
  heavy_bolter: {type: ranged, name: Heavy bolter, rules: [heavy, sustained_hits(1)], stats: {Range: 36", A: 3, BS: 4+, S: 5, AP: -1, D: 2}}
  chainfist: {type: melee, name: Chainfist, rules: [anti(vehicle, 3)], stats: {Range: Melee, A: 3, BS: 4+, S: 8, AP: -2, D: 2}}
  power_fist: {type: melee, name: Power fist, stats: {Range: Melee, A: 3, BS: 3+, S: 8, AP: -2, D: 2}}
  ccw: {type: melee, name: Close combat weapon, stats: {Range: Melee, A: 3, BS: 3+, S: 4, AP: 0, D: 1}}
units:
  intercessors:
    name: Intercessor Squad
    points: 80 / 160
    keywords: [Infantry, Battleline, Imperium]
    profiles:
      - {type: model, name: Intercessor, count: 5, stats: {M: 6", T: 4, SV: 3+, W: 2, LD: 6+, OC: 2}}
      - {use: bolt_rifle, count: 5}
      - ccw
    rules: [{name: Objective Secured, text: An objective it holds in your Command phase stays yours until the enemy takes it.}]
  terminators:
    name: Terminator Squad
    points: 170
    keywords: [Infantry, Imperium, Terminator]
    rules: [invulnerable(4)]
    text: |
      **Wargear options**
      - One model in five may swap its storm bolter for an assault cannon.
      - Any model may swap its power fist for a chainfist.
    profiles:
      - {type: model, name: Terminator, count: 5, stats: {M: 5", T: 5, SV: 2+, W: 3, LD: 6+, OC: 1}}
      - {use: storm_bolter, count: 4}
      - assault_cannon
      - power_fist
      - chainfist
  ballistus:
    name: Ballistus Dreadnought
    points: 140
    keywords: [Walker, Imperium]
    rules: [vehicle, ballistus_strike, {name: "Damaged: 1–4 wounds left", text: −1 to hit.}]
    profiles:
      - {type: model, name: Ballistus Dreadnought, stats: {M: 8", T: 10, SV: 2+, W: 12, LD: 6+, OC: 4}}
      - lascannon
      - frag
      - krak
      - twin_bolter
  warriors:
    name: Necron Warriors
    points: 90
    keywords: [Infantry, Battleline]
    profiles:
      - {type: model, name: Necron Warrior, count: 10, stats: {M: 5", T: 4, SV: 4+, W: 1, LD: 7+, OC: 2}}
      - {use: gauss_flayer, count: 10}
examples:
  rifle:
    given: {unit: intercessors, weapon: bolt_rifle, target: warriors, firing: 5}
    expect: {mean(volley): 20/9}
  cap:
    given: {unit: intercessors, weapon: bolt_rifle, target: [stealth], engaged: true}
    expect: {hit_mod: -1}
  lethal:
    given: {unit: warriors, target: ballistus}
    expect: {mean(through): 1/27}
  sustained:
    given: {weapon: heavy_bolter, target: warriors}
    expect: {mean(through): 8/27}
  second_try:
    rule: ballistus_strike
    text: The Dreadnought rolls a 1 to hit, and then a 4.
    given: {unit: ballistus, weapon: lascannon, target: terminators}
    rolls: {hit_die: [1, 4]}
    expect: {hit_die: 4}
  invuln:
    given: {unit: ballistus, weapon: lascannon, target: terminators}
    expect: {save: 4+}
