# Dice in words.
small_numbers: {en: one|two|three|four|five|six, ru: 1|2|3|4|5|6, ja: 1|2|3|4|5|6}
best_one: {en: "best of {dice}", ru: "лучший из {dice}", ja: "{dice}のうち最大の1個"}
worst_one: {en: "worst of {dice}", ru: "худший из {dice}", ja: "{dice}のうち最小の1個"}
best_few: {en: "best {count} of {dice}", ru: "{count} лучших из {dice}", ja: "{dice}のうち高い{count}個"}
worst_few: {en: "worst {count} of {dice}", ru: "{count} худших из {dice}", ja: "{dice}のうち低い{count}個"}
definite: {en: "the {text}", ru: "{text}", ja: "{text}"}
exploding: {en: "exploding {dice}", ru: "{dice} с добросом", ja: "{dice}（振り足しあり）"}
both_exploding: {en: "{dice}, both exploding", ru: "{dice}, оба с добросом", ja: "{dice}（どちらも振り足しあり）"}
all_exploding: {en: "{dice}, all exploding", ru: "{dice}, все с добросом", ja: "{dice}（すべて振り足しあり）"}
higher_of: {en: "the higher of {others} and {last}", ru: "{others} или {last} (что больше)", ja: "{others}と{last}の高い方"}
lower_of: {en: "the lower of {others} and {last}", ru: "{others} или {last} (что меньше)", ja: "{others}と{last}の低い方"}
highest_of: {en: "the highest of {others} and {last}", ru: "{others} или {last} (что больше)", ja: "{others}、{last}のうち最大"}
lowest_of: {en: "the lowest of {others} and {last}", ru: "{others} или {last} (что меньше)", ja: "{others}、{last}のうち最小"}
rolled_times:
  en: "{amount} rolled {times} times"
  ru: "{times} раз по {amount}|{times} раза по {amount}|{times} раз по {amount}"
  ja: "{amount}を{times}回"
named_times:
  en: "{amount}, rolled {times} times"
  ru: "{amount} — бросить {times} раз|{amount} — бросить {times} раза|{amount} — бросить {times} раз"
  ja: "「{amount}」を{times}回"
rolled_often: {en: "{amount} (number of rolls: {times})", ru: "{amount} (число бросков: {times})", ja: "{amount}（回数：{times}）"}
the_roll: {en: the roll, ru: бросок, ja: 出目}
numbered_roll: {en: "roll {number}", ru: "бросок {number}", ja: "出目{number}"}
rolled_once: {en: "rolling {dice} once", ru: "один бросок: {dice}", ja: "{dice}を1回だけ振る"}
last_of_list: {en: "{others} and {last}", ru: "{others} и {last}", ja: "{others}と{last}"}
reroll: {en: "re-roll {what}", ru: "перебросить {what}", ja: "{what}を振り直す"}
face_plural: {en: "{face}s", ru: "{face}", ja: "{face}の目"}
faces_to: {en: "{face} or less", ru: "{face} и меньше", ja: "{face}以下"}
faces_from: {en: "{face} or more", ru: "{face} и больше", ja: "{face}以上"}
