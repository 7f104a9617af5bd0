"""The effects that befall one warrior."""

from dataclasses import replace

from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Aftermath, Fallen
from rulebook.postbattle.experience import earn
from rulebook.postbattle.scope import Scope, amount_of, asking, filled
from rulebook.roster import Change, Trait, Warrior

_LEAVING = {"dead": "dies, and all equipment is lost", "gone": "has to retire", "captive": "is taken prisoner"}


def befall(after: Aftermath, effect: fx.ForWarrior, warrior: Warrior, scope: Scope) -> fx.Effects:
    """Returns the effects that follow from this one."""
    if after.spares(warrior) and fx.does_lasting_harm(effect):
        after.tell(warrior, "is spared that, as the game was not played.")
        return ()
    match effect:
        case fx.Trial():
            return effect.passed if _passes(after, effect, warrior, scope) else effect.failed
        case fx.GainTrait() if effect.if_repeated and warrior.has(effect.key):
            after.add("It is the second time.")
            return effect.if_repeated
        case fx.GainTrait():
            _gain_trait(after, effect, warrior, scope)
        case fx.Alter():
            _alter(after, effect, warrior, scope)
        case fx.GainExperience():
            earned = earn(after, warrior, amount_of(after, effect.amount, "How much experience?", scope))
            after.tell(warrior, f"gains {earned or 'no more'} experience.")
        case fx.OpenSkills():
            after.update(warrior, skill_lists=tuple(dict.fromkeys([*warrior.skill_lists, effect.skill_list])))
            after.tell(warrior, f"may learn {after.rules.catalogue.skill_lists[effect.skill_list].name} skills.")
        case fx.Miss():
            games = amount_of(after, effect.games, "How many games does $warrior miss?", scope)
            # Wounds heal side by side: two that each cost the next game cost one game.
            after.update(warrior, misses=max(warrior.misses, games))
            after.tell(warrior, f"misses the next {'game' if games == 1 else f'{games} games'}.")
        case fx.LoseEquipment():
            _lose_equipment(after, effect, warrior)
        case fx.Leave():
            _leave(after, effect, warrior, scope)
        case fx.FightInThePits():
            # A step of its own, so that what came before is stored while the miniatures are set up.
            after.then("pit-fight", f"pit-fight-{len(after.steps) + 1}", warrior=warrior.number)
    return ()


def _alter(after: Aftermath, effect: fx.Alter, warrior: Warrior, scope: Scope) -> None:
    key, name = effect.characteristic, CHARACTERISTIC_NAMES[effect.characteristic]
    before = warrior.profile[key]
    # A penalty stored below the floor of 0 would swallow a later advance.
    if not (by := max(effect.by, -before)):
        after.add(f"{name} stays at {before}.")
        return
    after.update(warrior, changes=(*warrior.changes, Change(key, by, "injury" if by < 0 else "other", scope.source)))
    after.add(f"{name} {'falls' if by < 0 else 'rises'} to {before + by}.")


def _gain_trait(after: Aftermath, effect: fx.GainTrait, warrior: Warrior, scope: Scope) -> None:
    trait = Trait(effect.kind, effect.key, effect.name, filled(after, effect.text, scope))
    if trait in warrior.traits:
        after.tell(warrior, "has that already.")
        return
    after.update(warrior, traits=(*warrior.traits, trait))
    if not after.has_named(warrior):
        after.tell(warrior, f"now has: {trait.name}.")
    after.add(trait.text)


def _passes(after: Aftermath, effect: fx.Trial, warrior: Warrior, scope: Scope) -> bool:
    name, value = CHARACTERISTIC_NAMES[effect.characteristic], warrior.profile[effect.characteristic]
    qualities, of_nerve = after.qualities(warrior), effect.characteristic == "Ld"
    if of_nerve and qualities.intersection(after.tables.leadership_passed_by):
        after.tell(warrior, f"never fails a {name} test.")
        return True
    dice, question = "2D6" if of_nerve else "D6", f"$warrior tests {name}, and needs {value} or less."
    passed = after.roll("test", dice, asking(after, question, scope)).total <= value
    gift = next((gift for key, gift in after.tables.test_re_rolled_by.items() if key in qualities), "")
    if gift and not passed:
        passed = after.roll("test", dice, asking(after, f"{gift} gives a second try. {question}", scope)).total <= value
    after.tell(warrior, f"{'passes' if passed else 'fails'} a {name} test.")
    return passed


def _lose_equipment(after: Aftermath, effect: fx.LoseEquipment, warrior: Warrior) -> None:
    if not effect.only_arms:
        after.update(warrior, items=())
        after.tell(warrior, "loses all weapons, armour and equipment.")
        return
    arms = {key for key, each in after.rules.catalogue.items.items() if each.category != "miscellaneous"}
    after.update(warrior, items=tuple(item for item in warrior.items if item.key not in arms))
    after.tell(warrior, "loses all weapons and armour.")


def _leave(after: Aftermath, effect: fx.Leave, warrior: Warrior, scope: Scope) -> None:
    if effect.status == "captive":
        after.taken.append(Fallen(warrior, after.enemy_of(warrior.number)))
    after.update(warrior, status=effect.status, items=warrior.items if effect.status == "captive" else ())
    if effect.text is None:
        after.tell(warrior, f"{_LEAVING[effect.status]}.", headline=True)
    else:
        after.add(filled(after, effect.text, scope), headline=True)
    if effect.hands_in_equipment and (left := [item for item in warrior.items if not item.free]):
        after.roster = replace(after.roster, stash=(*after.roster.stash, *left))
        after.add("The equipment goes to the stash.")
