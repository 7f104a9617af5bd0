"""Taking up play in a restored site, for which time has passed that its campaigns know nothing of."""

from datetime import datetime

from django.utils import timezone

from campaign.models import Campaign, DiceSecret, Status
from campaign.moments import spelled, zone_of
from campaign.operations import operation
from turns.clock import keeping


def resume_from_backup(taken: datetime, revealed: set[str]) -> list[str]:
    """`revealed` are the dice secrets that players have seen since. Names the campaigns whose clocks it pauses."""
    paused = []
    for campaign in Campaign.objects.exclude(status=Status.FINISHED).order_by("name"):
        due = keeping.due(campaign, campaign.current_turn())
        overtaken = bool(due and taken < due <= timezone.now())
        hidden = DiceSecret.objects.filter(campaign=campaign, revealed=False)
        known = [each.pk for each in hidden if each.secret in revealed]
        if not (overtaken or known):
            continue
        with operation(campaign, None, "keeping.restore") as op:
            text = f"The site was restored from a backup of {spelled(taken, zone_of(campaign))}."
            if overtaken and (clock := keeping.countdown(campaign, op.turn)):
                op.change(clock, paused_at=taken)
                paused.append(campaign.name)
                text += " The deadline has gone by since, so the clock is paused."
            op.log(text, icon="undo", headline=True)
            if known:
                hidden.filter(pk__in=known).update(revealed=True)
                op.open_secret()
    return paused
