documents:
  sheet:
    kind: sheet
    pages: 2
    columns: 3
    blocks:
      - chapter: basics
      - chapter: movement
      - grid:
          name:
            ja: チャージの成功率（必要な出目＝距離−M値）
            en: Charge odds (roll needed = distance − M)
            ru: Шансы нападения (бросок = расстояние − M)
          rows: {charge_gap: [3 in, 4 in, 5 in, 6 in, 7 in, 8 in, 9 in, 10 in, 11 in, 12 in]}
          columns: {unit: [[infantry], [swiftstride]]}
          cell: chance(charge_roll >= charge_gap)
      - chapter: shooting
      - modifiers: shooting_modifier
      - chapter: combat
      - chapter: saves
      - grid:
          name:
            ja: スペルに対するワードセーヴ
            en: Ward save against spells
            ru: Оберег против заклинаний
          rows: {unit: [[magic_resistance(1)], [magic_resistance(2)], [magic_resistance(3)]]}
          columns: {base_ward: [7, 6, 5, 4]}
          cell: ward_save
          given: {spell_damage: true}
      - chapter: psychology
      - chapter: deployment
      - chapter: troop_types
      - rule: barding
      - rule: scythes
      - wide: true
        grid:
          name:
            ja: トループタイプ一覧（テレインテストは森の場合）
            en: "Troop types (terrain test: in a forest)"
            ru: Типы войск (тест на ландшафт — в лесу)
          rows:
            unit:
              - [infantry]
              - [monstrous_infantry]
              - [cavalry]
              - [monstrous_cavalry]
              - [swarm]
              - [war_beast]
              - [monstrous_beast]
              - [monster]
              - [chariot]
          columns:
            - has_swiftstride
            - may_march
            - rank_width
            - horde_width
            - max_supporting_attacks
            - stomp_hits
            - impact_hits
            - dangerous_terrain_test
            - may_garrison_building
            - may_assault_building
          given: {terrain: forest}
  datacards:
    kind: datacards
    values: [move_distance, average_charge, armour_save, ward_save, regeneration_save, stomp_hits, impact_hits]
    tracks:
      - {name: {ja: ウーンド, en: Wounds, ru: Раны}, boxes: model_wounds, rows: unit.count}
