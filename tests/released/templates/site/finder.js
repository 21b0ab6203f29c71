/* The search box and its results. The index and the matching load when first needed, from search.js. */
(() => {
  const { root, make, load, remember, fill, words } = refgen;
  const [input, panel, status, results, page] = ["query", "search", "search-status", "results", "page"].map((id) => document.getElementById(id));
  const BATCH = 40;
  let scrolled = 0;
  if (!input) return;

  const marked = (pieces) => pieces.map((text, n) => (n % 2 ? make("mark", {}, text) : text));

  function list(hits, from) {
    for (const hit of hits.slice(from, from + BATCH)) {
      const { name, alias, excerpt } = hit.shown();
      results.append(make("li", {}, make("a", { href: root + hit.address },
        make("b", {}, marked(name)), " ", make("small", {}, alias && [marked(alias), " · "], hit.context), " ",
        excerpt.join("") ? make("p", {}, marked(excerpt)) : null)));
    }
    if (hits.length > from + BATCH) {
      const more = results.appendChild(make("li", {}, make("button", { type: "button" }, words.site_show_more)));
      more.firstChild.onclick = () => {
        more.remove();
        list(hits, from + BATCH);
        results.children[from + BATCH].firstChild.focus();
      };
    }
  }

  async function update() {
    if (input.value.trim()) await load("search");
    const query = input.value.trim(), wasOpen = !panel.hidden, hits = query ? refgen.search(query) : [];
    if (!wasOpen) scrolled = scrollY;
    results.replaceChildren();
    list(hits, 0);
    [panel.hidden, page.hidden] = [!query, Boolean(query)];
    status.textContent = !query ? "" : hits.length ? fill(words.site_found, { count: hits.length }) : words.site_nothing;
    remember((address) => { address.search = query ? new URLSearchParams({ q: query }) : ""; });
    if (query || wasOpen) scrollTo(0, query ? 0 : scrolled);
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", () => load("search"), { once: true });
  input.form.addEventListener("submit", (event) => {
    if (input.value.trim() && input.form.action !== location.href.split(/[?#]/)[0]) return;
    event.preventDefault();
    update().then(() => results.querySelector("a")?.focus());
  });
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = [input, ...results.querySelectorAll("a, button")], at = stops.indexOf(event.target);
    if (event.key === "/" && !event.target.closest("input, select, textarea")) input.select(), input.focus();
    else if (event.key === "ArrowDown" && at >= 0) stops[at + 1]?.focus();
    else if (event.key === "ArrowUp" && at > 0) stops[at - 1].focus();
    else if (event.key === "Escape" && at >= 0) (input.value = ""), input.focus(), update();
    else return;
    event.preventDefault();
  });

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  if (input.value) update();
})();
