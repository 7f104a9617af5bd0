"""POST-10: paying those who want paying after a battle, and coming down to the warband's maximum."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath
from rulebook.recruiting.hired_swords import races_of, take_on, taking_problem, upkeep
from rulebook.recruiting.hiring import LEADER_FOR_HIRE
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.warbands.leaving import UNPAID, let_go
from rulebook.warbands.limits import excess, models_of, most_models
from rulebook.wording import listed


def settle_upkeep(after: Aftermath) -> None:
    """A treasury is its player's secret, so only the options' details tell what it holds."""
    if not after.outcome.showings:
        return
    dues = dues_of(after)
    if _pays_everyone(after, dues):
        for warrior, gold in dues:
            _pay(after, warrior, gold)
    else:
        for warrior, gold in dues:
            _settle_with(after, warrior, gold)
    _come_down_to_size(after)
    _note_a_battle_without_the_leader(after)


def _unattended(after: Aftermath) -> bool:
    return bool(after.step.args.get("unattended"))


def _gold_left(after: Aftermath) -> int:
    return after.held.gold + sum(gain.gold for gain in after.gains)


def dues_of(after: Aftermath) -> list[tuple[Warrior, int]]:
    """Longest-serving first."""
    numbers = {showing.warrior for showing in after.outcome.showings}
    fought = [warrior for warrior in after.roster.warriors if warrior.number in numbers]
    races = races_of(fought, after.roster.list_key, after.rules.catalogue)
    owed = [(each, each.models * upkeep(after.unit(each), races)) for each in fought if each.status == "active"]
    return [(warrior, gold) for warrior, gold in owed if gold]


def _pays_everyone(after: Aftermath, dues: list[tuple[Warrior, int]]) -> bool:
    """One tap settles the usual case, however many there are to pay."""
    total = sum(gold for _, gold in dues)
    if len(dues) < 2 or total > after.held.gold or _unattended(after):
        return False
    # The sum is part of the key, so that an answer to another bill is asked again.
    everyone = Option(f"pay-{total}", f"Pay them all: {total} gc", f"Leaves {after.held.gold - total} gc.")
    options = [everyone, Option("each", "Decide for each", "Whoever is not paid leaves for good.")]
    bill = listed(f"{gold} gc to {warrior.name}" for warrior, gold in dues)
    return after.choose("everyone", f"Upkeep is due: {bill}.", options) == everyone.key


def _settle_with(after: Aftermath, warrior: Warrior, gold: int) -> None:
    options, left = [], _gold_left(after) - gold
    if left >= 0:
        options.append(Option("pay", f"Pay {gold} gc", f"Leaves {left} gc."))
    elif not _unattended(after) and (meal := _meal_for(after, warrior)):
        options.append(Option("feed", f"Feed it {meal}", f"The treasury is {-left} gc short. You choose who is eaten."))
    options.append(Option("let-go", f"Let {warrior.name} go", "There is no coming back."))
    question = f"{warrior.name} is due {gold} gc in upkeep."
    chosen = options[0].key if _unattended(after) else after.choose(f"warrior-{warrior.number}", question, options)
    if chosen == "pay":
        _pay(after, warrior, gold)
    elif chosen == "feed":
        _feed(after, warrior)
    else:
        after.roster = let_go(after.roster, warrior.number, warrior.models, UNPAID)
        after.say(f"{warrior.name} is not paid, and leaves {after.roster.name}.", headline=True)


def _pay(after: Aftermath, warrior: Warrior, gold: int) -> None:
    after.gain(f"Upkeep of {warrior.name}", gold=-gold)
    after.say(f"{warrior.name} is paid {gold} gc in upkeep.")


def _meal_for(after: Aftermath, eater: Warrior) -> str:
    """In words. Empty if it eats nobody, or there are too few to make a meal."""
    meal = after.rules.recruiting.meals.get(eater.unit)
    if meal is None or sum(each.models for each in after.roster.active if each.unit in meal.of) < meal.models:
        return ""
    units = after.warband_list.units
    return f"{meal.models} {listed((units[key].called(meal.models) for key in meal.of if key in units), 'or')}"


def _feed(after: Aftermath, eater: Warrior) -> None:
    meal = after.rules.recruiting.meals[eater.unit]
    for course in range(1, meal.models + 1):
        options = [_one_of(after, group) for group in after.roster.active if group.unit in meal.of]
        chosen = after.choose("eaten", f"Who is fed to {eater.name}? ({course} of {meal.models})", options)
        group = after.roster.warrior(int(chosen))
        after.roster = let_go(after.roster, group.number)
        if group.models == 1:
            after.update(group, status="dead", traits=group.traits)
        after.say(f"{eater.name} eats {'one of ' if group.models > 1 else ''}{group.name} in place of upkeep.")


def _one_of(after: Aftermath, group: Warrior) -> Option:
    detail = f"{group.models} {after.unit(group).called(group.models)}, {group.experience} experience."
    return Option(str(group.number), f"One of {group.name}" if group.models > 1 else group.name, detail)


def _come_down_to_size(after: Aftermath) -> None:
    catalogue = after.rules.catalogue
    while excess(after.roster, catalogue):
        groups = [each for each in after.roster.active if each.kind == "henchman"]
        groups.sort(key=lambda group: (group.experience, group.paid, -group.number))
        options = [*(_one_of(after, group) for group in groups), *_kennels(after)]
        if not options:
            return
        limit = f"{after.roster.name} may now have only {most_models(after.roster, catalogue)} models."
        if _unattended(after):
            chosen = options[0].key
        else:
            chosen = after.choose("too-many", f"{limit} Who goes?", [*_room_makers(after), *options])
        after.say(limit)
        _make_room(after, chosen)


def _kennels(after: Aftermath) -> list[Option]:
    items = after.rules.catalogue.items
    return [
        Option(f"beast-{item.number}", f"The {items[item.key].noun} of {hero.name}", "It waits in the stash.")
        for hero in after.roster.heroes
        for item in hero.items
        if item.key in items and items[item.key].takes_a_place and after.answers_for(hero)
    ]


def _room_makers(after: Aftermath) -> list[Option]:
    return [
        Option(sword.key, f"Nobody: hire a new {sword.name} for {sword.cost} gc", f"Leaves {left} gc.")
        for sword in after.rules.catalogue.hired_swords.values()
        if sword.extra_models
        and not taking_problem(after.roster, after.rules.catalogue, sword)
        and (left := _gold_left(after) - sword.cost) >= 0
    ]


def _make_room(after: Aftermath, chosen: str) -> None:
    catalogue = after.rules.catalogue
    if sword := catalogue.hired_swords.get(chosen):
        after.roster = take_on(after.roster, catalogue, sword.key, mounts=after.rules.settings.mounts)
        after.gain(f"Hired a new {sword.name}", gold=-sword.cost)
        after.add(f"It hires a new {sword.name} for {sword.cost} gc, who makes room again.")
    elif chosen.isdigit():
        group = after.roster.warrior(int(chosen))
        after.roster = let_go(after.roster, group.number)
        after.add(f"{'One of ' if group.models > 1 else ''}{group.name} is dismissed.")
    else:
        carried = ((hero, item) for hero in after.roster.heroes for item in hero.items)
        hero, beast = next((hero, item) for hero, item in carried if chosen == f"beast-{item.number}")
        after.update(hero, items=tuple(item for item in hero.items if item != beast))
        after.roster = replace(after.roster, stash=(*after.roster.stash, beast))
        after.add(f"The {catalogue.items[beast.key].noun} of {hero.name} goes to the stash.")


def _note_a_battle_without_the_leader(after: Aftermath) -> None:
    """HIRE-1: the battle in which he was lost does not count."""
    leader, outcome, roster = after.warband_list.leader, after.outcome, after.roster
    if leader.key not in after.rules.recruiting.replaceable_leaders or LEADER_FOR_HIRE in roster.boons:
        return
    mustered = {*(showing.warrior for showing in outcome.showings), *outcome.sat_out, *outcome.away}
    if models_of(roster, leader.key) or any(e.unit == leader.key for e in roster.warriors if e.number in mustered):
        return
    boon = {"name": f"A new {leader.name}", "text": "One can be hired now, and will take command."}
    after.roster = replace(roster, boons={**roster.boons, LEADER_FOR_HIRE: boon})
    after.say(f"{roster.name} has fought without a {leader.name}, and may now hire another.", rule="HIRE-1")
