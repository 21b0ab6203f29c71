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
faces_but: {en: "anything but {face}", ru: "всё, кроме {face}", ja: "{face}以外"}

# Re-rolls.
with_rerolls: {en: "{dice} with re-rolls", ru: "{dice} с перебросом", ja: "{dice}（振り直しあり）"}
failures: {en: failures, ru: неудачи, ja: 失敗}
any_result: {en: the dice, ru: кубики, ja: ダイス}
some_results: {en: some results, ru: некоторые результаты, ja: 一部の出目}
blank: {en: blank, ru: пусто, ja: 空白}
blanks: {en: blanks, ru: пустые грани, ja: 空白の面}
symbol_plural: {en: "“{face}”", ru: "грани «{face}»", ja: "「{face}」の面"}
reroll_blanks:
  en: re-roll {count} blank|re-roll up to {count} blanks
  ru: перебросить пустые грани (не больше {count})
  ja: 空白の面を{count}個まで振り直す
reroll_limit: {en: "no more than {count}", ru: "не больше {count}", ja: "{count}個まで"}
reroll_limited: {en: a limited number, ru: число ограничено, ja: 個数に上限あり}
rerolled_to: {en: "{first}, re-rolled to {second}", ru: "{first}, после переброса — {second}", ja: "{first}を振り直して{second}"}

# Pools.
die_face: {en: Face, ru: Грань, ja: 面}
no_dice: {en: no dice, ru: нет кубиков, ja: ダイスなし}
count_pips: {en: "the total of {pool}", ru: "сумма броска «{pool}»", ja: "「{pool}」の出目の合計"}
count_scores: {en: "the score of {pool}", ru: "итог броска «{pool}»", ja: "「{pool}」の得点"}
count_symbols: {en: "{what} symbols on {pool}", ru: "символы «{what}» в броске «{pool}»", ja: "「{pool}」に出た「{what}」の数"}
count_showing: {en: "dice showing {what} among {pool}", ru: "кубики с результатом {what} в броске «{pool}»", ja: "「{pool}」のうち{what}の個数"}
highest_die: {en: "the highest of {pool}", ru: "старший кубик в броске «{pool}»", ja: "「{pool}」の最大の出目"}
lowest_die: {en: "the lowest of {pool}", ru: "младший кубик в броске «{pool}»", ja: "「{pool}」の最小の出目"}
highest_nth: {en: "die {place} from the top of {pool}", ru: "кубик № {place} по убыванию в броске «{pool}»", ja: "「{pool}」の高い方から{place}番目"}
lowest_nth: {en: "die {place} from the bottom of {pool}", ru: "кубик № {place} по возрастанию в броске «{pool}»", ja: "「{pool}」の低い方から{place}番目"}
slain:
  en: "models slain (hits: {hits}; damage each: {damage}; wounds a model: {wounds})"
  ru: "убито моделей (попаданий: {hits}; урон каждого: {damage}; ран у модели: {wounds})"
  ja: "撃破数（命中数：{hits}、1回のダメージ：{damage}、1体の耐久：{wounds}）"
models_slain: {en: models slain, ru: убито моделей, ja: 撃破数}
sum_over: {en: "{amount}, added up for each “{role}”", ru: "{amount}, в сумме по всем профилям «{role}»", ja: "{amount}（すべての「{role}」の合計）"}
sum_total: {en: "the total over each “{role}”", ru: "сумма по всем профилям «{role}»", ja: "すべての「{role}」の合計"}
