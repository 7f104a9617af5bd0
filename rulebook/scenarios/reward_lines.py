"""WOT-5: a reward's effects as the plain lines that an organiser fills in, and back again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.postbattle import effects as fx
from rulebook.warbands.catalogue import Catalogue

GOLD, SHARDS, NOTE, NOTHING = "gold", "shards", "note", "nothing"
ITEM = "item:"  # before its key


@dataclass(frozen=True)
class RewardLine:
    what: str
    amount: int | str = 1
    words: str = ""  # the form that gold takes, an item's own name, or the note
    on: int | None = None  # in a table, the least total of its row; otherwise what a D6 must show


def lines_of(effects: fx.Effects) -> list[RewardLine]:
    """Without the effects that no line can say."""
    return [line for effect in effects if (line := _line(effect))]


def effects_of(lines: Sequence[RewardLine], before: fx.Effects, catalogue: Catalogue) -> fx.Effects:
    """An effect whose line is unchanged stays as it was, and so does one that no line can say."""
    known = {_line(effect): effect for effect in before}
    written = (known.get(line) or _by_chance(line, catalogue) for line in lines)
    return (*written, *(effect for effect in before if _line(effect) is None))


def table_of(dice: str, lines: Sequence[RewardLine]) -> fx.Table:
    """Lines with the same total share a row."""
    rows = {}
    for least in sorted({line.on or 0 for line in lines}):
        effects = tuple(_effect(line) for line in lines if (line.on or 0) == least and line.what != NOTHING)
        rows[least] = fx.Row(text="" if effects else "Nothing.", effects=effects)
    return fx.Table(dice=dice, question="Roll for the reward.", rows=rows)


def as_table(effects: fx.Effects) -> tuple[str, list[RewardLine]] | None:
    """The dice and the lines, if the effects are one table of which lines can say everything."""
    if len(effects) != 1 or not isinstance(table := effects[0], fx.Table):
        return None
    rows = sorted(table.rows.items())
    lines = [replace(line, on=least) for least, row in rows for line in lines_of(row.effects) or [RewardLine(NOTHING)]]
    return (table.dice, lines) if table_of(table.dice, lines) == table else None


def _line(effect: fx.Effect) -> RewardLine | None:
    match effect:
        case fx.Gold() if effect.amount != "as-rolled":
            return RewardLine(GOLD, effect.amount, effect.form)
        case fx.Shards():
            return RewardLine(SHARDS, effect.amount)
        case fx.Find(material="", worth=None, or_item=""):
            return RewardLine(ITEM + effect.item, effect.amount, effect.name)
        case fx.Refer():
            return RewardLine(NOTE, words=effect.text)
        case fx.Chance(effects=[inner]) if (line := _line(inner)) and line.on is None:
            return replace(line, on=effect.needs)
    return None


def _effect(line: RewardLine) -> fx.Effect:
    if line.what == GOLD:
        return fx.Gold(do="gold", amount=line.amount, form=line.words)
    if line.what == SHARDS:
        return fx.Shards(do="shards", amount=line.amount)
    if line.what == NOTE:
        return fx.Refer(do="refer", text=line.words)
    return fx.Find(do="find", item=line.what.removeprefix(ITEM), amount=line.amount, name=line.words)


def _by_chance(line: RewardLine, catalogue: Catalogue) -> fx.Effect:
    if line.on is None:
        return _effect(line)
    if line.what.startswith(ITEM):
        of = line.words or catalogue.items[line.what.removeprefix(ITEM)].noun
    else:
        of = {GOLD: line.words or "gold", SHARDS: "wyrdstone", NOTE: "a further reward"}[line.what]
    return fx.Chance(do="chance", needs=line.on, of=fx.literal(of), effects=(_effect(line),))
