// Turns taps into entries, and keeps the tracker's page drawn and in step.
(() => {
  const { store, panels, Board } = Tracker;
  const POLL_MS = 3000;
  const UNDOABLE = 100;
  const LONGEST_TEXT = 300;
  const [root, dialog, status, undo] = ["", "-dialog", "-status", "-undo"].map((part) => document.getElementById(`tracker${part}`));
  let board;
  let asked; // the board when the question was opened: an answer is no reply to what arrived behind it
  let remark = "";

  // This page draws itself, so the site's own refresh must leave it alone.
  delete document.getElementById("page").dataset.poll;

  function draw() {
    const state = store.read();
    board = new Board(state);
    Idiomorph.morph(root, [...panels.page(board).children], { morphStyle: "innerHTML", ignoreActiveValue: document.activeElement.matches("input") });
    document.getElementById("tracker-scenario").textContent = board.game ? `: ${board.game.name}` : "";
    document.getElementById("tracker-bar").hidden = Boolean(board.closed) && !state.unsent.length && !store.trouble;
    document.getElementById("tracker-sign-in").hidden = store.trouble !== store.CAUSES.signedOut;
    undo.disabled = Boolean(board.closed) || !state.undoable.length;
    const { el } = Tracker.drawing;
    const lines = [
      el("span", {}, remark || state.undoable.at(-1)?.said),
      board.conflicts.length ? el("a.text-danger", { href: "#conflicts" }, "Your entries disagree") : el("span"),
      el(store.trouble ? "small.text-warning" : "small.faded", {}, syncWords(state.unsent.length)),
    ];
    Idiomorph.morph(status, lines, { morphStyle: "innerHTML" });
  }

  function syncWords(unsent) {
    if (!store.trouble) return unsent ? "Sending…" : "Everything is sent.";
    const entries = unsent === 1 ? "1 entry is" : `${unsent} entries are`;
    const kept = store.durable ? "kept on this phone" : "unsent, and this browser will not store them: keep the page open";
    return unsent ? `${store.trouble} ${entries} ${kept}.` : `${store.trouble} Carry on: entries wait on this phone.`;
  }

  function enter(words, changes, { seen = board.seen, undoable = true } = {}) {
    const said = [...words].slice(0, LONGEST_TEXT).join("");
    store.update((state) => {
      for (const { subject, drop, add } of changes) {
        const strikes = drop.flatMap(({ ids }) => ids);
        for (const value of add.length ? add : [null]) state.unsent.push({ id: store.newId(), phone: state.phone, subject, value, strikes, seen, said });
      }
      const done = changes.map(({ subject, drop, add }) => ({ subject, added: add, dropped: drop.map(({ value }) => value) }));
      if (undoable && done.length) state.undoable = [...state.undoable, { said, done }].slice(-UNDOABLE);
    });
    store.sync();
  }

  // One phone cannot bring a conflict back, so Undo goes no further back than this.
  function agree(words, change) {
    remark = words;
    store.update((state) => (state.undoable = []));
    enter(words, [change], { undoable: false });
  }

  const eventOf = (from, id) => from.events.find(({ ids }) => ids.includes(id));

  const actions = {
    turn: (by) => enter(`Turn ${board.turn + by}`, [board.setting("turn", board.turn + by)]),
    ask(key) {
      asked = board;
      dialog.replaceChildren(panels.question(asked, asked.fighters.get(key)));
      dialog.showModal();
    },
    close() {},
    fell(key, hand) {
      const { subject, models, name, side } = asked.fighters.get(key);
      const change = { subject, drop: models === 1 ? asked.about(subject) : [], add: [hand] };
      enter(`${models > 1 ? "One of " : ""}${name} (${side.name}) out, by ${asked.handName(hand)}`, [change], { seen: asked.seen });
    },
    revive(key, id) {
      const { subject, models, name } = asked.fighters.get(key);
      enter(`${models > 1 ? "One of " : ""}${name} is not out after all`, [{ subject, drop: [eventOf(asked, id)], add: [] }]);
    },
    score(key, who, points) {
      const tally = board.tally(key);
      const scorer = tally.scorers.find((each) => each.key === who);
      enter(`${tally.name}: ${scorer.title}, ${scorer.most === 1 ? (points ? "yes" : "no") : points}`, board.scoring(tally, scorer, points));
    },
    // The answer is entered anew. Were the others only struck out, two opposite settlements would leave nothing.
    settle(id, values) {
      const event = eventOf(board, id);
      const readings = event.claims.filter(({ value }) => values.includes(value)).map(({ reading }) => reading);
      agree(`${event.question} Settled: ${readings.join(" and ")}`, { subject: event.subject, drop: [event], add: values });
    },
    dismiss(id) {
      const { subject, said } = board.strays.find((each) => each.id === id);
      agree(`Removed: ${said}`, { subject, drop: [{ ids: [id] }], add: [] });
    },
    undo() {
      const { said, done } = store.read().undoable.at(-1);
      const changes = board.reversing(done);
      remark = changes ? `Undone: ${said}` : `Changed by somebody else since, so not undone: ${said}`;
      store.update((state) => state.undoable.pop());
      if (changes) enter(`As it was before “${said}”`, changes, { undoable: false });
    },
  };

  function act({ dataset }, ...more) {
    remark = "";
    dialog.close();
    actions[dataset.do](...JSON.parse(dataset.with ?? "[]"), ...more);
  }
  document.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button[data-do]");
    if (pressed) act(pressed);
    else if (target === dialog) dialog.close();
  });
  root.addEventListener("change", ({ target }) => target.reportValidity() && act(target, target.valueAsNumber));

  // With no network the sheet would not load, and on plain http there would be no way back here.
  document.getElementById("to-sheet")?.addEventListener("click", async (click) => {
    click.preventDefault();
    const { href } = click.currentTarget;
    await store.sync();
    if (store.trouble !== store.CAUSES.offline) return location.assign(href);
    remark = "The data sheet needs a connection.";
    draw();
  });

  // A page from the offline cache is older than what the phone has heard since.
  const [served, held] = [JSON.parse(document.getElementById("tracker-snapshot").textContent), store.read().snapshot];
  store.onChange = draw;
  store.accept(held && (held.revision > served.revision || held.seen > served.seen) ? held : served);

  const poll = () => document.hidden || store.sync();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", store.sync);
  store.sync();
  Tracker.keepForOffline(store.read().snapshot.over);
})();
