game: {format: 1, name: Symbol dice, version: "1.0", languages: [en], accent: "#8a1c1c"}
chapters:
  round: {name: The round}
  attack: {name: Attacking}
  keywords: {name: Keywords}
  command: {name: Command cards}
roles:
  unit: {name: Attacker}
  weapon: {name: Weapon}
  target: {name: Defender}
facts:
  minis: {name: Minis firing, type: number, min: 1, max: 8, default: 1}
  cover: {name: Cover, type: number, min: 0, max: 2, default: 0, words: {0: None, 1: Light, 2: Heavy}}
  suppressed: {name: Has suppression, type: yes_no, default: false}
  dodges: {name: Dodge tokens, type: number, min: 0, max: 2, default: 0}
  aims: {name: Aim tokens, type: number, min: 0, max: 1, default: 0}
  distance: {name: Distance, type: length, min: 0 in, default: 12 in}
profile_types:
  trooper: {name: Unit, stats: {W: Wounds, C: Courage, Blocks: Defence, AS: Attack surge, DS: Defence surge, Speed: Speed}}
  weapon: {name: Weapons, role: weapon, stats: {Range: Range, R: Red, B: ⚫, Wh: ⚪}}
