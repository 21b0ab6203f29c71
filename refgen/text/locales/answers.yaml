# Numbers, and the words in which an answer and its reasons are given.
# In every file of this folder a heading is a key with its wording by language. `|` parts plural forms.
percent: {en: "{number}%", ru: "{number}%", ja: "{number}%"}
length_cm: {en: "{number} cm", ru: "{number} см", ja: "{number}cm"}
length_in: {en: "{number}″", ru: "{number}″", ja: "{number}″"}
list_separator: {en: ", ", ru: ", ", ja: "、"}
labelled: {en: "{label}: {text}", ru: "{label}: {text}", ja: "{label}：{text}"}
bracketed: {en: "{text} ({aside})", ru: "{text} ({aside})", ja: "{text}（{aside}）"}
"yes": {en: "yes", ru: да, ja: はい}
"no": {en: "no", ru: нет, ja: いいえ}
otherwise: {en: otherwise, ru: иначе, ja: その他}
range_from: {en: "{low} or more", ru: "{low} и более", ja: "{low}以上"}
range_to: {en: "up to {high}", ru: "до {high}", ja: "{high}以下"}
range_between: {en: "{low}–{high}", ru: "{low}–{high}", ja: "{low}～{high}"}
range_over: {en: "over {low}", ru: "свыше {low}", ja: "{low}超"}
range_over_to: {en: "over {low} to {high}", ru: "свыше {low} до {high}", ja: "{low}超～{high}"}
rolled_times: {en: "{amount} rolled {times} times", ru: "{amount}, бросков: {times}", ja: "{amount}を{times}回"}
effect_at_least: {en: "at least {amount}", ru: "не меньше {amount}", ja: "最低{amount}"}
effect_at_most: {en: "at most {amount}", ru: "не больше {amount}", ja: "最大{amount}"}
effect_ignores: {en: "ignores {rules}", ru: "не учитывается «{rules}»", ja: "{rules}を無視"}
base_value: {en: base, ru: исходно, ja: 基本値}
ignored: {en: "ignored: {effect}, because of {rule}", ru: "не учтено ({rule}): {effect}", ja: "{effect}は{rule}により無視"}
on_some_rolls: {en: on some rolls, ru: при некоторых бросках, ja: 出目による}
rolled: {en: "rolled {faces}", ru: "выпало {faces}", ja: "出目 {faces}"}
average: {en: average, ru: в среднем, ja: 平均}
or_more: {en: or more, ru: и более, ja: 以上}
default_role: {en: Unit, ru: Отряд, ja: ユニット}
granted_by: {en: "from {rule}", ru: "от правила «{rule}»", ja: "{rule}による"}
shared_by: {en: "shared by {role}", ru: "передаёт {role}", ja: "{role}から共有"}
cancelled_by: {en: "lost to {rule}", ru: "отменено правилом «{rule}»", ja: "{rule}により失う"}
chance_of: {en: "chance of {event}", ru: "вероятность: {event}", ja: "{event}の確率"}
mean_of: {en: "average of {amount}", ru: "в среднем: {amount}", ja: "{amount}の平均"}
word_and: {en: " and ", ru: " и ", ja: "かつ"}
word_or: {en: " or ", ru: " или ", ja: "または"}
word_not: {en: "not {text}", ru: "не {text}", ja: "{text}でない"}
word_if: {en: "{then} if {test}, otherwise {otherwise}", ru: "{then}, если {test}, иначе {otherwise}", ja: "{test}なら{then}、それ以外は{otherwise}"}
round_up: {en: "{amount}, rounded up", ru: "{amount} с округлением вверх", ja: "{amount}（切り上げ）"}
round_down: {en: "{amount}, rounded down", ru: "{amount} с округлением вниз", ja: "{amount}（切り捨て）"}
