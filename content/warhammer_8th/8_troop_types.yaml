facts:
  assaulting_building:
    name: {ja: 建物を攻撃中, en: Assaulting a building, ru: Штурмует здание}
    type: yes_no
    default: false
  enemy_arc:
    name: {ja: 敵のいる方向, en: Where the enemy is, ru: С какой стороны враг}
    type: choice
    default: front
    choices:
      front: {ja: フロント, en: Front, ru: Фронт}
      flank: {ja: フランク, en: Flank, ru: Фланг}
      rear: {ja: リア, en: Rear, ru: Тыл}
  monstrous_cavalry_is_cavalry:
    name:
      ja: ハウスルール：モンスタラスキャバルリーもキャバルリー
      en: "House rule: Monstrous Cavalry is also Cavalry"
      ru: "Домашнее правило: чудовищная кавалерия — тоже кавалерия"
    type: yes_no
    default: false

values:
  # A mount whose type the question leaves out shares rules as a cavalry mount does.
  monstrous_mount:
    name: {ja: マウントがモンスター級, en: The mount is monstrous, ru: Скакун — чудовище}
    is: has(mount, monster) or has(mount, monstrous_beast) or has(mount, monstrous_cavalry)
  character_shares_rules_with_mount:
    name:
      ja: キャラクターが心理ルールをマウントと共有する
      en: The character shares psychology rules with his mount
      ru: Правила психологии у персонажа общие со скакуном
    is: >-
      character_rides_mount and (has(character, cavalry) or has(character, chariot)
      or not (monstrous_mount or has(character, monstrous_cavalry) or has(character, monster_rider)))
  shares_rules_with_mount:
    name:
      ja: 心理ルールをマウントと共有する
      en: Shares psychology rules with its mount
      ru: Правила психологии общие со скакуном
    is: >-
      unit_rides_mount and (has(unit, cavalry) or has(unit, chariot)
      or not (monstrous_mount or has(unit, monstrous_cavalry) or has(unit, monster_rider)))
  draws_chariot:
    name: {ja: マウントがチャリオットを引く, en: The mount draws a chariot, ru: Скакун запряжён в колесницу}
    is: has(character, chariot) if character_rides_mount else has(unit, chariot)
  model_wounds:
    name: {ja: モデルのW値, en: The model's Wounds, ru: Ран у модели}
    is: unit.W
  mount_may_support:
    name:
      ja: マウントがサポートアタックできる
      en: The mount may make supporting attacks
      ru: Скакун проводит атаки поддержки
    is: true
  mount_may_attack:
    name:
      ja: マウントがその敵を攻撃できる
      en: The mount may attack that enemy
      ru: Скакун может атаковать этого врага
    is: true
  may_garrison_building:
    name: {ja: 建物に入る, en: Enters buildings, ru: Занимает здания}
    is: true
  may_assault_building:
    name: {ja: 建物を攻撃, en: Assaults buildings, ru: Штурмует здания}
    is: true
  stays_outside_after_assault:
    name:
      ja: 建物の敵を追い出しても外に残る
      en: Stays outside after clearing a building
      ru: Выбив врага из здания, остаётся снаружи
    is: may_assault_building and not may_garrison_building
  impact_hits:
    name: {ja: インパクトヒット, en: Impact Hits, ru: Удары с разгона}
    words: {0: "–"}
    is: 0
  mounted_save_bonus:
    name: {ja: 騎乗によるセーヴの改善, en: Save bonus for a mount, ru: Улучшение брони за скакуна}
    is: 1
  monstrous_rank_width:
    name: {ja: モンスタラスランクの横幅, en: Monstrous rank width, ru: Ширина чудовищной шеренги}
    is: 3
  monstrous_horde_width:
    name: {ja: モンスタラスのホードの横幅, en: Monstrous horde width, ru: Ширина чудовищной орды}
    is: 6
  monstrous_support:
    name: {ja: モンスタラスのサポート上限, en: Monstrous supporting attacks, ru: Чудовищных атак поддержки}
    is: 3

rules:
  infantry:
    chapter: troop_types
    special: true
    common: true
    name: {ja: インファントリー, en: Infantry, ru: Пехота}
    text:
      ja: "[[normal_ranks]]を組む徒歩の兵。横{rank_width}体でランクに、横{horde_width}体で[[horde]]になる。"
      en: "Ordinary foot troops, in [[normal_ranks|normal ranks]]: {rank_width} models abreast make a rank, and {horde_width} a [[horde|horde]]."
      ru: "Пешие войска в [[normal_ranks|обычном строю]]: для шеренги нужно {rank_width|модель|модели|моделей} в ряд, для [[horde|орды]] — {horde_width}."
    ruling:
      ja: 原文には項目がなく、比較の対象として出てくるだけである。[[other_troop_rules]]を参照。
      en: The source has no entry for them and names them only in comparisons. See [[other_troop_rules]].
      ru: "В источнике нет такой статьи: пехота упомянута лишь для сравнения. См. «[[other_troop_rules]]»."
  monstrous_infantry:
    chapter: troop_types
    special: true
    common: true
    grants: [stomp, monstrous_ranks]
    name: {ja: モンスタラスインファントリー, en: Monstrous Infantry, ru: Чудовищная пехота}
    text:
      ja: "[[stomp]]（追加の自動ヒット）と[[monstrous_ranks]]（横{monstrous_rank_width}体でランク）を持つ。"
      en: Has [[stomp]], an extra automatic hit, and [[monstrous_ranks]], which need only {monstrous_rank_width} models abreast.
      ru: Имеет правила «[[stomp]]» (дополнительное автоматическое попадание) и «[[monstrous_ranks]]» (хватает {monstrous_rank_width} моделей в ряд).
  monstrous_ranks:
    chapter: troop_types
    special: true
    common: true
    name: {ja: モンスタラスランク, en: Monstrous Ranks, ru: Чудовищные шеренги}
    source: {ja: モンスタラスインファントリー, en: Monstrous Infantry, ru: Чудовищная пехота}
    text:
      ja: 横{monstrous_rank_width}体でランクに、横{monstrous_horde_width}体で[[horde]]になる。後列のモデルは[[supporting_attack]]を最大{monstrous_support}回行える。
      en: "{monstrous_rank_width} models abreast make a rank, and {monstrous_horde_width} a [[horde|horde]]. A model in a rear rank makes up to {monstrous_support} [[supporting_attack|supporting attacks]]."
      ru: Для шеренги нужно {monstrous_rank_width|модель|модели|моделей} в ряд, для [[horde|орды]] — {monstrous_horde_width}. Модель задней шеренги проводит до {monstrous_support} [[supporting_attack|атак поддержки]].
    ruling:
      ja: サポートアタックの一文には見出しがない。このルールの一部とみなし、これを持つすべてのタイプに適用する。
      en: The sentence on supporting attacks has no heading of its own. It is taken as part of this rule, for every type that has it.
      ru: У фразы об атаках поддержки нет своего заголовка. Она отнесена к этому правилу и действует для всех типов, у которых оно есть.
    effects:
      - changes: rank_width
        set: monstrous_rank_width
      - changes: horde_width
        set: monstrous_horde_width
      - changes: max_supporting_attacks
        set: monstrous_support
  cavalry:
    chapter: troop_types
    special: true
    common: true
    grants: [swiftstride]
    name: {ja: キャバルリー, en: Cavalry, ru: Кавалерия}
    text:
      ja: |
        - [[split_profile]]と[[swiftstride]]を持つ。
        - [[supporting_attack]]を行えるのはライダーだけである。
        - ライダーとマウントは、互いのスペシャルルールの影響を受けない。例外は[[fear]]、[[terror]]、[[stupidity]]、[[frenzy]]、[[immune_to_psychology]]、[[immune_to_fear]]、[[immune_to_terror]]で、どちらかが持てばモデル全体に及ぶ。
        - [[armour_save]]が{mounted_save_bonus}良くなる。[[barding]]でさらに改善できる。
        - オープングラウンドとヒルを除くすべてのテレインで[[dangerous_terrain_test]]が必要。
        - 建物には入れないが、攻撃はできる。その際は下馬するため、マウントによるセーヴの改善を失う。中の敵を退けた後も、元の位置に残る。
      en: |
        - Has a [[split_profile|split profile]] and [[swiftstride]].
        - Only the rider makes [[supporting_attack|supporting attacks]].
        - Rider and mount are not affected by each other's special rules. The exceptions are [[fear]], [[terror]], [[stupidity]], [[frenzy]], [[immune_to_psychology]], [[immune_to_fear]] and [[immune_to_terror]]: if either has one, the whole model has it.
        - The [[armour_save|armour save]] is {mounted_save_bonus} better. [[barding]] improves it further.
        - Takes a [[dangerous_terrain_test]] in all terrain but open ground and hills.
        - Cannot garrison a building, but may assault one. The riders dismount to do so, and lose what the mount added to their save. If they drive the enemy out, they stay where they are.
      ru: |
        - Имеет [[split_profile|раздельный профиль]] и правило «[[swiftstride]]».
        - [[supporting_attack|Атаки поддержки]] проводит только всадник.
        - Особые правила всадника и скакуна друг на друга не действуют. Исключения — «[[fear]]», «[[terror]]», «[[stupidity]]», «[[frenzy]]», «[[immune_to_psychology]]», «[[immune_to_fear]]» и «[[immune_to_terror]]»: если правило есть у одного, оно есть у всей модели.
        - [[armour_save]] лучше на {mounted_save_bonus}. [[barding]] улучшает его дополнительно.
        - Проходит [[dangerous_terrain_test|тест на опасный ландшафт]] везде, кроме открытой местности и холмов.
        - Не может занимать здания, но может их штурмовать. Для этого всадники спешиваются и теряют улучшение спасброска от скакуна. Выбив врага, они остаются на месте.
    short:
      ja: "[[swiftstride]]。セーヴが{mounted_save_bonus}良い（建物攻撃時を除く）。サポートはライダーのみ。オープンとヒル以外でテレインテスト。建物に入れない。フィアー、テラー、愚鈍、フレンジー、各イミューンはマウントと共有。"
      en: "[[swiftstride]]. Its save is {mounted_save_bonus} better, except in a building assault. Only riders make supporting attacks. It takes terrain tests except on open ground and hills, and cannot garrison buildings. Rider and mount share Fear, Terror, Stupidity, Frenzy and the immunities."
      ru: "[[swiftstride]]. Броня лучше на {mounted_save_bonus}, кроме штурма зданий. Атаки поддержки есть только у всадника. Вне открытой местности и холмов нужен тест на ландшафт. Не занимает здания. Страх, ужас, тупость, неистовство и иммунитеты общие со скакуном."
    effects:
      - changes: armour_save
        add: -mounted_save_bonus
        when: not assaulting_building
        label: {ja: 騎乗している, en: Mounted, ru: Верхом}
      - changes: mount_may_support
        set: false
      - changes: may_garrison_building
        holder: [unit, character]
        set: false
      - changes: dangerous_terrain_test
        set: true
        when: not counts_as_open and terrain != hill
  monstrous_cavalry:
    chapter: troop_types
    special: true
    common: true
    grants: [stomp, monstrous_ranks, {rule: cavalry, when: monstrous_cavalry_is_cavalry}]
    name: {ja: モンスタラスキャバルリー, en: Monstrous Cavalry, ru: Чудовищная кавалерия}
    text:
      ja: "[[stomp]]と[[monstrous_ranks]]を持つ。モデルのW値には、ライダーとマウントのうち高い方を使う。"
      en: Has [[stomp]] and [[monstrous_ranks]]. The model's W is the higher of the rider's and the mount's.
      ru: Имеет правила «[[stomp]]» и «[[monstrous_ranks]]». W модели — большее из значений всадника и скакуна.
    short:
      ja: "[[stomp]]、[[monstrous_ranks]]。W値はライダーとマウントの高い方。原文どおりなら[[cavalry]]のルールは適用されない（対戦前に確認）。"
      en: "[[stomp]], [[monstrous_ranks]]. It uses the higher W of rider and mount. As the source is written, the [[cavalry]] rules do not apply: agree before play."
      ru: "[[stomp]], [[monstrous_ranks|чудовищные шеренги]]. Из W всадника и скакуна берётся большее. По букве источника правила [[cavalry|кавалерии]] не действуют: договоритесь до игры."
    ruling:
      ja: 原文は、このタイプが[[cavalry]]のルールに従うとは書いていない。書き漏れの可能性が高いが、書かれたとおり、[[swiftstride]]、セーヴの改善、ルールの共有、テレインと建物の制限はないものとする。キャバルリーとして扱うなら対戦前に合意すること。サポートアタックは、どちらの場合もライダーだけが行う。
      en: "The source never says that this type follows the [[cavalry]] rules. That is probably an oversight, but it is taken as written: no [[swiftstride]], no save bonus, no shared rules, and no limits in terrain or buildings. To play it as Cavalry, agree so before the game. Either way, only the rider makes supporting attacks."
      ru: "Источник нигде не говорит, что этот тип следует правилам [[cavalry|кавалерии]]. Скорее всего, это упущение, но здесь принято как написано: нет ни [[swiftstride|быстроногости]], ни улучшения брони, ни общих правил, ни ограничений в ландшафте и зданиях. Чтобы играть его как кавалерию, договоритесь до партии. В любом случае атаки поддержки проводит только всадник."
    effects:
      - changes: model_wounds
        set: max(unit.W, mount.W)
      - changes: mount_may_support
        set: false
  swarm:
    chapter: troop_types
    special: true
    common: true
    grants: [skirmishers, unbreakable, squish]
    name: {ja: スウォーム, en: Swarm, ru: Стая}
    text:
      ja: "[[skirmishers]]、[[unbreakable]]、[[squish]]を持つ。"
      en: Has [[skirmishers]], [[unbreakable]] and [[squish]]
      ru: Имеет правила «[[skirmishers]]», «[[unbreakable]]» и «[[squish]]».
  squish:
    chapter: troop_types
    special: true
    grants: [unstable]
    name: {ja: スクィッシュ！, en: Squish!, ru: Хрясь!}
    source: {ja: スウォーム, en: Swarm, ru: Стая}
    text:
      ja: "[[unstable]]を得る。接近戦に負けるとウーンドを受ける。"
      en: "The unit is [[unstable]]: it takes wounds for losing a combat."
      ru: "Отряд получает правило «[[unstable]]»: проигранный бой наносит ему раны."
  war_beast:
    chapter: troop_types
    special: true
    common: true
    grants:
      - swiftstride
      - {rule: cavalry, role: unit, when: "has(mount, war_beast) and unit_rides_mount and not has(unit, chariot)"}
      - rule: cavalry
        role: character
        when: has(mount, war_beast) and character_rides_mount and not has(character, chariot)
    name: {ja: ウォービースト, en: War Beast, ru: Боевой зверь}
    text:
      ja: "[[swiftstride]]を持つ。キャラクターが騎乗すると、両者で[[cavalry]]になる。"
      en: Has [[swiftstride]]. When a character rides one, the pair are [[cavalry]].
      ru: Имеет правило «[[swiftstride]]». С персонажем в седле оба считаются [[cavalry|кавалерией]].
  monstrous_beast:
    chapter: troop_types
    special: true
    common: true
    grants:
      - stomp
      - monstrous_ranks
      - swiftstride
      - rule: monstrous_cavalry
        role: unit
        when: has(mount, monstrous_beast) and unit_rides_mount and not has(unit, chariot)
      - rule: monstrous_cavalry
        role: character
        when: has(mount, monstrous_beast) and character_rides_mount and not has(character, chariot)
    name: {ja: モンスタラスビースト, en: Monstrous Beast, ru: Чудовищный зверь}
    text:
      ja: "[[stomp]]、[[monstrous_ranks]]、[[swiftstride]]を持つ。キャラクターが騎乗すると、両者で[[monstrous_cavalry]]になる。"
      en: Has [[stomp]], [[monstrous_ranks]] and [[swiftstride]]. When a character rides one, the pair are [[monstrous_cavalry]].
      ru: Имеет правила «[[stomp]]», «[[monstrous_ranks]]» и «[[swiftstride]]». С персонажем в седле оба считаются [[monstrous_cavalry|чудовищной кавалерией]].
    ruling:
      ja: 騎乗されたモデルはモンスタラスキャバルリーとして動くため、原文どおりに読むとスウィフトストライドを使えない。
      en: Once ridden, the model moves as Monstrous Cavalry, so as the source is written it no longer uses Swiftstride.
      ru: Со всадником модель движется как чудовищная кавалерия, поэтому по букве источника быстроногостью уже не пользуется.
  monster:
    chapter: troop_types
    special: true
    common: true
    grants: [thunderstomp]
    name: {ja: モンスター, en: Monster, ru: Монстр}
    text:
      ja: "[[thunderstomp]]を持つ。建物には入れないが、攻撃はできる。"
      en: Has [[thunderstomp]]. Cannot enter a building, but may assault one.
      ru: Имеет правило «[[thunderstomp]]». Не может входить в здания, но может их штурмовать.
    effects:
      - changes: may_garrison_building
        holder: [unit, mount, character]
        set: false
  chariot:
    chapter: troop_types
    special: true
    common: true
    grants: [swiftstride]
    # Whoever rides in a chariot moves and fights as one.
    shares: [{from: mount, to: unit, when: unit_rides_mount}, {from: mount, to: character, when: character_rides_mount}]
    cancels:
      - stomp
      - thunderstomp
      - {rule: stomp, role: mount, when: draws_chariot}
      - {rule: thunderstomp, role: mount, when: draws_chariot}
    name: {ja: チャリオット, en: Chariot, ru: Колесница}
    text:
      ja: |
        [[swiftstride]]を持ち、次の点のほかは[[cavalry]]と同様に扱う。

        - マーチングできない。牽引するビーストが攻撃できるのはフロントアークの敵だけである。
        - [[impact_hits]]は{d6}回で、[[scythes]]があれば増える。
        - 後列にいても[[supporting_attack]]はできない。
        - 記載の[[armour_save]]は、ビースト、クルー、車体をすべて含んだ値である。乗っているキャラクターのセーヴは良くならない。
        - [[dangerous_terrain_test]]の失敗で受けるウーンドは{d6}点。
        - 建物には入れず、攻撃もできない。
        - 牽引している間、ビーストは[[stomp]]を使えない。
      en: |
        Has [[swiftstride]], and is treated like [[cavalry]] except as follows.

        - It cannot march. The beasts that draw it attack only enemies in the front arc.
        - It makes {d6} [[impact_hits]], and more with [[scythes]].
        - It makes no [[supporting_attack|supporting attacks]] from a rear rank.
        - Its listed [[armour_save|armour save]] already counts the beasts, crew and hull. A character who rides in it gets no better save.
        - A failed [[dangerous_terrain_test]] costs it {d6} wounds.
        - It can neither enter nor assault a building.
        - While they draw it, the beasts cannot [[stomp]].
      ru: |
        Имеет правило «[[swiftstride]]» и во всём, кроме перечисленного, подобна [[cavalry|кавалерии]].

        - Не может маршировать. Упряжные звери атакуют только врагов в переднем секторе.
        - Наносит {d6} [[impact_hits|ударов с разгона]], а с [[scythes|косами]] — больше.
        - Из задней шеренги не проводит [[supporting_attack|атак поддержки]].
        - Указанный [[armour_save|спасбросок брони]] уже учитывает зверей, экипаж и кузов. Спасбросок персонажа в колеснице не улучшается.
        - Провалив [[dangerous_terrain_test|тест на опасный ландшафт]], получает {d6} ран.
        - Не может ни входить в здания, ни штурмовать их.
        - В упряжке звери не применяют [[stomp|топот]].
    short:
      ja: "[[swiftstride]]、[[impact_hits]]{d6}回。マーチング、サポート、ストンプ、建物への進入と攻撃は不可。騎乗によるセーヴ改善なし。ビーストは正面のみ攻撃。テレインテスト失敗で{d6}ウーンド。他は[[cavalry]]と同様。"
      en: "[[swiftstride]], {d6} [[impact_hits]]. It cannot march, support, Stomp, or enter or assault buildings, and gives no save bonus. Its beasts attack only to the front. A failed terrain test costs {d6} wounds. Otherwise as [[cavalry]]."
      ru: "[[swiftstride]], {d6} [[impact_hits|ударов с разгона]]. Не марширует, не топчет, не проводит атак поддержки, не занимает и не штурмует здания, не улучшает броню. Звери бьют только вперёд. Провал теста на ландшафт стоит {d6} ран. В остальном как [[cavalry|кавалерия]]."
    ruling:
      ja: キャバルリーとの相違点を、原文は特定していない。この項に挙げたものを相違点とみなし、ルールの共有とテレインテストの条件はキャバルリーから引き継ぐ。[[thunderstomp]]も使えないものとする。
      en: The source does not say in which points a chariot differs from Cavalry. They are taken to be those listed here, so it shares rules and takes terrain tests as Cavalry does. [[thunderstomp]] is lost as well.
      ru: Чем именно колесница отличается от кавалерии, источник не уточняет. Отличиями считаются перечисленные здесь, так что общие правила и тесты на ландшафт у неё как у кавалерии. [[thunderstomp]] тоже теряется.
    effects:
      - changes: [may_march, mount_may_support, may_assault_building]
        set: false
      - changes: may_garrison_building
        holder: [unit, character]
        set: false
      - changes: mount_may_attack
        set: false
        when: enemy_arc != front
      - changes: impact_hits
        set: d6
      - changes: max_supporting_attacks
        set: 0
        ignores: [monstrous_ranks]
      - changes: armour_save
        ignores: [cavalry, barding]
        label: {ja: チャリオットのセーヴは記載どおり, en: A chariot saves as listed, ru: Броня колесницы — как указана}
      - changes: dangerous_terrain_test
        set: true
        when: not counts_as_open and terrain != hill
      - changes: dangerous_terrain_wounds
        set: d6
  war_machine:
    chapter: troop_types
    special: true
    common: true
    name: {ja: ウォーマシン, en: War Machine, ru: Боевая машина}
    text:
      ja: 原文が名前だけを挙げるトループタイプ。ルールブックの[[other_troop_rules]]を参照。
      en: A troop type that the source only names. See [[other_troop_rules]] in the rulebook.
      ru: Тип войск, который источник лишь называет. См. «[[other_troop_rules]]» в книге правил.
  unique_unit:
    chapter: troop_types
    special: true
    common: true
    name: {ja: ユニークユニット, en: Unique Unit, ru: Уникальный отряд}
    text:
      ja: ファナティックやプレーグファーネスなど、独特な存在のためのタイプ。共通のルールは示されていない。
      en: The type for oddities such as Fanatics and the Plague Furnace. No common rules are given.
      ru: Тип для необычных отрядов вроде фанатиков и Чумной печи. Общих правил для него не дано.
  monster_rider:
    chapter: borrowed
    special: true
    name: {ja: モンスターの乗り手, en: Monster Rider, ru: Всадник на монстре}
    reading: {ja: もんすたーののりて}
    source: {ja: モンスター, en: Monster, ru: Монстр}
    text:
      ja: "[[ridden_monster]]に乗っているキャラクター。[[skirmishers]]には合流できない。"
      en: A character on a [[ridden_monster|ridden monster]]. He cannot join [[skirmishers]].
      ru: Персонаж на [[ridden_monster|ездовом монстре]]. Не может присоединяться к [[skirmishers|застрельщикам]].
    ruling:
      ja: 原文は騎乗モンスターの説明を後回しにしている。ここでは、乗り手とモンスターはルールを共有しないものとする。モンスターの[[fear]]や[[terror]]は、敵に対しては有効である。
      en: The source leaves ridden monsters for later. Here rider and monster share no rules, though the monster's [[fear]] or [[terror]] still works on the enemy.
      ru: Описание ездовых монстров источник откладывает на потом. Здесь общих правил у всадника и монстра нет, но [[fear|страх]] и [[terror|ужас]] монстра на врага действуют.
