game: {format: 1, name: Bad game, languages: [en]}
facts:
  weapon: {name: Weapon, type: choice, choices: [bow, sling], default: bow}
  losses: {name: Losses, type: number, min: 0, max: 9, default: 0}
values:
  aim: {is: 1 +}
# ^ bad-expression at column 16
  nerve: {is: loses}
# ^ unknown-name at column 15
  range: {by: weapon, table: {bow: 2}}
# ^ table-gap at column 23
rules:
  wading:
    name: Wading
    text: **Slow** going
# ^ needs-quotes at column 11
    chapter: movement
# ^ unknown-name at column 14
examples:
  calm: {expect: {losses: 1}}
# ^ example-failed at column 27
