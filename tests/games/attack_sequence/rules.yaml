rules:
  turn_sequence:
    name: Turn sequence
    chapter: turn
    text: |
      1. **Command** Both players gain 1 CP; test for [[battle_shock]].
      2. **Movement** Stay still, move, advance (+d6″) or fall back.
      3. **Shooting**
      4. **Charge** See [[charging]].
      5. **Fight** Chargers first, then alternate.
         1. Pile in 3″
         2. Attack
         3. Consolidate 3″
  battle_shock: {name: Battle-shock, chapter: turn, text: "A unit below half strength rolls 2d6. Under its LD, its OC is 0 and it cannot use stratagems."}
  charging: {name: Charging, chapter: turn, text: "Pick targets within 12″ and roll 2d6. You must end within 1″ of them all."}
  hit_roll:
    name: 1. Hit roll
    chapter: attack
    text: Roll BS or WS. A natural 6 is a critical hit and a natural 1 misses. Modifiers total no more than ±1.
    effects:
      - {changes: hit_mod, at_most: 1}
      - {changes: hit_mod, at_least: -1}
      - {changes: hit_mod, add: -1, when: engaged, label: Big guns never tire}
  wound_roll: {name: 2. Wound roll, chapter: attack, text: Compare S with T. A natural 6 is a critical wound.}
  saving_throw:
    name: 3. Saving throw
    chapter: attack
    text: Roll SV, modified by AP. Cover gives +1, except to a save of 3+ or better against AP 0.
    effects:
      - {changes: save, add: -1, when: in_cover and not (weapon.AP == 0 and target.SV <= 3), label: Cover}
  inflict: {name: 4. Damage, chapter: attack, text: "A model loses D wounds. What is left over when it dies is lost."}
  heavy:
    {name: Heavy, special: true, chapter: abilities, text: +1 to hit if the unit stayed still.,
     effects: [{changes: hit_mod, add: 1, when: stationary, holder: weapon}]}
  rapid_fire:
    name: Rapid Fire
    special: true
    chapter: abilities
    param: {id: x, type: dice}
    text: "{x} more attacks within half range."
    effects: [{changes: attacks, add: x, when: distance <= weapon.Range / 2, holder: weapon}]
  blast:
    name: Blast
    special: true
    chapter: abilities
    text: One more attack per five models in the target.
    effects: [{changes: attacks, add: round_down(target_models / 5), holder: weapon}]
  sustained_hits:
    name: Sustained Hits
    special: true
    chapter: abilities
    param: {id: x, type: dice}
    text: A critical hit scores {x} more hits.
    effects: [{changes: through, add: "repeat(x, unsaved)", when: hit_die == 6, holder: weapon}]
  lethal_hits:
    name: Lethal Hits
    special: true
    chapter: abilities
    text: A critical hit wounds without a roll.
    effects: [{changes: through, set: "1 if d6 < max(2, save) else 0", when: hit_die == 6, holder: weapon}]
  devastating_wounds:
    name: Devastating Wounds
    special: true
    chapter: abilities
    text: A critical wound allows no save.
    effects: [{changes: unsaved, set: true, when: wound_die >= crit_wound_on, holder: weapon}]
  twin_linked:
    name: Twin-linked
    special: true
    chapter: abilities
    text: Re-roll the wound roll.
    effects: [{changes: wound_die, reroll: "wound_die < min(to_wound, crit_wound_on)", holder: weapon}]
  vehicle: {name: Vehicle, special: true, tag: true}
  anti:
    name: Anti
    special: true
    chapter: abilities
    param: [{id: kind, type: rule}, {id: x, type: number, min: 2, max: 6, show: target}]
    text: Against a target that is {kind}, a natural {x} to wound is critical.
    effects: [{changes: crit_wound_on, at_most: x, when: "has(target, kind)", holder: weapon}]
  stealth:
    name: Stealth
    special: true
    chapter: abilities
    text: Ranged attacks against it are at −1 to hit.
    effects: [{changes: hit_mod, add: -1, holder: target}]
  invulnerable:
    name: Invulnerable save
    special: true
    chapter: abilities
    param: {id: x, type: number, show: target}
    text: May save on {x}, whatever the AP.
    effects: [{changes: save, at_most: x, holder: target}]
  ballistus_strike:
    name: Ballistus Strike
    special: true
    chapter: abilities
    text: Re-roll hit rolls of 1.
    effects: [{changes: hit_die, reroll: hit_die == 1}]
