"""An import makes a new campaign, whole or not at all."""

from functools import partial

from django.db import DataError, IntegrityError, transaction
from django.utils import timezone

from accounts.models import User
from campaign import dispatch, pictures
from campaign.models import Campaign, OperationRecord, Organiser, Status, Work
from campaign.operations import Operation, operation
from cometfall.archives import checking, packing, storing
from cometfall.archives.contents import IMPORT, TOPIC, Contents, damaged
from cometfall.archives.dice import replace_secrets
from cometfall.archives.rehearsing import rehearse
from turns.clock import keeping


def import_campaign(content: bytes, organiser: User | None, key: str = "") -> Campaign:
    """With no organiser it waits for the site's owner. A one-time `key` that has acted gives that import's campaign."""
    contents = packing.unpack(content)
    checking.check(contents)
    kept = checking.pictures_of(contents)
    storing.make_its_own(contents)
    try:
        with transaction.atomic():
            if organiser and key and (first := _repeated(organiser, key)):
                return first
            pictures.keep(*kept)
            campaign = storing.store(contents)
            rehearse(campaign)
            for work in Work.objects.filter(campaign=campaign, state=Work.State.PENDING).order_by("pk"):
                transaction.on_commit(partial(dispatch.enqueue, work))
            with operation(campaign, organiser, IMPORT, key=key) as op:
                _settle_in(op, contents)
    except (IntegrityError, DataError) as error:
        raise damaged(f"its rows contradict one another ({str(error).splitlines()[0][:160]})") from error
    return Campaign.objects.get(pk=campaign.pk)


def adopt_waiting(user: User, **_: object) -> None:
    """At each sign-in: the site's owner takes on whatever was imported before the site had one."""
    if not user.owns_site:
        return
    imported = OperationRecord.objects.filter(kind=IMPORT, actor=None).values("campaign")
    for campaign in Campaign.objects.exclude(pk__in=Organiser.objects.values("campaign")).filter(pk__in=imported):
        with operation(campaign, user, IMPORT) as op:
            if not Organiser.objects.filter(campaign=campaign).exists():
                op.create(Organiser(user=user))
                op.log(f"{user}, who owns this site, became the organiser.", icon="gavel", topic=TOPIC)


def _repeated(organiser: User, key: str) -> Campaign | None:
    User.objects.select_for_update(no_key=True).get(pk=organiser.pk)  # a double tap waits here for the first
    first = OperationRecord.objects.filter(actor=organiser, kind=IMPORT, key=key).first()
    return first.campaign if first else None


def _settle_in(op: Operation, contents: Contents) -> None:
    for text in contents.travels:
        op.log(text, icon="key", topic=TOPIC, signed=False)
    if op.actor:
        op.create(Organiser(user=op.actor))
    who = op.actor or "Whoever runs the server"
    when = contents.exported_at
    text = f"{who} imported the campaign, from an archive of {when.day} {when:%B %Y}."
    if op.campaign.status != Status.FINISHED:
        text += " The file holds every player’s secrets as they were then."
    # A deadline would fall, or may have fallen already, before anybody has a seat.
    if keeping.due(op.campaign, op.turn) and (clock := keeping.countdown(op.campaign, op.turn)):
        op.change(clock, paused_at=max(clock.opened_at, min(when, timezone.now())))
        text += " The clock is paused until an organiser starts it."
    op.log(text, icon="key", headline=True, topic=TOPIC)
    op.change(op.campaign, seed="")  # or the file would foretell every turn's dice
    if op.campaign.status != Status.FINISHED:
        replace_secrets(op, "the campaign was imported")
