/* Stems of lower-case Russian and English words, by the published Snowball algorithms. */
"use strict";

refgen.stem = (() => {
  /** The longest of `endings` that `word` has at or after `from`. */
  const longest = (word, endings, from = 0) =>
    endings.reduce((best, one) => (one.length > best.length && word.endsWith(one) && word.length - one.length >= from ? one : best), "");
  const split = (text) => text.split(" ").filter(Boolean);

  /** Where the region begins that follows the first vowel and consonant from `from` on. */
  function region(word, pair, from) {
    const at = word.slice(from).search(pair);
    return at < 0 ? word.length : from + at + 2;
  }

  // Each is the endings that must follow а or я, and those that need not.
  const [GERUND, ADJECTIVE, PARTICIPLE, REFLEXIVE, VERB, NOUN] = [
    ["в вши вшись", "ив ивши ившись ыв ывши ывшись"],
    ["", "ее ие ые ое ими ыми ей ий ый ой ем им ым ом его ого ему ому их ых ую юю ая яя ою ею"],
    ["ем нн вш ющ щ", "ивш ывш ующ"],
    ["", "ся сь"],
    ["ла на ете йте ли й л ем н ло но ет ют ны ть ешь нно",
      "ила ыла ена ейте уйте ите или ыли ей уй ил ыл им ым ен ило ыло ено ят ует уют ит ыт ены ить ыть ишь ую ю"],
    ["", "а ев ов ие ье е иями ями ами еи ии и ией ей ой ий й иям ям ием ем ам ом о у ах иях ях ы ь ию ью ю ия ья я"],
  ].map(([after, free]) => ({ after: split(after), all: split(`${after} ${free}`) }));

  function russian(word) {
    const start = word.search(/[аеиоуыэюя]/) + 1, pair = /[аеиоуыэюя][^аеиоуыэюя]/;
    if (!start) return word;
    const second = region(word, pair, region(word, pair, 0));
    const drop = ({ after, all }, from = start) => {
      const ending = longest(word, all, from), rest = word.slice(0, word.length - ending.length);
      if (!ending || (after?.includes(ending) && !(rest.length > start && /[ая]$/.test(rest)))) return false;
      word = rest;
      return true;
    };
    if (!drop(GERUND)) {
      drop(REFLEXIVE);
      if (drop(ADJECTIVE)) drop(PARTICIPLE);
      else if (!drop(VERB)) drop(NOUN);
    }
    drop({ all: ["и"] });
    drop({ all: ["ост", "ость"] }, Math.max(start, second));
    const superlative = drop({ all: ["ейш", "ейше"] });
    if (longest(word, ["нн"], start)) return word.slice(0, -1);
    if (!superlative) drop({ all: ["ь"] });
    return word;
  }

  const pairs = (text) => new Map(split(text).map((one) => (one.includes(">") ? one.split(">") : [one, one])));
  const IRREGULAR = pairs("skis>ski skies>sky idly>idl gently>gentl ugly>ugli early>earli only>onli singly>singl sky news howe atlas cosmos bias andes");
  const SECOND = pairs(
    "tional>tion enci>ence anci>ance abli>able entli>ent izer>ize ization>ize ational>ate ation>ate ator>ate alism>al aliti>al alli>al " +
    "fulness>ful ousli>ous ousness>ous iveness>ive iviti>ive biliti>ble bli>ble ogist>og ogi>og fulli>ful lessli>less li>");
  const THIRD = pairs("tional>tion ational>ate alize>al icate>ic iciti>ic ical>ic ful> ness> ative>");
  const FOURTH = split("al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize ion");
  const hasVowel = (text) => /[aeiouy]/.test(text);
  const endsShort = (text) => /[^aeiouy][aeiouy][^aeiouywxY]$|^[aeiouy][^aeiouy]$|past$/.test(text);

  function english(typed) {
    if (IRREGULAR.has(typed) || typed.length < 3) return IRREGULAR.get(typed) ?? typed;
    let word = typed.replace(/^y/, "Y").replace(/([aeiouy])y/g, "$1Y");
    const pair = /[aeiouy][^aeiouy]/;
    const first = word.match(/^(gener|commun|arsen|past|univers|later|emerg|organ|inter)/)?.[0].length ?? region(word, pair, 0);
    const second = region(word, pair, first);
    const cut = (endings) => {
      const ending = longest(word, endings);
      return [word.slice(0, word.length - ending.length), ending];
    };

    let [rest, ending] = cut(split("sses ied ies us ss s"));
    if (ending === "sses") word = `${rest}ss`;
    else if (ending === "ied" || ending === "ies") word = rest + (rest.length > 1 ? "i" : "ie");
    else if (ending === "s" && hasVowel(rest.slice(0, -1))) word = rest;

    [rest, ending] = cut(split("eed eedly ed edly ing ingly"));
    if (ending.startsWith("eed")) {
      if (rest.length >= first && !/^(proc|exc|succ)$/.test(rest)) word = `${rest}ee`;
    } else if (ending === "ing" && /^[^aeiouy]y$/.test(rest)) word = `${rest[0]}ie`;
    else if (ending && hasVowel(rest) && !(ending === "ing" && /^(inn|out|cann|herr|earr|even)$/.test(rest))) {
      if (/(bb|dd|ff|gg|mm|nn|pp|rr|tt)$/.test(rest)) word = /^[aeo]..$/.test(rest) ? rest : rest.slice(0, -1);
      else word = rest + (/(at|bl|iz)$/.test(rest) || (rest.length === first && endsShort(rest)) ? "e" : "");
    }
    word = word.replace(/(.[^aeiouy])[yY]$/, "$1i");

    [rest, ending] = cut([...SECOND.keys()]);
    const follows = { ogi: /l$/, li: /[cdeghkmnrt]$/ }[ending] ?? /$/;
    if (ending && rest.length >= first && follows.test(rest)) word = rest + SECOND.get(ending);
    [rest, ending] = cut([...THIRD.keys()]);
    if (ending && rest.length >= (ending === "ative" ? second : first)) word = rest + THIRD.get(ending);
    [rest, ending] = cut(FOURTH);
    if (ending && rest.length >= second && (ending !== "ion" || /[st]$/.test(rest))) word = rest;
    [rest, ending] = cut(["e", "l"]);
    if (ending === "e" && (rest.length >= second || (rest.length >= first && !endsShort(rest)))) word = rest;
    if (ending === "l" && rest.length >= second && rest.endsWith("l")) word = rest;
    return word.replaceAll("Y", "y");
  }

  return (word) => (/^[а-я]+$/.test(word) ? russian(word) : /^[a-z]+$/.test(word) ? english(word) : word);
})();
