// This device's entries for one battle. Each stays in the browser's storage until the server says that it has it.
window.Tracker = {};
Tracker.store = (() => {
  const { key, sync: address } = document.currentScript.dataset;
  const PATIENCE_MS = 15000;
  const BATCH = 500;
  const CAUSES = {
    offline: "No connection.",
    signedOut: "You are signed out.",
    403: "The server could not tell that this came from you. Trying again; check that cookies are allowed.",
    404: "This battle cannot be found with the account that is signed in.",
    server: "The server has a problem. Trying again.",
  };

  // crypto.randomUUID is missing on plain http.
  const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

  let held = { phone: newId(), unsent: [], undoable: [], snapshot: null };
  let running = null;
  const store = { key, newId, CAUSES, trouble: "", durable: true, onChange() {} };

  // Read afresh each time, since another tab may have the same battle open.
  store.read = () => {
    try {
      if (store.durable) held = JSON.parse(localStorage.getItem(key)) ?? held;
    } catch {
      store.durable = false;
    }
    return held;
  };

  store.update = (change) => {
    change(store.read());
    try {
      localStorage.setItem(key, JSON.stringify({ ...held, at: Date.now() }));
      store.durable = true;
    } catch {
      store.durable = false;
    }
    store.onChange();
  };

  store.accept = (snapshot) =>
    store.update((state) => {
      const stored = new Set(snapshot.stored);
      state.unsent = state.unsent.filter(({ id }) => !stored.has(id));
      state.snapshot = snapshot;
    });

  async function ask(entries) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
    const post = { method: "POST", headers: { "Content-Type": "application/json", "X-CSRFToken": token }, body: JSON.stringify({ entries }) };
    const url = entries.length ? address : `${address}&seen=${store.read().snapshot?.revision}`;
    const reply = await fetch(url, { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS), ...(entries.length && post) });
    if (reply.type === "opaqueredirect") return CAUSES.signedOut;
    if (reply.status === 204) return "";
    if (reply.headers.get("Content-Type") !== "application/json") return CAUSES[reply.status] ?? CAUSES.server;
    const answer = await reply.json();
    if (reply.ok) store.accept(answer);
    return answer.problem ?? "";
  }

  async function exchange() {
    const send = () => ask(store.read().unsent.slice(0, BATCH));
    let trouble;
    do {
      trouble = await send();
      // A plain request renews a lost CSRF cookie, or shows that the session has gone with it.
      if (trouble === CAUSES[403]) trouble = (await ask([])) || (await send());
    } while (!trouble && store.read().unsent.length);
    return trouble;
  }

  // One exchange at a time. Resolves once everything has been sent, or could not be.
  store.sync = () =>
    (running ??= exchange()
      .catch(() => CAUSES.offline)
      .then((trouble) => {
        running = null;
        store.trouble = trouble;
        store.onChange();
      }));

  addEventListener("storage", (event) => event.key === key && store.onChange());
  return store;
})();
