# A save of 7 is no save at all.
facts:
  base_armour:
    name:
      ja: 防具によるセーヴ
      en: Save from armour worn
      ru: Спасбросок от доспехов
    type: number
    min: 1
    max: 7
    default: 7
    show: target
    words: &no_save
      7..: {ja: なし, en: none, ru: нет}
  base_ward:
    name: {ja: 元のワードセーヴ, en: Own ward save, ru: Исходный оберег}
    type: number
    min: 2
    max: 7
    default: 7
    show: target
    words: *no_save
  spell_damage:
    name: {ja: スペルによるダメージ, en: The damage is from a spell, ru: Урон нанесён заклинанием}
    type: yes_no
    default: false
  flaming_attack:
    name: {ja: フレイミングアタックによるウーンド, en: The wound is from a Flaming Attack, ru: Рана от огненной атаки}
    type: yes_no
    default: false
  flaming_wound_this_phase:
    name:
      ja: このフェイズに炎でウーンドを受けた
      en: Already wounded by flame this phase
      ru: В этой фазе уже ранен огнём
    type: yes_no
    default: false
  unstable_wound:
    name: {ja: アンステイブルによるウーンド, en: The wound is from Unstable, ru: Рана от нестабильности}
    type: yes_no
    default: false
  lore:
    name: {ja: 選んだロア, en: Chosen lore, ru: Выбранная школа}
    type: choice
    default: fire
    choices: &lores
      fire: {ja: ファイア, en: Fire, ru: Огонь}
      beasts: {ja: ビースト, en: Beasts, ru: Звери}
      metal: {ja: メタル, en: Metal, ru: Металл}
      light: {ja: ライト, en: Light, ru: Свет}
      life: {ja: ライフ, en: Life, ru: Жизнь}
      heavens: {ja: ヘヴン, en: Heavens, ru: Небеса}
      shadow: {ja: シャドウ, en: Shadow, ru: Тень}
      death: {ja: デス, en: Death, ru: Смерть}
      other: {ja: その他のロア, en: Another lore, ru: Другая школа}

values:
  no_save:
    name: {ja: セーヴなしの値, en: Score that stands for no save, ru: Значение «спасброска нет»}
    show: target
    is: 7
  armour_save:
    name: {ja: アーマーセーヴ, en: Armour save, ru: Спасбросок брони}
    show: target
    words: *no_save
    is: base_armour
  ward_save:
    name: {ja: ワードセーヴ, en: Ward save, ru: Спасбросок оберега}
    show: target
    words: {7..: "–"}
    is: base_ward
  regeneration_save:
    name: {ja: リジェネレーションセーヴ, en: Regeneration save, ru: Спасбросок регенерации}
    show: target
    words: {7..: "–"}
    is: no_save
  may_regenerate:
    name: {ja: リジェネレーションを使える, en: May regenerate, ru: Может регенерировать}
    is: regeneration_save < no_save
  may_use_ward_and_regeneration:
    name:
      ja: ワードとリジェネレーションを併用できる
      en: May try both ward and Regeneration
      ru: Можно применить и оберег, и регенерацию
    is: false
  best_special_save:
    name:
      ja: ワードとリジェネレーションの良い方
      en: The better of ward and Regeneration
      ru: Лучшее из оберега и регенерации
    show: target
    words: *no_save
    is: min(ward_save, regeneration_save)
  knows_all_spells:
    name: {ja: そのロアの全スペルを知っている, en: Knows every spell of the lore, ru: Знает все заклинания школы}
    is: false
  generates_spells:
    name: {ja: スペルジェネレイトを行う, en: Generates spells, ru: Определяет заклинания}
    is: true

rules:
  loremaster:
    chapter: saves
    special: true
    param:
      id: mastered
      type: choice
      choices: *lores
    name: {ja: ロアマスター, en: Loremaster, ru: Знаток школы}
    text:
      ja: このウィザードは指定のロア（{mastered}）の全スペルを習得している。そのロアを選べば[[spell_generation]]は不要。
      en: The wizard knows every spell of the named lore ({mastered}). If he chooses that lore, he skips [[spell_generation|spell generation]].
      ru: Маг знает все заклинания указанной школы ({mastered}). Выбрав её, он пропускает [[spell_generation|определение заклинаний]].
    ruling:
      ja: 原文に出てくるロアはファイアだけである。ほかのロア名は、本資料が例として加えた。
      en: Fire is the only lore that the source names. We added the other lore names as examples.
      ru: Источник называет только школу Огня. Названия остальных школ добавлены нами для примера.
    effects:
      - changes: knows_all_spells
        holder: [unit, character]
        set: true
        when: lore == mastered
      - changes: generates_spells
        holder: [unit, character]
        set: false
        when: lore == mastered
  magic_resistance:
    chapter: saves
    special: true
    param: {id: level, type: number, min: 1, max: 3}
    stacks: highest
    shares:
      - {from: character, to: unit}
      - {from: unit, to: character, when: "has_own(character, magic_resistance)"}
    name: {ja: マジックレジスタンス, en: Magic Resistance, ru: Сопротивление магии}
    text:
      ja: スペルのダメージに限り、[[ward_save]]が{level}良くなる（値は1～3）。ワードセーヴのないモデルは{no_save}から数える。合流したキャラクターのものはユニット全体に及ぶ。ユニット内に複数あっても足さず、最も高い値だけを使う。
      en: "Against damage from spells only, the model's [[ward_save|ward save]] is {level} better (the level is 1–3). A model with no ward save counts from {no_save}. A character's level covers the whole unit that he joins. Levels within a unit never add up: only the highest counts."
      ru: "Только против урона от заклинаний [[ward_save|спасбросок оберега]] модели улучшается на {level} (уровень 1–3). Если его нет, отсчёт идёт от {no_save}. Уровень персонажа распространяется на весь его отряд. Уровни в отряде не складываются: действует наибольший."
    short:
      ja: スペルに対し[[ward_save]]が{level}良くなる（なければ{no_save}から）。キャラクターからユニットへ及ぶ。最高値のみ。
      en: "The [[ward_save|ward save]] is {level} better against spells (from {no_save} if none). A character's level covers his unit. Only the highest counts."
      ru: "[[ward_save]] против заклинаний лучше на {level} (если его нет — от {no_save}). Персонаж защищает отряд. Действует наибольший уровень."
    ruling:
      ja: 起点の{no_save}は原文の例から逆算した。改善の上限は原文にないため設けていない。1+以下になる場合の扱いは対戦前に決めておくこと。三つ以上あっても最高値を使う。
      en: The starting point of {no_save} is worked back from the source's example. The source sets no limit on the improvement, so none is applied; agree before the game how to treat 1+ or better. With three or more levels, too, the highest counts.
      ru: Начало отсчёта {no_save} выведено из примера в источнике. Предела улучшению источник не ставит, и здесь его нет; как играть 1+ и лучше, договоритесь до партии. Из трёх и более уровней тоже берут наибольший.
    effects:
      - changes: ward_save
        holder: [unit, character]
        add: -level
        when: spell_damage
        label:
          ja: スペルに対するマジックレジスタンス
          en: Magic Resistance against a spell
          ru: Сопротивление магии против заклинания
  regeneration:
    chapter: saves
    special: true
    param: {id: score, type: number, min: 2, max: 6, default: 4, show: target}
    stacks: lowest
    name: {ja: リジェネレーション, en: Regeneration, ru: Регенерация}
    text:
      ja: "[[armour_save]]に失敗した後、[[ward_save]]の代わりに{score}のセーヴを試せる（値の指定がなければ4+）。両方は使えない。[[flaming_attacks]]によるウーンドには使えず、そのウーンドを受けた後は、フェイズが終わるまでどの攻撃に対しても使えない。"
      en: After failing its [[armour_save|armour save]], the model may try a save of {score} (4+ if no score is listed) in place of its [[ward_save|ward save]], but never both. It cannot regenerate a wound from [[flaming_attacks]], and after taking one it cannot regenerate any wound until the phase ends.
      ru: Провалив [[armour_save|спасбросок брони]], модель может вместо [[ward_save|спасброска оберега]] попробовать спастись на {score} (если значение не указано — на 4+). Сделать оба броска нельзя. Раны от [[flaming_attacks|огненных атак]] не регенерируются, а после такой раны до конца фазы не регенерируются и любые другие.
    short:
      ja: "[[ward_save]]の代わりに{score}（通常4+）でセーヴ。[[flaming_attacks]]には無効で、そのウーンドの後はフェイズ中使えない。"
      en: Save on {score} (normally 4+) in place of a [[ward_save|ward]]. It does not work against [[flaming_attacks]], nor for the rest of the phase after such a wound.
      ru: Спасбросок {score} (обычно 4+) вместо [[ward_save|оберега]]. Не действует против [[flaming_attacks|огненных атак]], а после такой раны — до конца фазы.
    ruling:
      ja: 原文は、失う条件を「攻撃を受けた時」とも「ウーンドを受けた時」とも、期間を「コンバットフェイズ」とも単に「フェイズ」とも書いている。ウーンドを受けた時に、どのフェイズであれその終了まで失うものとする。
      en: In one place the source has the rule lost on being attacked and in another on being wounded; once for “the Combat phase” and once just for “the phase”. Here it is lost on being wounded, until the end of whichever phase that is.
      ru: В источнике правило теряется то от самой атаки, то от раны, причём то на «фазу боя», то просто на «фазу». Здесь оно теряется от раны и до конца текущей фазы, какой бы она ни была.
    effects:
      - changes: regeneration_save
        set: score
        when: not flaming_attack and not flaming_wound_this_phase
  scaly_skin:
    chapter: saves
    special: true
    param: {id: score, type: number, min: 1, max: 6, default: 6, show: target}
    stacks: lowest
    name: {ja: スカリィスキン, en: Scaly Skin, ru: Чешуйчатая кожа}
    text:
      ja: 生まれつき{score}の[[armour_save]]を持ち、防具と重ねてさらに良くできる。
      en: A natural [[armour_save|armour save]] of {score}, which combines with any armour worn.
      ru: Природный [[armour_save|спасбросок брони]] {score}, который складывается с доспехами.
    ruling:
      ja: 原文には値も計算方法もない。値はアーミーブックに従う。指定がなければ6+とすること、6+はセーヴを1、5+は2と順に良くすることは、本資料の仮定である。
      en: The source gives neither scores nor a way to combine them. Take the score from the army book. We assume 6+ if none is listed, and that skin of 6+ improves the save by 1, skin of 5+ by 2, and so on.
      ru: В источнике нет ни значений, ни способа сложения. Значение берите из книги армии. Мы допускаем, что без указания оно равно 6+ и что кожа 6+ улучшает спасбросок на 1, кожа 5+ — на 2 и так далее.
    effects:
      - changes: armour_save
        add: score - no_save
