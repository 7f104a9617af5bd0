"""POST-2: what becomes of those who were taken out of action."""

from rulebook.postbattle import pit_fight
from rulebook.postbattle.aftermath import Aftermath, Fallen, Kinds
from rulebook.postbattle.applying import apply_row, roll_on
from rulebook.postbattle.effects import Leave
from rulebook.postbattle.scope import Scope
from rulebook.steps import Option
from rulebook.wording import counted, listed


def call_the_roll(after: Aftermath) -> None:
    """Earlier wounds heal first, so that this game never counts toward one that it caused."""
    for number in () if after.outcome.short else after.outcome.sat_out:
        if (warrior := after.active(number)) and warrior.misses:
            left = after.update(warrior, misses=warrior.misses - 1).misses
            news = f"has {counted(left, 'more game')} to miss" if left else "is fit to fight again"
            after.say(f"{warrior.name} sat this game out, and {news}.")

    for warrior in sorted(after.roster.active, key=lambda each: each.kind == "hero"):
        if not any(showing.warrior == warrior.number for showing in after.outcome.showings):
            continue
        fallen = after.showing(warrior.number).out_of_action
        if any(item.key in after.tables.always_injured_by for item in warrior.items):
            fallen = warrior.models
        if fallen and not after.unit(warrior).rolls_for_injury:
            after.say(f"{warrior.name} was taken out of action, but always recovers.")
        elif fallen and after.spares(warrior):
            after.say(f"{warrior.name} was taken out of action, and comes to no lasting harm.", rule="IDLE-3")
        elif fallen:
            kind = "serious-injury" if warrior.kind == "hero" else "casualties"
            after.then(kind, f"warrior-{warrior.number}", warrior=warrior.number, fallen=fallen)
    if not any(showing.out_of_action for showing in after.outcome.showings) and not after.steps:
        who = "No lent hero of" if after.outcome.part == "lent-heroes" else "Nobody in"
        after.say(f"{who} {after.roster.name} was taken out of action.")


def casualties(after: Aftermath) -> None:
    """Henchmen and hired swords: one D6 for each model."""
    if not (group := after.active(after.step.args["warrior"])):
        return
    fallen, dies_on = min(after.step.args["fallen"], group.models), after.tables.henchman_dies_on
    fatal = listed(map(str, range(1, dies_on + 1)), "or")
    question = f"{group.name}: {counted(fallen, 'model')} to roll for. Each {fatal} is a death."
    dead = sum(face <= dies_on for face in after.roll("casualties", f"{fallen}D6", question).faces)
    if not dead:
        after.say(f"{group.name}: nobody dies.")
        return
    after.lose_models(group, dead)
    left = group.models - dead
    outcome = f"{dead} dead, which leaves {left or 'none'}" if group.models > 1 else "dead"
    after.say(f"{group.name}: {outcome}. The dead take their equipment with them.")


def serious_injury(after: Aftermath) -> None:
    if not (hero := after.active(after.step.args["warrior"])):
        return
    table, about = after.tables.serious_injuries, Scope(warrior=hero.number)
    row, scope = roll_on(after, table, about)
    for key, skill in after.tables.injury_re_rolled_by.items():
        if key in after.qualities(hero):
            options = [Option("keep", f"Keep {row.name}"), Option("again", "Roll again", "The second roll stands.")]
            if after.choose("re-roll", f"{hero.name} rolled {row.name}. Use {skill}?", options) == "again":
                row, scope = roll_on(after, table, about, f"{skill}: roll again for $warrior.")
            break
    after.say(f"{hero.name}: {row.name}.", about=hero.number)
    after.causes.append((hero.number, f"Injury roll: {row.name}."))
    apply_row(after, row, scope)
    if after.outcome.enemies and any(isinstance(effect, Leave) and effect.status == "dead" for effect in row.effects):
        after.slain.append(Fallen(hero, after.enemy_of(hero.number)))


KINDS: Kinds = {
    "roll-call": (call_the_roll, "POST-2"),
    "casualties": (casualties, "POST-2"),
    "serious-injury": (serious_injury, "POST-2"),
    **pit_fight.KINDS,
}
