/* Joins a calculator's controls to its answer. The situation is kept in the address, so it can be sent to a friend. */
(() => {
  const { remember, embedded, lookup, showAnswer } = refgen;
  const { variants, versions } = embedded("calculator");
  const form = document.getElementById("controls");
  let keys, version, controls;

  const startOf = (control) => control.options.find(([index]) => index === control.start);
  const optionOf = (control) => control.options.find(([, key]) => key === keys.get(control.id)) ?? startOf(control);
  const byId = (id) => controls.find((control) => control.id === id);
  const inputsOf = (id) => [...form.elements].filter((element) => element.name === id);

  function useVersion() {
    const wanted = variants.map((control) => optionOf(control)[1]).join();
    const found = versions.find((one) => one.when.join() === wanted) ?? versions[0];
    if (found === version) return;
    const focused = document.activeElement;
    version = found;
    controls = [...variants, ...version.controls];
    form.replaceChildren(...refgen.controls.build(controls.filter((control) => !control.implied)));
    inputsOf(focused.name).find((input) => input.type !== "radio" || input.value === focused.value)?.focus();
  }

  function update() {
    useVersion();
    const chosen = new Map(controls.map((control) => [control.id, optionOf(control)[0]]));
    for (const input of form.querySelectorAll("[name]")) {
      if (input.matches("select")) input.value = chosen.get(input.name);
      else input.checked = Number(input.value) === chosen.get(input.name);
    }
    const lines = lookup(version, chosen), { needs, outcome } = lines[0].answer;
    const role = needs && byId(needs.split(".")[0]);
    const needed = needs && (role?.kind === "role" && !chosen.get(role.id) ? role : byId(needs));
    for (const field of form.querySelectorAll(".field")) field.classList.toggle("needed", Boolean(needed) && field.contains(inputsOf(needed.id)[0] ?? null));
    showAnswer(lines, version.charts[outcome], needed && (needed.kind === "stat" ? `${needed.name} (${needed.roleName})` : needed.name));
  }

  function changed() {
    update();
    const given = controls.filter((control) => optionOf(control) !== startOf(control));
    remember((address) => { address.hash = new URLSearchParams(given.map((control) => [control.id, optionOf(control)[1]])); });
  }

  form.addEventListener("change", ({ target }) => {
    const control = byId(target.name);
    if (!control) {
      refgen.controls.fillFrom(refgen.presets.units[target.value], target.dataset.role, controls, keys);
      return changed();
    }
    const index = target.type === "checkbox" && !target.checked ? control.options[0][0] : Number(target.value);
    keys.set(control.id, control.options.find((option) => option[0] === index)[1]);
    // A role that may be absent takes part as soon as anything is said of it, and leaves with all of that.
    if (control.kind === "role" && !index) controls.filter((one) => one.role === control.role).forEach((one) => keys.delete(one.id));
    else if (index && byId(control.role)) keys.set(control.role, "true");
    const picker = [...form.querySelectorAll("[data-role]")].find((one) => one.dataset.role === control.role);
    if (picker) picker.value = "";
    changed();
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    keys = new Map([...keys].filter(([id]) => variants.some((control) => control.id === id)));
    for (const picker of form.querySelectorAll("[data-role]")) picker.value = "";
    changed();
  });

  document.getElementById("result").addEventListener("click", () => form.querySelector(".needed :is(input, select)")?.focus());

  function restore() {
    keys = new Map(new URLSearchParams(location.hash.slice(1)));
    update();
  }
  addEventListener("hashchange", () => location.hash !== "#page" && restore());
  restore();
})();
