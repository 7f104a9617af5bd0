"""POST-9: a Goblin who trips on his own ball and chain is likelier to die of it."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.injuries import casualties
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.wording import counted, listed


def _casualties(after: Aftermath) -> None:
    """Those who tripped roll first, and the rest of the group as any henchmen do."""
    group, fallen = after.active(after.step.args["warrior"]), after.step.args["fallen"]
    if group and (tripped := _how_many_tripped(after, group)):
        _roll_for(after, group, tripped)
        fallen = min(fallen, group.models) - tripped
    if fallen:
        after.step = replace(after.step, args={**after.step.args, "fallen": fallen})
        casualties(after)


def _how_many_tripped(after: Aftermath, group: Warrior) -> int:
    """The data sheet does not say, and the player is asked before he has seen any dice."""
    out = min(after.showing(group.number).out_of_action, group.models)
    if not out or not after.outcome.at_the_table or after.rules.wear.tripped_by not in after.qualities(group):
        return 0
    options = [Option(str(models), counted(models, "model") if models else "None") for models in range(out + 1)]
    question = f"{group.name}: how many went out of action by tripping on their own chain?"
    return int(after.answers.choose("tripped", question, options, "POST-9"))


def _roll_for(after: Aftermath, group: Warrior, tripped: int) -> None:
    dies_on = after.rules.wear.tripped_dies_on
    fatal = listed(map(str, range(1, dies_on + 1)), "or")
    question = f"{group.name}: {counted(tripped, 'model')} tripped. Each {fatal} is a death."
    dead = sum(face <= dies_on for face in after.answers.roll("trips", f"{tripped}D6", question, "POST-9").faces)
    if dead:
        after.lose_models(group, dead)
    after.say(f"{group.name}: {tripped} tripped on the chain, and {dead or 'none'} died of it.", rule="POST-9")


# Takes the place of the plain step of this name.
KINDS: Kinds = {"casualties": (_casualties, "POST-2")}
