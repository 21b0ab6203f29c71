values:
  hit_mod: {name: Hit modifier, is: 0, show: signed}
  attacks: {name: Attacks, is: weapon.A}
  to_wound:
    name: Wound roll
    show: target
    is: 2 if weapon.S >= 2 * target.T else 3 if weapon.S > target.T else 4 if weapon.S == target.T else 6 if 2 * weapon.S <= target.T else 5
  save: {name: Save, show: target, is: target.SV - weapon.AP, words: {7..: "–"}}
  crit_wound_on: {name: Critical wound, is: 6, show: target}
  hit_die: {name: Hit die, is: d6}
  wound_die: {name: Wound die, is: d6}
  unsaved: {name: Wounds and is not saved, is: "wound_die >= min(to_wound, crit_wound_on) and d6 < max(2, save)"}
  through:
    name: Unsaved wounds from one attack
    is: 1 if (hit_die == 6 or (hit_die > 1 and hit_die + hit_mod >= weapon.BS)) and unsaved else 0
  volley: {name: Unsaved wounds, is: "repeat(firing, repeat(attacks, through))"}
  total_damage: {name: Damage dealt, is: "repeat(volley, min(weapon.D, target.W))"}
