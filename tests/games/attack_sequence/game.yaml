game: {format: 1, name: Attack sequence, version: "1.0", languages: [en], accent: "#1d3b53"}
chapters:
  turn: {name: The turn}
  attack: {name: Making attacks}
  abilities: {name: Abilities}
roles:
  unit: {name: Attacker}
  weapon: {name: Weapon}
  target: {name: Target}
facts:
  distance: {name: Distance, type: length, min: 0 in, default: 18 in}
  stationary: {name: Remained stationary, type: yes_no, default: false}
  in_cover: {name: Target in cover, type: yes_no, default: false}
  engaged: {name: Shooting while engaged, type: yes_no, default: false}
  firing: {name: Models firing, type: number, min: 1, max: 20, default: 1}
  target_models: {name: Models in target, type: number, min: 1, max: 20, default: 5}
  gap: {name: Charge distance, type: number, min: 2, max: 12, default: 7}
profile_types:
  model: {name: Model, stats: {M: M, T: T, SV: SV, W: W, LD: LD, OC: OC}}
  ranged: {name: Ranged weapons, role: weapon, stats: {Range: Range, A: A, BS: BS, S: S, AP: AP, D: D}}
  melee: {name: Melee weapons, role: weapon, stats: {Range: Range, A: A, BS: WS, S: S, AP: AP, D: D}}
