"""UNDO-1: whether a player may take back an action of their own."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from campaign.dependence import with_dependants
from campaign.lasting import is_lasting
from campaign.models import Campaign, JournalEntry, OperationRecord, Phase, Player
from campaign.stretch import Stretch, standing
from campaign.undo import UNDONE_ALREADY
from territories.models import Force
from turns.models import Readiness

RECENT = timedelta(hours=1)


def obstacles(campaign: Campaign, records: Sequence[OperationRecord], user: User) -> list[str]:
    """Why each cannot be, if so. The campaign and the records must have just been read."""
    seats = {each.seat: each for each in Player.objects.filter(campaign=campaign, user=user)}
    closings = standing(campaign).filter(closes_phase=True).reverse().values_list("number", flat=True)
    closed = closings.first() or 0

    def at_a_glance(record: OperationRecord) -> str:
        if record.undone_by_id:
            return UNDONE_ALREADY
        if record.undoes_id or is_lasting(record):
            return "That is not something that can be taken back."
        if record.actor_id == user.pk and record.seat is None:
            return "That was not done for your own seat. An organiser can undo it, under “Put things right”."
        if record.actor_id != user.pk or record.seat not in seats:
            return "You can take back only what you did for your own seat."
        if timezone.now() - record.at > RECENT:
            return "That was more than an hour ago. An organiser can still undo it."
        if record.number <= closed:
            return "The phase has closed since. An organiser can still undo it."
        return "Time is up for this phase. An organiser can still undo it." if campaign.overdue else ""

    causes = {record: at_a_glance(record) for record in records}
    if hopeful := [record for record in records if not causes[record]]:
        stretch = Stretch(campaign.pk, min(record.number for record in hopeful))
        causes |= {record: _why_it_must_stand(record, seats[record.seat or 0], stretch) for record in hopeful}
    return [causes[record] for record in records]


def _why_it_must_stand(record: OperationRecord, seat: Player, stretch: Stretch) -> str:
    swept = with_dependants(record, stretch)
    own = [record]
    for each in swept:
        if any(each.cause_id == earlier.pk for earlier in own):
            own.append(each)
    if any(each.reveals for each in own):
        rolled = any(each.pk in stretch.rolled for each in own)
        return (
            f"{'Dice were rolled for it' if rolled else 'It showed what had been hidden'}. Ask an organiser to undo it."
        )
    if len(own) < len(swept):
        others = [each for each in swept if each not in own]
        if all(not each.reveals and (each.cause_id or each.actor_id == record.actor_id) for each in others):
            return "Something that you did later depends on it. Take that back first."
        return "Something that was done since depends on it. Ask an organiser to undo it."
    if _was_acted_on(record, seat, stretch):
        return "A rival has confirmed orders since he was sent, so he stays where he is."
    return ""


def _was_acted_on(record: OperationRecord, seat: Player, stretch: Stretch) -> bool:
    """WAR-3: a hero who could be called back once rivals had planned around him would be a bluff at no cost."""
    created = (JournalEntry.Action.CREATE, Force._meta.label_lower)
    made = [entry.row for entry in stretch.journals[record.pk] if (entry.action, entry.table) == created]
    if not made or not Force.objects.filter(pk__in=made, kind=Force.Kind.HERO).exists():
        return False
    confirmed = Readiness.objects.filter(campaign=record.campaign_id, phase=Phase.MOVEMENT).exclude(player=seat)
    later = standing(record.campaign_id).filter(number__gt=record.number)
    return JournalEntry.objects.filter(operation__in=later, row__in=confirmed.values("pk")).exists()
