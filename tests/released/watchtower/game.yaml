game:
  format: 1
  name: {en: Watchtower, ru: Дозорная башня}
  version: "1.0"
  languages: [en, ru, de]
  accent: "#23566e"
  about: {en: A small game that uses every section., ru: Маленькая игра со всеми разделами.}
  credit: {en: Made up for the tests., ru: Придумано для тестов.}

chapters:
  marching:
    name: {en: Marching, ru: Марш}
    text: {en: Units move in turn., ru: Отряды ходят по очереди.}

terms:
  Cover:
    name: {en: Cover, ru: Укрытие}
    text: {en: Walls and hedges., ru: Стены и изгороди.}

roles:
  unit: {name: {en: Unit, ru: Отряд}}
  leader: {name: {en: Leader, ru: Командир}}

facts:
  ground:
    name: {en: Ground, ru: Местность}
    type: choice
    default: road
    choices:
      road: {en: Road, ru: Дорога}
      marsh: {en: Marsh, ru: Болото}
  tired: {name: {en: Tired, ru: Устал}, type: yes_no, default: false}

values:
  move: {name: {en: Move, ru: Ход}, by: ground, table: {road: 12 cm, marsh: 6 cm}}
  dash: {name: {en: Dash, ru: Рывок}, is: 2d6 cm}
  charge: {name: {en: Charge, ru: Атака}, is: move + dash}

rules:
  advance:
    chapter: marching
    name: {en: Advance, ru: Движение}
    text:
      en: A unit moves {move}, and {dash} more to reach [[Cover]].
      ru: Отряд проходит {move} и ещё {dash}, чтобы занять [[Cover|укрытие]].
    ruling: {en: Measure from the front rank., ru: Измеряйте от передней шеренги.}
    source: Field manual
  усталость:
    chapter: marching
    name: {en: Fatigue, ru: Усталость}
    text: {en: Tired units move **2 cm less**., ru: Усталые отряды проходят **на 2 см меньше**.}
    effects:
      - {changes: move, add: -2 cm, when: tired, label: {en: Out of breath, ru: Одышка}}
  hardy:
    chapter: marching
    special: true
    name: {en: Hardy, ru: Выносливые}
    text: {en: "The unit ignores [[усталость]].", ru: "Отряду не страшна [[усталость]]."}
    shares: [{from: leader, to: unit}]
    effects:
      - {changes: move, ignores: [усталость]}
  swift:
    chapter: marching
    special: true
    param: {id: bonus, type: number, min: 1, max: 3}
    stacks: highest
    name: {en: Swift, ru: Быстрые}
    text: {en: "The unit moves further by {bonus}.", ru: "Отряд проходит больше на {bonus}."}
    short: {en: "Further by {bonus}.", ru: "Дальше на {bonus}."}
    effects:
      - {changes: move, add: bonus * 1 cm}
  mounted:
    chapter: marching
    special: true
    name: {en: Mounted, ru: Конные}
    text: {en: The unit rides., ru: Отряд едет верхом.}
    grants: [swift(2)]
    cancels: [hardy]

examples:
  tired_riders:
    rule: advance
    text: {en: "Tired riders charge {charge}.", ru: "Усталые всадники атакуют на {charge}."}
    given: {unit: riders, tired: true}
    rolls: {dash: [3, 4]}
    expect: {charge: 19 cm}
  hardy_leader:
    given: {unit: {rules: [], stats: {A: 1}}, leader: [hardy], tired: true}
    expect: {move: 12 cm}
  misprint:
    rule: advance
    disputed: {en: The manual forgets the marsh., ru: В уставе забыли о болоте.}
    given: {ground: marsh}
    expect: {move: 12 cm}

profile_types:
  model:
    name: {en: Model, ru: Модель}
    stats: {A: {en: Attacks, ru: Атаки}, Sv: {en: Save, ru: Защита}}

profiles:
  rider: {type: model, name: {en: Rider, ru: Всадник}, stats: {A: D3+1, Sv: 5+}}

units:
  riders:
    name: {en: Riders, ru: Всадники}
    group: {en: Garrison, ru: Гарнизон}
    keywords: [{en: Cavalry, ru: Конница}]
    points: 60
    image: banner.svg
    text: {en: They carry the news., ru: Они везут вести.}
    profiles: [{use: rider, count: 5}]
    rules:
      - mounted
      - {name: {en: Horn, ru: Рог}, text: {en: It wakes the tower., ru: Он будит башню.}}
  sentries:
    name: {en: Sentries, ru: Часовые}
    group: {en: Wall, ru: Стена}
    points: 20
    rules: [hardy]
    profiles:
      - {type: model, name: {en: Sentry, ru: Часовой}, stats: {A: 1, Sv: 4+}}

documents:
  sheet:
    kind: sheet
    pages: 1
    blocks:
      - chapter: marching
      - text: {en: Roll off to start., ru: Первый ход решает жребий.}
      - table: move
      - modifiers: move
      - grid:
          name: {en: Long charges, ru: Дальние атаки}
          cell: chance(charge >= 16 cm)
          rows: {ground: [road, marsh]}
          columns: {tired: [false, true]}
      - units: [riders, sentries]
