// The game as this phone knows it: what the server last merged, with the unsent entries laid over it.
Tracker.Board = class {
  constructor({ snapshot, unsent }) {
    const struck = new Set(unsent.flatMap(({ strikes }) => strikes));
    const own = unsent.filter(({ value }) => value !== null).map(({ id, subject, value }) => ({ subject, claims: [{ value, ids: [id] }] }));
    this.game = snapshot.game;
    this.seen = snapshot.seen;
    this.closed = snapshot.closed;
    this.strays = snapshot.strays.filter(({ id }) => !struck.has(id));
    this.events = [...snapshot.events, ...own]
      .map((event) => ({ ...event, claims: event.claims.filter(({ ids }) => ids.some((id) => !struck.has(id))) }))
      .filter(({ claims }) => claims.length)
      .map((event) => ({ ...event, value: event.claims[0].value, ids: event.claims.flatMap(({ ids }) => ids) }));
    this.fighters = new Map(this.game?.sides.flatMap((side) => side.fighters.map((each) => [each.key, { ...each, side }])));
  }

  static sum = (items, worth) => items.reduce((total, item) => total + worth(item), 0);

  about = (subject) => this.events.filter((event) => event.subject === subject);
  value = (subject) => this.about(subject).at(-1)?.value;
  fallen = (fighter) => this.about(fighter.subject).slice(0, fighter.models);
  standing = (fighter) => fighter.models - this.fallen(fighter).length;
  handName = (value) => this.fighters.get(value)?.name ?? "nobody";
  tally = (key) => this.game.tallies.find((each) => each.key === key);

  get turn() {
    return Number(this.value("turn") ?? 1);
  }

  get conflicts() {
    return this.events.filter(({ claims }) => claims.length > 1);
  }

  placed = (tally) => tally.places.map(this.value).filter(Boolean);
  unplaced = (scorer) => Number(this.value(scorer.subject) ?? 0);
  points = (tally, scorer) => Math.max(scorer.least, this.unplaced(scorer) + this.placed(tally).filter((key) => key === scorer.key).length);

  total(tally, side) {
    const scorers = tally.scorers.filter((scorer) => !side || scorer.side === side);
    return Tracker.Board.sum(scorers, (scorer) => this.points(tally, scorer)) + (side ? 0 : tally.given);
  }

  tooFallen = (tally, scorer) => tally.perWarrior && tally.mustStand && !this.standing(this.fighters.get(scorer.key));

  // How many more points he could be given.
  room(tally, scorer) {
    if (this.tooFallen(tally, scorer)) return 0;
    return Math.min(
      scorer.most - this.points(tally, scorer),
      tally.most - this.total(tally, scorer.side),
      (tally.mostInAll ?? Infinity) - this.total(tally),
      scorer.subject ? Infinity : tally.places.length - this.placed(tally).length,
    );
  }

  // The server gives every figure here, so that only the adding up is done without it.
  rout(side) {
    const { sum } = Tracker.Board;
    const fled = sum(this.game.tallies.filter((tally) => tally.countsForRout), (tally) => this.total(tally, side.number));
    const losses = side.lossesAtStart + fled + sum(side.fighters, (fighter) => fighter.weight * this.fallen(fighter).length);
    const gated = this.game.tallies.filter(({ key }) => side.gate?.tallies.includes(key));
    const held = Boolean(side.gate) && sum(gated, (tally) => this.total(tally)) < side.gate.count;
    const able = side.fighters.filter((fighter) => fighter.leadership && this.standing(fighter));
    const tester = able.find(({ leader }) => leader) ?? able.sort((one, other) => other.leadership - one.leadership)[0];
    return { losses, held, tester, due: side.testsAt !== null && losses >= side.testsAt && !held };
  }

  // A change is a subject, the events to strike out of it, and the values to enter.
  setting = (subject, value) => ({ subject, drop: this.about(subject), add: value === undefined ? [] : [String(value)] });

  // A point takes the next free place. Taking one back moves the later places up.
  scoring(tally, scorer, points) {
    const placed = this.placed(tally);
    let more = points - this.points(tally, scorer);
    const his = (list) => list.filter((key) => key === scorer.key).length;
    for (; more > 0 && placed.length < tally.places.length; more--) placed.push(scorer.key);
    while (his(placed) > points) placed.splice(placed.lastIndexOf(scorer.key), 1);
    const wanted = tally.places.map((subject, index) => [subject, placed[index]]).filter(([subject, key]) => this.value(subject) !== key);
    if (scorer.subject && points - his(placed) !== this.unplaced(scorer)) wanted.push([scorer.subject, points - his(placed)]);
    return wanted.map(([subject, value]) => this.setting(subject, value));
  }

  // The changes that reverse these, or null if somebody has changed the same thing since.
  reversing(done) {
    const changes = done.map(({ subject, added, dropped }) => {
      const left = this.about(subject);
      const drop = added.map((value) => {
        const index = left.findLastIndex((event) => event.value === value);
        return index >= 0 && left.splice(index, 1)[0];
      });
      const room = [...this.fighters.values()].find((fighter) => fighter.subject === subject)?.models ?? 1;
      return drop.every(Boolean) && left.length + dropped.length <= room && { subject, drop, add: dropped };
    });
    return changes.every(Boolean) ? changes : null;
  }
};
