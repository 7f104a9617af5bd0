"""RES-8: what a Rescue's result does for the captive."""

from campaign.operations import Operation
from rulebook.captives import fates
from rulebook.rescue.captive import rescued
from rulebook.wording import listed
from scenarios.captives import holding
from scenarios.models import Captive
from scenarios.models.rescues import Rescue
from warbands import rosters


def bring_home(op: Operation, rescue: Rescue) -> None:
    captive = rescue.captive
    holder, number, before = captive.holder, captive.warrior.number, rosters.read(captive.home)
    home, captor = rescued(before, number, None if captive.with_garrison else rosters.read(holder))
    said = f"{captive} was rescued from {captive.captor_name}."
    if gear := listed(item.name for item in fates.plunder(before.warrior(number))):
        said += f" {f'Left behind, in the stash of {holder}' if captor else 'Left behind, and lost'}: {gear}."
    op.log(said, "RES-8", icon="key", headline=True, signed=False, topic=_topic(rescue))
    op.rely_on(holder, captive.warrior)
    if captor:
        rosters.store(op, holder, captor, f"when {captive.warrior.name} was rescued")
    op.change(rescue, state=Rescue.State.SUCCEEDED)
    holding.close(op, captive, Captive.Fate.RESCUED, home, f"in a rescue from {captive.captor_name}")


def leave_behind(op: Operation, rescue: Rescue) -> None:
    captive = rescue.captive
    said = f"The rescue failed, and {captive} is still in the hands of {captive.captor_name}."
    op.log(said, "RES-8", icon="lock", headline=True, signed=False, topic=_topic(rescue))
    op.change(rescue, state=Rescue.State.FAILED)


def _topic(rescue: Rescue) -> str:
    return rescue.battle.topic if rescue.battle else ""
