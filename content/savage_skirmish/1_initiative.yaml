facts:
  mutual_fire:
    name: {ru: Обе стороны ведут огонь, en: Both sides are firing, ja: 双方が撃ち合っている}
    type: yes_no
    default: false
  line_of_sight:
    name: {ru: Прямая видимость, en: Direct line of sight, ja: 視線が通っている}
    type: yes_no
    default: true

values:
  initiative_cards_dealt:
    name: {ru: Карты инициативы сдаются, en: Initiative cards are dealt, ja: イニシアチブのカードを配る}
    is: true
  agility_test_needed:
    name: {ru: Нужна встречная проверка Ловкости, en: Opposed Agility roll needed, ja: 敏捷力の対抗判定が必要}
    is: false
  agility_modifier:
    name: {ru: Модификатор встречной проверки Ловкости, en: Modifier to the opposed Agility roll, ja: 敏捷力の対抗判定の修正}
    show: signed
    is: 0
  agility_margin:
    name: {ru: Перевес во встречной проверке, en: Margin in the opposed roll, ja: 対抗判定の差}
    is: test_roll + agility_modifier + modifier - opponent_roll
  # A question may state the result (agility_result=won) in place of the dice.
  agility_result:
    name: {ru: Итог встречной проверки, en: Result of the opposed roll, ja: 対抗判定の結果}
    choices:
      won: {ru: победа, en: won, ja: 勝ち}
      tied: {ru: ничья, en: tied, ja: 引き分け}
      lost: {ru: поражение, en: lost, ja: 負け}
    by: agility_margin
    table: {..-1: lost, 0: tied, 1..: won}
  acts_first:
    name: {ru: Действует первым, en: Acts first, ja: 先に行動する}
    by: agility_result
    table: {won: true, tied: false, lost: false}

rules:
  no_initiative_cards:
    chapter: initiative
    name: {ru: Без карт, en: No cards, ja: カードは使わない}
    reading: {ja: かーどはつかわない}
    text:
      ru: Игроки выступают вместе против ведущего, так что колода инициативы не нужна.
      en: The players act together against the GM, so the initiative deck is not used.
      ja: プレイヤーは協力してGMと戦うので、イニシアチブのカードは配らない。
    ruling:
      ru: Другой очерёдности источник не предлагает. Мы считаем, что стороны ходят по очереди, а кто начинает, решает ведущий.
      en: The source offers no other turn order. We assume that the sides take turns, and that the GM decides which begins.
      ja: 原文は代わりの行動順を示していない。両陣営が交互に行動し、どちらが先かはGMが決めるものとする。
    effects:
      - {changes: initiative_cards_dealt, set: false}
  mutual_fire_order:
    chapter: initiative
    name: {ru: Встречный огонь, en: Firefight, ja: 撃ち合い}
    reading: {ja: うちあい}
    text:
      ru: Когда противники видят друг друга и оба стреляют, первым действует победитель [[opposed_roll|встречной проверки]] [[agility|Ловкости]].
      en: When enemies can see each other and both are firing, the winner of an [[opposed_roll|opposed]] [[agility|Agility]] roll acts first.
      ja: 互いに視線が通り、双方が撃ち合うときは、[[agility|敏捷力]]の[[opposed_roll|対抗判定]]に勝った側が先に行動する。
    ruling:
      ru: О штрафах и ничьей источник здесь молчит. Мы считаем, что штраф за класс оружия получает лишь стреляющий навскидку, а при ничьей оба действуют одновременно.
      en: The source is silent here on penalties and ties. We assume that only a character who snap fires takes the penalty for weapon class, and that on a tie both act at once.
      ja: この判定のペナルティと同点の扱いは原文にない。武器クラスのペナルティは即応射撃を行う側だけが受け、同点なら同時に行動するものとする。
    effects:
      - changes: agility_test_needed
        label: {ru: оба видят друг друга и стреляют, en: both see each other and fire, ja: 互いに視線が通り撃ち合っている}
        set: true
        when: mutual_fire and line_of_sight
      - {changes: agility_modifier, ignores: [snap_fire_interrupt], when: mutual_fire and not snap_fire}

examples:
  no_cards_are_dealt:
    rule: no_initiative_cards
    text:
      ru: Начинается раунд, и карт никто не тянет. Если боец и часовой стреляют друг в друга, первого определит встречная проверка Ловкости.
      en: A round begins, and nobody draws a card. If a soldier and a sentry fire on each other, an opposed Agility roll decides who is first.
      ja: ラウンドが始まっても、誰もカードを引かない。兵士と歩哨が撃ち合うなら、どちらが先かは敏捷力の対抗判定で決める。
    expect: {initiative_cards_dealt: false}
  an_ordinary_shot_needs_no_roll_off: {expect: {agility_test_needed: false}}
  firefight_in_plain_sight:
    rule: mutual_fire_order
    text:
      ru: Пулемётчик и часовой открывают огонь друг по другу. У пулемётчика выпало {test_roll}, у часового {opponent_roll}, и пулемётчик стреляет первым.
      en: A machine gunner and a sentry open fire on each other. The gunner rolls {test_roll} and the sentry {opponent_roll}, so the gunner shoots first.
      ja: 機関銃手と歩哨が撃ち合う。出目は機関銃手が{test_roll}、歩哨が{opponent_roll}なので、機関銃手が先に撃つ。
    given: {mutual_fire: true, weapon: machine_gun, trait_die: die6, opponent_die: die6}
    rolls: {trait_roll: [5], opponent_trait_roll: [4]}
    expect: {agility_test_needed: true, agility_modifier: 0, agility_result: won, acts_first: true}
  firefight_out_of_sight: {given: {mutual_fire: true, line_of_sight: false}, expect: {agility_test_needed: false}}
  firefight_tied:
    given: {mutual_fire: true, trait_die: die8, opponent_die: die6}
    rolls: {trait_roll: [4], opponent_trait_roll: [4]}
    expect: {agility_result: tied, acts_first: false}
  firefight_lost:
    given: {mutual_fire: true, trait_die: die8, opponent_die: die6}
    rolls: {trait_roll: [3], opponent_trait_roll: [4]}
    expect: {agility_result: lost, acts_first: false}
  firefight_begun_by_snap_fire:
    given: {mutual_fire: true, snap_fire: true, weapon: machine_gun}
    expect: {agility_modifier: -3}
