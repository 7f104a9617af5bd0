"""What a player can do at the trading post. A deal gives back its line of the log, unless dice are to decide it."""

from rulebook.postbattle.carriers import MAP
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.trading import buying, gear, searching, studying
from rulebook.trading.wares import noun_of, on_sale, ware
from scenarios.trading.counter import Counter
from territories.defence.forge import rarity_bonus, with_forges


def buy(counter: Counter, item: str, price: int, pieces: int = 1, warrior: int | None = None) -> str:
    """`price` is that of one piece for the stash, or of all that the warrior needs."""
    stall = counter.stall
    if warrior is None:
        value, gold = buying.buy_for_stash(stall, item, pieces)
        agreed, whom = price * pieces, "the stash"
    else:
        value, gold = buying.buy_for(stall, item, warrior)
        agreed, whom, pieces = price, value.warrior(warrior).name, value.warrior(warrior).models
    goods = _goods(buying.common(stall, item).noun, pieces)
    counter.settle(value, -gold, agreed, f"Bought {goods} for {whom}", "TRADE-1")
    return counter.tell(f"{counter.roster} bought {goods} for {whom}: {gold} gc.", "TRADE-1")


def buy_find(counter: Counter, source: str, price: int) -> str:
    stall = counter.stall
    find = buying.find_from(stall.roster, source)
    value, gold = buying.buy_find(stall, source)
    noun, bought = ware(stall.roster, stall.rules, find.key, find.material, find.pieces).noun, value.stash[-1]
    counter.settle(value, -gold, price, f"Bought the {noun}", "TRADE-2")
    counter.op.record.result = counter.url("piece", bought.number)
    if bought.key == MAP:
        _start_reading(counter, bought.number)
    return counter.tell(f"{counter.roster} bought the {noun}: {gold} gc.", "TRADE-2")


def sell(counter: Counter, piece: int, name: str, price: int, pieces: int = 1) -> str:
    """`price` is that of one piece."""
    goods = _goods(noun_of(counter.held(piece, name).item, counter.stall.rules.catalogue), pieces)
    value, gold = gear.sell(counter.stall, piece, pieces)
    counter.settle(value, gold, price * pieces, f"Sold {goods}", "TRADE-3")
    counter.op.record.result = counter.url("gear")
    return counter.tell(f"{counter.roster} sold {goods}: {gold} gc.", "TRADE-3")


def move(counter: Counter, piece: int, name: str, warrior: int | None = None) -> str:
    held = counter.held(piece, name)
    counter.keep(value := gear.move(counter.stall, piece, warrior))
    taker = None if warrior is None else value.warrior(warrior)
    goods = _goods(noun_of(held.item, counter.stall.rules.catalogue), taker.models if taker else held.pieces)
    source, target = (each.name if each else "the stash" for each in (held.holder, taker))
    counter.op.record.result = counter.url("gear")
    return counter.tell(f"{counter.roster} moved {goods} from {source} to {target}.", "TRADE-4")


def search(counter: Counter, item: str, warrior: int, material: str = "", pieces: int = 1) -> None:
    stall = counter.stall
    wanted, hero = on_sale(stall.roster, stall.rules, item, material, pieces), stall.roster.warrior(warrior)
    prospects = searching.search_by(stall, hero, wanted, rarity_bonus(counter.roster.player))
    counter.op.rely_on(*with_forges(counter.roster.player)[:1])
    value, step = searching.begin_search(stall.roster, prospects)
    counter.keep(value)
    counter.roll("search", f"{hero.name} goes searching", step)


def ask_price(counter: Counter, item: str) -> None:
    wanted = on_sale(counter.stall.roster, counter.stall.rules, item)
    if wanted.rarity is not None:
        raise Refusal(f"{wanted.name} is Rare {wanted.rarity}. Its price is rolled once it is found.", "TRADE-2")
    if not wanted.dice:
        raise Refusal(f"The price of {wanted.noun} is settled: {wanted.asking}.", "TRADE-1")
    counter.roll("price", f"The price of {wanted.noun}", Step("quote", item, {"item": item}))


def haggle_over_find(counter: Counter, source: str) -> None:
    value, step = searching.begin_haggling(counter.stall, buying.find_from(counter.stall.roster, source).source)
    counter.keep(value)
    counter.roll("haggle", "Haggling", step)


def haggle(counter: Counter, item: str) -> None:
    value, step = searching.begin_haggling(counter.stall, searching.HAGGLE, buying.common(counter.stall, item))
    counter.keep(value)
    counter.roll("haggle", "Haggling", step)


def study(counter: Counter, piece: int, name: str, warrior: int) -> None:
    step = studying.begin_study(counter.stall, counter.held(piece, name).item.number, warrior)
    counter.roll_afresh("tome", f"{counter.stall.roster.warrior(warrior).name} studies a tome of magic", step)


def read_map(counter: Counter, piece: int, name: str) -> None:
    held = counter.held(piece, name)
    if problem := gear.parting_problem(counter.stall, held):
        raise Refusal(problem, "TRADE-5")
    if held.item.key != MAP:
        raise Refusal(f"{held.item.name} is not a map that has yet to be read.", "TRADE-5")
    _start_reading(counter, piece)


def _start_reading(counter: Counter, piece: int) -> None:
    counter.roll_afresh("map", "Reading a Mordheim map", Step("read-map", "map", {"item": piece}))


def _goods(noun: str, pieces: int) -> str:
    return f"the {noun}" if pieces == 1 else f"{pieces} × {noun}"
