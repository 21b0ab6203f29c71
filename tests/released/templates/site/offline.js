/* The service worker: keeps a copy of the whole site, for a hall with no signal. FILES gives each file's digest. */
const HOME = self.registration.scope;
const STORE = `refgen ${HOME}`;
const PATIENCE = 2500;
const copyOf = (name) => `${HOME}${name}?${FILES[name]}`;

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const store = await caches.open(STORE);
  const kept = new Set((await store.keys()).map((request) => request.url));
  const waiting = Object.keys(FILES).filter((name) => !kept.has(copyOf(name)));
  const fetchAll = async () => {
    for (let name; (name = waiting.pop());) {
      const response = await fetch(copyOf(name), { cache: "no-cache", priority: "low" });
      // Some hosts redirect `x.html` to `x`, and a page cannot be answered with a response that was redirected.
      if (response.ok) await store.put(copyOf(name), new Response(response.body, response));
    }
  };
  await Promise.all(Array.from({ length: 4 }, fetchAll));
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  const store = await caches.open(STORE), wanted = new Set(Object.keys(FILES).map(copyOf));
  await Promise.all((await store.keys()).filter((request) => !wanted.has(request.url)).map((request) => store.delete(request)));
  await self.clients.claim();
})()));

// The network comes first, so that a corrected rule shows at once. After one failure the copy answers for a while.
let failedAt = 0;

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0], path = address.slice(HOME.length) || "index.html";
  const name = [path, `${path}.html`].find((one) => Object.hasOwn(FILES, one));
  if (event.request.method !== "GET" || !address.startsWith(HOME) || !name) return;
  event.respondWith((async () => {
    const copy = await (await caches.open(STORE)).match(copyOf(name));
    if (!copy) return fetch(event.request);
    if (Date.now() - failedAt < 30_000) return copy;
    const late = new Promise((done) => setTimeout(done, PATIENCE));
    const fresh = await Promise.race([fetch(event.request).catch(() => null), late]);
    if (fresh && fresh.status < 500) return fresh;
    failedAt = Date.now();
    return copy;
  })());
});
