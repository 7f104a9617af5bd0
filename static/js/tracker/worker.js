// Serves one tracker page, and its files, from the copy that offline.js made. It stores nothing itself.
const PATIENCE_MS = 4000; // a hall's weak signal hangs more often than it fails

const copyOf = (request) => caches.match(request, { ignoreVary: true, ignoreSearch: true });

async function page(request) {
  const [asked, copy] = [fetch(request), await copyOf(request)];
  if (!copy) return asked;
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([asked.then((reply) => (reply.status >= 500 ? copy : reply)).catch(() => copy), waited]);
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.cache === "no-store") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  // Files' names change with their contents, so a copy is never stale. Only offline.js forbids redirects.
  else if (request.redirect !== "error") event.respondWith(copyOf(request).then((copy) => copy ?? fetch(request)));
});
