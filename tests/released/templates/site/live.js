/* Added by `refgen serve` to each page that it sends: reloads after a build, and shows errors over the last good page. */
(() => {
  "use strict";
  const first = JSON.parse(document.getElementById("refgen-live").textContent);
  const style = document.createElement("style");
  style.textContent = `
    #refgen-errors { all: initial; position: fixed; z-index: 99; inset: 8px 8px auto; max-width: 52rem; max-height: 70vh; margin: auto; overflow: auto; box-sizing: border-box;
      padding: 12px 16px; border-top: 4px solid #ff6f61; border-radius: 10px; background: #1c1517; color: #f4eeee; box-shadow: 0 8px 40px #0008; font: 15px/1.45 system-ui, sans-serif }
    #refgen-errors * { all: revert; overflow-wrap: anywhere }
    #refgen-errors summary { cursor: pointer; font-weight: 700 }
    #refgen-errors div { margin-top: 12px; padding-top: 10px; border-top: 1px solid #4a3d40 }
    #refgen-errors p { margin: 4px 0 }
    #refgen-errors b { color: #ffa69c }
    #refgen-errors i { color: #9be3b5; font-style: normal }
    #refgen-errors pre { margin: 6px 0; padding: 8px; border-radius: 6px; background: #000; white-space: pre-wrap }
    #refgen-errors mark { background: #ff6f61; color: #000 }
    @media print { #refgen-errors { display: none } }`;
  document.head.append(style);

  function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children.filter(Boolean));
    return element;
  }

  let showing = "[]";
  function show({ errors, count }) {
    if (showing === (showing = JSON.stringify(errors))) return;
    document.getElementById("refgen-errors")?.remove();
    if (!count) return;
    const items = errors.map(({ place, code, message, line, hints }) => make("div",
      make("p", make("b", place && `${place}: `, `error[${code}]`)),
      make("p", message),
      line?.join("").trim() && make("pre", line[0], make("mark", line[1]), line[2]),
      ...hints.map((hint) => make("p", make("i", "hint: "), hint))));
    const title = `${count} ${count === 1 ? "error" : "errors"}. Save a correction and this page will follow.`;
    const details = Object.assign(make("details", make("summary", title), ...items), { open: true });
    const box = Object.assign(make("div", details), { id: "refgen-errors", lang: "en" });
    box.setAttribute("role", "alert");
    document.body.append(box);
  }

  // A browser keeps only six connections to one server, so a hidden tab gives up its own.
  let events = null;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(first.events);
    events.onmessage = ({ data }) => {
      const now = JSON.parse(data);
      if (now.version !== first.version) location.reload();
      else if (!first.own || now.count) show(now);
    };
  }
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => events?.close());
  addEventListener("pageshow", listen);
  show(first);

  // The server makes a document's PDF when it is asked for.
  for (const link of document.querySelectorAll('a[data-format="html"]')) {
    const pdf = link.cloneNode(true);
    pdf.href = link.href.replace(/\.html$/, ".pdf");
    pdf.dataset.format = "pdf";
    pdf.lastChild.textContent = "PDF";
    link.before(pdf);
  }
})();
