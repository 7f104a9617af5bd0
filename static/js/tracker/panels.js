// The tracker's panels and its one question, drawn from a Board.
Tracker.panels = (() => {
  const { el, icon, arms, warning, figure, doing, button } = Tracker.drawing;
  const MOST_TAPPED = 30; // a count that can go higher is typed

  function turn(board) {
    const { turns, lastTurn, ending } = board.game;
    const step = (by) => ({ disabled: Boolean(board.closed) || board.turn + by < 1 || board.turn + by > lastTurn });
    return el("section.panel", { id: "turn", "aria-label": "Turn" },
      el("div.tracker-turn", {},
        button("btn", ["turn", -1], { ...step(-1), "aria-label": "Previous turn" }, "−"),
        el("h2", { "aria-live": "polite" }, `Turn ${board.turn}`, turns && el("small.faded", {}, ` of ${turns}`)),
        button("btn", ["turn", 1], step(1), "Next turn")),
      board.turn === turns && el("p.tracker-last", {}, el("b", {}, "This is the last turn. "), ending));
  }

  function conflict(board, event) {
    const { ids, subject, claims } = event;
    const choice = (values, ...words) => button("tracker-tile", ["settle", ids[0], values], { disabled: Boolean(board.closed) }, words);
    const bothFit = board.about(subject).length + claims.length - 1 <= event.room;
    return el("div.tracker-conflict", { id: `conflict-${ids[0]}`, role: "group", "aria-label": event.question },
      el("p", {}, el("b", {}, event.question)),
      el("div.tracker-tiles", {},
        claims.map((claim) => choice([claim.value], el("b", {}, claim.reading), el("small", {}, `according to ${claim.authors}`))),
        bothFit && choice(claims.map(({ value }) => value), el("b", {}, claims.length > 2 ? "All of them" : "Both"), el("small", {}, "They felled one each"))));
  }

  const conflicts = (board) =>
    board.conflicts.length &&
    el("section.panel.call", { id: "conflicts" },
      el("h2", {}, icon("warning"), " Your entries disagree"),
      el("p.faded", {}, "Agree on what happened. Either side can settle it."),
      board.conflicts.map((event) => conflict(board, event)));

  function rout(board, side) {
    const { losses, held, tester, due } = board.rout(side);
    const [count, never] = [`${figure(losses)} lost`, side.testsAt === null];
    const against = tester ? ` Leadership ${tester.leadership}, from ${tester.name}, unless stunned.` : "";
    const words = due
      ? [icon("flag"), el("b", {}, " Rout test due"), ` at the start of each of its turns: ${count}.${against}`]
      : [never ? `${count}. It takes no rout tests.` : `${count}. Rout tests start at ${figure(side.testsAt)}.`, held && !never && ` ${side.gate.text}`];
    return el(`p.tracker-rout${due ? ".due" : ""}`, { id: `rout-${side.number}`, "aria-live": "polite" }, words);
  }

  function fighter(board, each) {
    const fallen = board.fallen(each);
    const by = `by ${[...new Set(fallen.map(({ value }) => board.handName(value)))].join(", ")}`;
    const pips = Array.from({ length: each.models }, (_, index) => (index < fallen.length ? icon("skull") : el("i")));
    const state = each.models > 1 ? `${fallen.length} of ${each.models} out` : "Out";
    const look = fallen.length === each.models ? ".out" : fallen.length ? ".hurt" : "";
    return button(`tracker-tile${look}`, ["ask", each.key], { id: `fighter-${each.key}`, disabled: Boolean(board.closed) },
      el("b", {}, each.name),
      el("small", {}, fallen.length ? `${state}, ${by}` : each.unit),
      el("span.tracker-pips", { "aria-hidden": "true" }, (each.models > 1 || fallen.length) && pips));
  }

  function scorer(board, tally, each) {
    const [points, room] = [board.points(tally, each), board.room(tally, each)];
    const [id, label] = [`score-${tally.key}-${each.key}`, `${tally.name}: ${each.title}`];
    const to = (count, allowed, attributes, ...words) =>
      button("btn", ["score", tally.key, each.key, count], { disabled: Boolean(board.closed) || !allowed, ...attributes }, words);
    let control;
    if (each.most === 1 && !each.least) {
      control = to(points ? 0 : 1, points || room > 0, { "aria-label": label, "aria-pressed": String(points > 0) }, points ? [icon("tick"), "Yes"] : "No");
    } else if (each.most > MOST_TAPPED && !tally.places.length && !tally.perWarrior) {
      const limits = { min: each.least, max: points + Math.max(room, 0), disabled: Boolean(board.closed) };
      control = el("input.form-control", { id: `${id}-typed`, type: "number", inputmode: "numeric", required: true, value: points, "aria-label": label, ...limits, ...doing(["score", tally.key, each.key]) });
    } else {
      control = [
        to(points - 1, points > each.least, { "aria-label": `${label}, one fewer` }, "−"),
        el("output", { "aria-label": label }, String(points)),
        to(points + 1, room > 0, { "aria-label": `${label}, one more` }, "+"),
      ];
    }
    const side = board.game.sides.find(({ number }) => number === each.side);
    const fell = board.tooFallen(tally, each) && el(points ? "small.text-warning" : "small.faded", {}, points ? "Out of action, so cannot have any" : "Out of action");
    return el("li", { id }, arms(side), el("span.grow", {}, each.name, fell), control);
  }

  function tally(board, each) {
    const titles = board.placed(each).map((key) => each.scorers.find((one) => one.key === key)?.title);
    const over = each.mostInAll !== null && board.total(each) > each.mostInAll;
    const body = [
      each.places.length > 1 && el("p.faded", {}, `Tap them in order: the first ${each.places.length} are placed.`),
      each.places.length > 1 && titles.length && el("ol", {}, titles.map((title) => el("li", {}, title))),
      el("ul.rows", {}, each.scorers.map((one) => scorer(board, each, one))),
    ];
    const vacant = titles.length < each.places.length && each.scorers.some(board.unplaced);
    const problem = [
      over && warning(`These add up to ${board.total(each)}, and the game has at most ${each.mostInAll}.`),
      vacant && warning(`Place ${titles.length + 1} is empty. Take a point from whoever came next, and give it again.`),
    ];
    const id = `tally-${each.key}`;
    if (!each.perWarrior) return el("section.panel.tracker-tally", { id }, el("h2.h3", {}, each.name), problem, body);
    const scored = each.scorers.map((one) => [one.name, board.points(each, one)]).filter(([, points]) => points);
    const gist = scored.map(([name, points]) => (points > 1 ? `${name} ×${points}` : name)).join(", ") || "Nobody yet";
    return el("details.panel.tracker-tally", { id }, el("summary", {}, el("h2.h3", {}, each.name), el("small.faded", {}, gist), problem), body);
  }

  const side = (board, each) =>
    el(`section.panel.tracker-side.colour-${each.colour}`, { id: `side-${each.number}`, "aria-label": each.name },
      el("h2", {}, arms(each), ` ${each.name}`),
      rout(board, each),
      el("div.tracker-tiles", {}, each.fighters.map((one) => fighter(board, one))));

  const strays = (board) =>
    board.strays.length &&
    el("section.panel", { id: "strays" },
      el("h2.h3", {}, "Entries that no longer fit"),
      el("p.faded", {}, "The sides or the scenario have changed since these were made. They are kept, but not counted."),
      el("ul.rows", {}, board.strays.map(({ id, said, author }) =>
        el("li", { id: `stray-${id}` },
          el("span.grow", {}, said, el("small.faded.d-block", {}, `Entered by ${author}`)),
          !board.closed && button("btn", ["dismiss", id], { "aria-label": `Remove: ${said}` }, "Remove")))));

  const page = (board) =>
    el("div", {},
      board.closed && el("p.alert", { id: "closed" }, board.closed),
      conflicts(board),
      board.game && [
        turn(board),
        !board.closed && el("p.faded.mb-2", { id: "hint" }, "Tap a warrior who goes out of action."),
        el("div.tracker-abreast", { id: "sides" }, board.game.sides.map((each) => side(board, each))),
        el("div.tracker-abreast", { id: "tallies" }, board.game.tallies.filter(({ scorers }) => scorers.length).map((each) => tally(board, each))),
      ],
      strays(board));

  // Those who have fallen are offered too, last: an entry may be made some time after the blow.
  function question(board, victim) {
    const fallen = board.fallen(victim);
    const open = victim.models === 1 || board.standing(victim) > 0;
    const hand = (key, name, note) => button("tracker-tile", ["fell", victim.key, key], {}, el("b", {}, name), el("small", {}, note));
    const hands = (enemy) => {
      const [up, down] = [true, false].map((wanted) => enemy.fighters.filter((each) => board.standing(each) > 0 === wanted));
      return el("div.tracker-tiles", {}, up.map((each) => hand(each.key, each.name, each.unit)), down.map((each) => hand(each.key, each.name, "Out of action")));
    };
    const whom = `${victim.models > 1 ? "one of " : ""}${victim.name}`;
    return el("div", {},
      el("div.heading", {},
        el("h2.grow", { id: "tracker-question" }, open ? `Who put ${whom} out of action?` : `${victim.name}: all out of action`),
        button("btn", ["close"], {}, "Cancel")),
      fallen.length && el("ul.rows", {}, fallen.map(({ value, ids }) =>
        el("li", {}, icon("skull"), el("span.grow", {}, `Out, by ${board.handName(value)}`), button("btn", ["revive", victim.key, ids[0]], {}, "Take back")))),
      open && [
        board.game.sides.filter(({ number }) => number !== victim.side.number).map((enemy) => [el("h3", {}, arms(enemy), ` ${enemy.name}`), hands(enemy)]),
        el("div.d-grid.mt-3", {}, hand("nobody", "Nobody", "A fall, a friend's shot or another mishap")),
      ]);
  }

  return { page, question };
})();
