// Keeps a copy of this page and its files, for worker.js to serve when there is no network.
Tracker.keepForOffline = async (over) => {
  const { key } = Tracker.store;
  const { icons, worker } = document.getElementById("tracker").dataset;
  const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
  const STAY = "Keep this page open: it works with no signal, but cannot reload. Your entries are kept either way.";

  function say(id, words) {
    Object.assign(document.getElementById(id), { textContent: words, hidden: false });
  }

  function forgetOldGames() {
    for (const old of Object.keys(localStorage).filter((each) => each.startsWith("tracker/"))) {
      const { at, unsent } = JSON.parse(localStorage.getItem(old));
      if (unsent.length || Date.now() - at < KEPT_MS) continue;
      localStorage.removeItem(old);
      window.caches?.delete(old);
    }
  }

  async function copy() {
    const fresh = { cache: "no-cache", redirect: "error" };
    const page = await fetch(location.pathname, fresh);
    // Somebody else may have signed in from another tab.
    if (!page.ok || !(await page.clone().text()).includes(`data-key="${key}"`)) return;
    await document.fonts.ready;
    const linked = [...document.querySelectorAll("script[src], link[href]")].map((each) => each.src || each.href);
    const fonts = performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.endsWith(".woff2"));
    const files = new Set([...linked, ...fonts, new URL(icons, location).href]);
    const cache = await caches.open(key);
    await cache.addAll([...files].map((url) => new Request(url, fresh)));
    await cache.put(location.pathname, page);
    for (const { url } of await cache.keys()) if (!files.has(url) && url !== page.url) await cache.delete(url);
  }

  if (Tracker.store.durable) forgetOldGames();
  if (!navigator.serviceWorker) {
    const cause = isSecureContext ? "This browser keeps no offline copy." : "This site is on plain http, where browsers keep no offline copy.";
    return over || say("tracker-no-copy", `${cause} ${STAY}`);
  }
  if (over) {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    return caches.delete(key);
  }
  try {
    await navigator.serviceWorker.register(worker, { scope: location.pathname });
    await navigator.serviceWorker.ready;
    await copy();
  } catch {
    // Out of reach or out of room. An earlier copy may still serve.
  }
  const kept = await caches.match(location.pathname, { cacheName: key, ignoreVary: true });
  if (kept) say("tracker-copy", "Ready for no signal: this page works offline, and can be reloaded offline too.");
  else say("tracker-no-copy", `No offline copy could be made. ${STAY}`);
};
