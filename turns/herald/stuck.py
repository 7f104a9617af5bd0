"""What waits on the organisers. One who plays is a rival, so none of it says more than any player may know."""

from collections.abc import Iterator

from campaign.models import Prompt, Status, Work
from campaign.models.news import Notice
from campaign.prompts import unanswered
from scenarios.models import Battle
from turns import starting
from turns.arrivals import preparing
from turns.deals import awaiting
from turns.herald.personal import Matter
from turns.herald.scene import Scene
from turns.seats import petitions

_ONCE = Notice.Lasts.WHILE_TRUE


def notices(scene: Scene) -> Iterator[Notice]:
    if scene.campaign.status == Status.FINISHED:
        return
    for matter in (*_decisions(scene), *_standstill(scene)):
        for user in scene.organisers:
            yield Notice(user=user, **matter._asdict())


def _decisions(scene: Scene) -> Iterator[Matter]:
    campaign, desk = scene.campaign, scene.url("turns:organise")
    for prompt in unanswered(campaign).filter(kind=Prompt.Kind.RULING):
        yield Matter(f"ruling/{prompt.pk}", f"A ruling for {prompt.player} waits on you.", desk, "gavel")
    for deal in awaiting.for_approval(campaign):
        text = f"A deal between {deal.proposer} and {deal.recipient} waits for your approval."
        yield Matter(f"approval/{deal.pk}", text, deal.get_absolute_url(), "deal")
    disputed = Battle.objects.filter(campaign=campaign, state=Battle.State.DISPUTED)
    for battle in disputed.select_related("campaign", "territory"):
        text = f"The data sheets of {battle} disagree. You can rule on it."
        yield Matter(f"dispute/{battle.pk}", text, battle.get_absolute_url(), "scales", _ONCE)
    for petition in petitions.waiting(campaign):
        yield Matter(f"petition/{petition.pk}", f"{petition.name} asks to join.", petition.get_absolute_url(), "door")
    for each in preparing.waiting(campaign):
        text = f"{each.player} has imported a roster, which waits for your approval."
        yield Matter(f"import/{each.pk}", text, each.get_absolute_url(), "scroll")


def _standstill(scene: Scene) -> Iterator[Matter]:
    campaign, desk = scene.campaign, scene.url("turns:organise")
    if Work.objects.filter(campaign=campaign, state=Work.State.FAILED).exists():
        yield Matter("failed", "A step failed, and changed nothing. You can try it again.", desk, "warning")
    elif scene.overdue:
        text = f"{scene.title} is past its deadline, and cannot close without you."
        yield Matter(f"overdue/{scene.stage}", text, desk, "warning")
    elif campaign.status == Status.MUSTERING:
        if len(scene.players) >= campaign.seats and not starting.obstacle(campaign):
            text = "Every warband is founded. You can start the campaign."
            yield Matter("mustered", text, scene.url("turns:start"), "gavel", _ONCE)
    elif scene.turn and not (scene.turn.closing or scene.awaited or campaign.ruleset.settings.timetable.close_early):
        yield Matter(f"ready/{scene.stage}", f"{scene.title} waits on nobody. You can close it.", desk, "gavel", _ONCE)
