"""TRADE-2: who may search for a rare item, with what chance, and who may haggle."""

from dataclasses import dataclass, replace
from itertools import product

from rulebook.dice import Dice
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.steps import Step
from rulebook.trading.figures import Modifier
from rulebook.trading.gear import Stall
from rulebook.trading.wares import Ware

HAGGLE = "haggle"
_NO_BATTLE = "The warband has yet to fight. Traders deal in rare goods, and haggle, only after a battle."


@dataclass(frozen=True)
class Search:
    """One hero's prospects of finding one ware."""

    hero: Warrior
    ware: Ware
    modifiers: tuple[Modifier, ...]
    problem: str
    dice: str

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    @property
    def needs(self) -> int:
        """On the dice."""
        return (self.ware.rarity or 0) - self.bonus

    @property
    def chance(self) -> int:
        """Per cent."""
        dice = Dice.parse(self.dice)
        totals = [dice.showing(faces).total for faces in product(range(1, dice.sides + 1), repeat=dice.count)]
        return round(100 * sum(total >= self.needs for total in totals) / len(totals))


def search_by(stall: Stall, hero: Warrior, wanted: Ware, forge: int = 0) -> Search:
    """`forge` is the bonus of ENH-8, which depends on the map."""
    catalogue = stall.rules.catalogue
    warband_list, qualities = (
        catalogue.warband_list(stall.roster.list_key),
        catalogue.qualities(stall.roster.list_key, hero),
    )
    modifiers = [
        *(modifier for key, modifier in stall.rules.trading.search_bonuses.items() if key in qualities),
        Modifier(name=warband_list.name, amount=warband_list.rarity_bonus),
        Modifier(name="Forge", amount=forge),
    ]
    problem = wanted.problem or search_problem(stall, hero)
    if wanted.rarity is None:
        problem = f"{wanted.name} is Common, so nobody need search for it."
    counting = tuple(modifier for modifier in modifiers if modifier.amount)
    return Search(hero, wanted, counting, problem, stall.rules.trading.search_dice)


def search_problem(stall: Stall, hero: Warrior) -> str:
    if not stall.roster.market.after:
        return _NO_BATTLE
    if hero.kind != "hero":
        return f"Only heroes search, and {hero.name} is not one."
    if problem := stall.absence(hero):
        return problem
    if hero.number not in stall.roster.market.searchers:
        return f"{hero.name} has no search left until after the next battle."
    return ""


def searchers(stall: Stall) -> list[Warrior]:
    return [hero for hero in stall.roster.heroes if not search_problem(stall, hero)]


def begin_search(roster: Roster, search: Search) -> tuple[Roster, Step]:
    """The search is spent before the dice are rolled, so it cannot be given up and tried again."""
    if search.problem:
        raise Refusal(search.problem, "TRADE-2")
    hero, wanted = search.hero.number, search.ware
    market = replace(roster.market, searchers=tuple(each for each in roster.market.searchers if each != hero))
    args = {"hero": hero, "item": wanted.key, "material": wanted.material, "pieces": wanted.pieces}
    return replace(roster, market=market), Step("search", f"warrior-{hero}", args | {"bonus": search.bonus})


def haggler(stall: Stall) -> Warrior | None:
    """Who can still haggle in this market."""
    roster = stall.roster
    if not roster.market.after or roster.market.haggled:
        return None
    return next(
        (each for each in stall.at_hand if HAGGLE in stall.rules.catalogue.qualities(roster.list_key, each)), None
    )


def begin_haggling(stall: Stall, source: str, over: Ware | None = None) -> tuple[Roster, Step]:
    """Over the find from that source, or over one piece of a common ware, which is then put by."""
    market = stall.roster.market
    if not market.after:
        raise Refusal(_NO_BATTLE, "TRADE-2")
    if market.haggled:
        raise Refusal("The warband has haggled already. It can again after its next battle.", "TRADE-2")
    if (hero := haggler(stall)) is None:
        raise Refusal("No hero at hand has the Haggle skill.", "TRADE-2")
    market = replace(market, haggled=True, finds=(*market.finds, over.put_by(source)) if over else market.finds)
    return replace(stall.roster, market=market), Step(HAGGLE, HAGGLE, {"hero": hero.number, "source": source})
