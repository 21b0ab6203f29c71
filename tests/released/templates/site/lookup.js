/* Reads the tables that the engine filled in when the site was built. No rule is worked out here. */
"use strict";

/** `chosen` gives the index of each control's option. A leaf with no `outcome` has no answer, and says why. */
refgen.lookup = (version, chosen) => {
  const known = new Map();

  function leafOf(number) {
    if (!known.has(number)) known.set(number, follow(version.steps[number]));
    return known.get(number);
  }

  function follow({ root, nodes, leaves }) {
    let at = root;
    while (at >= 0) {
      const [branch, leads] = nodes[at];
      const earlier = typeof branch === "number" && leafOf(branch);
      if (earlier && earlier.outcome === undefined) return earlier;
      at = leads[earlier ? earlier.outcome : chosen.get(branch)];
    }
    return typeof leaves[~at] === "number" ? { outcome: leaves[~at] } : leaves[~at];
  }

  /** The value that was asked for, and then each that it read. */
  const lines = [], seen = new Set();
  (function visit(number) {
    if (seen.has(number)) return;
    seen.add(number);
    const value = version.values[number], answer = leafOf(value.answer), parts = value.parts.map(leafOf);
    const [text, plain] = value.results?.[answer.outcome] ?? [];
    const dice = value.notation && plain === "" && value.notation[1][leafOf(value.notation[0]).outcome];
    const causes = parts.flatMap((part) => part.causes ?? []);
    lines.push({ name: value.name, answer, text, plain, dice, start: parts[0].start, causes });
    parts.flatMap((part) => part.reads ?? []).forEach(visit);
  })(version.value);
  return lines;
};
