"""POST-6: the Rewards of the Shadowlord, which a campaign may allow in place of a skill."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Aftermath
from rulebook.postbattle.effects import on_scale
from rulebook.postbattle.petitions import Reward
from rulebook.roster import Change, Item, Trait, Warrior
from rulebook.steps import Option
from rulebook.warbands.outfitting import carrying_problem, new_item, withheld
from rulebook.wording import counted, listed

SOURCE = "Reward of the Shadowlord"
PETITION = Option("shadowlord", f"Roll for a {SOURCE}", "2D6 in place of a skill. On a 2 he is lost for good.")
POSSESSED = Trait(
    "other", "shadowlords-own", "The Shadowlord's own", "Uses no weapon or armour but Daemon weapons and Chaos armour."
)
_UNMADE = Trait("other", "unmade", "Unmade", "Angered the Shadowlord, and was never seen again.")


def may_petition(after: Aftermath, hero: Warrior) -> bool:
    return after.rules.settings.shadowlord and hero.unit in after.rules.shadowlord.open_to and not after.spares(hero)


def petition(after: Aftermath, hero: Warrior) -> bool:
    """False if he rolled what he can have no more of, and so is still owed his skill."""
    rolled = after.roll("reward", "2D6", f"{hero.name} asks the Shadowlord for a reward.")
    reward = on_scale(after.rules.shadowlord.rewards, rolled.total)
    after.say(f"{hero.name} asks the Shadowlord for a reward: {reward.name}.", about=hero.number)
    if _has_his_fill(after, hero, reward):
        after.tell(hero, "can have no more of that, and learns something instead.")
        return False
    match reward.gives:
        case "ruin":
            _ruin(after, hero)
        case "nothing":
            after.tell(hero, "gains nothing.")
        case "mutation":
            _mutate(after, hero)
        case "gift":
            _give(after, hero, new_item(after.roster, after.rules.catalogue, reward.item))
        case "possession":
            _possess(after, hero)
    return True


def _has_his_fill(after: Aftermath, hero: Warrior, reward: Reward) -> bool:
    if reward.gives == "gift":
        gift = new_item(after.roster, after.rules.catalogue, reward.item)
        if withheld(gift, after.roster.list_key, after.rules.catalogue):
            return True
        return _too_much(after, hero, [gift, *(item for item in hero.items if item.key == gift.key)])
    if reward.gives == "mutation":
        return not after.rules.catalogue.on_offer(after.rules.catalogue.mutations)
    return reward.gives == "possession" and hero.has(POSSESSED.key)


def _too_much(after: Aftermath, hero: Warrior, items: Sequence[Item]) -> bool:
    return bool(carrying_problem(tuple(items), after.unit(hero), after.rules.catalogue))


def _ruin(after: Aftermath, hero: Warrior) -> None:
    after.update(hero, status="gone", items=(), traits=(*hero.traits, _UNMADE))
    after.tell(hero, "is never seen again, and all equipment is lost.", headline=True)
    if hero.leader:
        groups = (each for each in after.roster.active if each.kind == "henchman")
        may_promote = any(after.tables.advances_due(each.kind, each.advanced_to, each.experience) for each in groups)
        after.then("succession", "leader", last_chance=not may_promote)


def _mutate(after: Aftermath, hero: Warrior) -> None:
    worst = after.rules.shadowlord.withers_on
    question = f"{hero.name} is changing. On a {worst} a characteristic withers; otherwise choose a mutation."
    if after.roll("mutation", "D6", question).total <= worst:
        _wither(after, hero)
        return
    mutations = after.rules.catalogue.mutations
    options = [Option(each.key, each.name, each.text) for each in after.rules.catalogue.on_offer(mutations)]
    mutation = mutations[after.choose("which-mutation", f"Which mutation does {hero.name} grow?", options)]
    changes = (Change(key, amount, "mutation", mutation.name) for key, amount in mutation.changes.items())
    trait = Trait("mutation", mutation.key, mutation.name, mutation.text)
    after.update(hero, traits=(*hero.traits, trait), changes=(*hero.changes, *changes))
    after.tell(hero, f"gains {mutation.name}.")


def _wither(after: Aftermath, hero: Warrior) -> None:
    profile, names = hero.profile, CHARACTERISTIC_NAMES
    options = [Option(key, f"-1 {names[key]}", f"From {now} to {now - 1}") for key, now in profile.items() if now > 1]
    key = after.choose("withers", f"Which characteristic withers for {hero.name}?", options)
    after.update(hero, changes=(*hero.changes, Change(key, -1, "injury", SOURCE)))
    after.add(f"{names[key]} withers to {profile[key] - 1}.")


def _give(after: Aftermath, hero: Warrior, gift: Item) -> None:
    """What it takes the place of goes to the stash."""
    known = after.rules.catalogue.items
    kind = known[gift.key].category, known[gift.key].slot
    alike = [
        item for item in hero.items if item.key in known and (known[item.key].category, known[item.key].slot) == kind
    ]
    put_away: list[Item] = []
    while _too_much(after, hero, [gift, *alike]):
        spare = {str(item.number): item for item in alike if not item.free and item.key != gift.key}
        options = [Option(number, item.name) for number, item in spare.items()]
        question = f"What does {hero.name} put in the stash, to make room for the {gift.name}?"
        put_away.append(spare[after.choose("put-away", question, options)])
        alike.remove(put_away[-1])
    after.add(known[gift.key].text)
    _put_away(after, after.update(hero, items=(*hero.items, gift)), put_away)


def _possess(after: Aftermath, hero: Warrior) -> None:
    skills = {trait.key: trait for trait in hero.traits if trait.kind == "skill"}
    lost = list(skills)
    if len(skills) > 1:
        many = after.roll(
            "skills-lost", after.rules.shadowlord.skills_lost, f"{hero.name} is possessed. How many skills go?"
        ).total
        options = [Option(key, skill.name, skill.text) for key, skill in skills.items()]
        lost = after.choose_several("forgets", f"{hero.name} forgets {counted(many, 'skill')}. Choose.", options, many)
    raised = after.rules.shadowlord.possession_raises
    hero = after.update(
        hero,
        traits=(*(trait for trait in hero.traits if trait.key not in lost), POSSESSED),
        changes=(*hero.changes, *(Change(key, 1, "other", SOURCE) for key in raised)),
    )
    after.tell(hero, f"gains +1 {listed(CHARACTERISTIC_NAMES[key] for key in raised)}.", headline=True)
    if lost:
        after.tell(hero, f"forgets {listed(skills[key].name for key in lost)}.")
    after.add(POSSESSED.text)
    gifts = {reward.item for reward in after.rules.shadowlord.rewards.values()}
    arms = {key for key, each in after.rules.catalogue.items.items() if each.category != "miscellaneous"} - gifts
    _put_away(after, hero, [item for item in hero.items if item.key in arms])


def _put_away(after: Aftermath, hero: Warrior, items: Sequence[Item]) -> None:
    """A free dagger is never passed on, so it is thrown away."""
    after.update(hero, items=tuple(item for item in hero.items if item not in items))
    if kept := [item for item in items if not item.free]:
        after.roster = replace(after.roster, stash=(*after.roster.stash, *kept))
        after.add(f"Into the stash: {listed(item.name for item in kept)}.")
