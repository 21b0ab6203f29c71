/* A calculator's controls. An option is its index in the tables, its key in the address, and its label. */
refgen.controls = (() => {
  const { make } = refgen;
  const words = refgen.embedded("calculator-words");

  function field(control) {
    const { id, options, start } = control;
    const name = control.kind === "role" ? words.site_present : control.name + (control.changed ? " ◆" : "");
    const choice = (type, value, label) => make("label", { class: "choice" }, make("input", { type, name: id, value }), make("span", {}, label));
    if (options.length === 2 && options[1][1] === "true") return choice("checkbox", options[1][0], name);
    // Until a fact with no default is chosen, none of its options is.
    const offered = options.filter(([, , label]) => label);
    const letters = offered.reduce((sum, [, , label]) => sum + label.length + 3, 0);
    if (offered.length <= 7 && letters <= (control.kind === "rule" ? 24 : 110)) {
      return make("fieldset", { class: "field" }, make("legend", {}, name), offered.map(([index, , label]) => choice("radio", index, label)));
    }
    const select = make("select", { name: id }, options.map(([index, , label]) => make("option", { value: index, selected: index === start }, label || "–")));
    return make("label", { class: offered.some(([, , label]) => label.length > 14) ? "field whole" : "field" }, make("span", {}, name), select);
  }

  function unitPicker(role) {
    const groups = new Map();
    refgen.presets.units.forEach(([name, group], n) => {
      if (!groups.has(group)) groups.set(group, []);
      groups.get(group).push(make("option", { value: n }, name));
    });
    const options = [...groups].map(([label, own]) => (label ? make("optgroup", { label }, own) : own));
    const select = make("select", { "data-role": role }, make("option", { value: "" }, "–"), options);
    return make("label", { class: "field whole" }, make("span", {}, words.site_fill_from), select);
  }

  /** One box for the facts and one for each role. In each, lists come before switches. */
  function build(controls) {
    const roles = [...new Set(controls.map((control) => control.role))];
    return roles.map((role) => {
      const own = controls.filter((control) => control.role === role);
      const present = own.filter((control) => control.kind === "role").map(field);
      const fields = own.filter((control) => control.kind !== "role").map(field);
      const picker = role && fields.length && refgen.presets && !refgen.presets.carried.includes(role) ? unitPicker(role) : null;
      const [lists, switches] = [false, true].map((wanted) => fields.filter((one) => one.matches(".choice") === wanted));
      return make("fieldset", {}, make("legend", {}, own[0].roleName ?? words.site_situation),
        make("div", { class: "fields" }, present, picker, lists, lists.length && switches.length ? make("span", { class: "break" }) : null, switches));
    });
  }

  /** Changes `keys` to those of a unit in `role`. In the first role it also brings its mount or weapon. */
  function fillFrom(unit, role, controls, keys) {
    const { first, carried, held } = refgen.presets;
    const [, , loadout, stats] = unit ?? [, , , {}];
    const roleAs = (own) => (own === first ? role : role === first ? own : null);
    const byId = new Map(controls.map((control) => [control.id, control]));
    const set = (id, wanted) => {
      const option = byId.get(id)?.options.find(([, key]) => wanted.includes(key));
      if (option) keys.set(id, option[1]);
    };
    for (const control of controls) {
      if (control.role === role || (role === first && carried.includes(control.role))) keys.delete(control.id);
    }
    for (const [own, typed] of Object.entries(stats)) {
      set(roleAs(own), ["true"]);
      for (const [stat, ways] of Object.entries(typed)) set(`${roleAs(own)}.${stat}`, ways);
    }
    for (const [own, rule, argument, sources] of held[loadout] ?? []) {
      const offered = sources.some((source) => byId.has(source.replace(/^[^:]+/, roleAs)));
      if (!offered) set(`${roleAs(own)}:${rule}`, [argument]);
    }
  }

  return { words, build, fillFrom };
})();
