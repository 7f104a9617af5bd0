"""News of the clock: a stage has opened, its deadline has changed, or its deadline is near."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from campaign.models import OperationRecord
from campaign.models.news import Notice, Round
from campaign.moments import spelled, zone_of
from campaign.news import discord
from campaign.news.channel import Line
from campaign.news.wording import absolute
from turns.clock.announcing import if_missed
from turns.herald.scene import Scene

_HARD_ON_ITS_HEELS = timedelta(hours=1)


def read_clock(scene: Scene, last: Round, now: datetime) -> Round:
    """This round, unsaved. It keeps the last one's reminder unless there is a new deadline to remind people of."""
    this = Round(revision=scene.campaign.revision, stage=scene.stage, due=scene.due, paused=scene.paused, at=now)
    same_stage = last.stage == this.stage
    if same_stage:
        this.reminder, this.remind_at = last.reminder, last.remind_at
    if this.due and _has_changed(last, this):
        start = now if same_stage else _opened_at(scene) or now
        usual = this.due - timedelta(hours=scene.campaign.ruleset.settings.timetable.reminder_hours)
        reminded = this.remind_at is not None and this.remind_at <= last.at
        if not reminded or usual >= now + _HARD_ON_ITS_HEELS:  # so a short pause earns no second reminder
            this.reminder = f"reminder/{this.stage}/{this.revision}"
            this.remind_at = usual if usual >= start + _HARD_ON_ITS_HEELS else start + (this.due - start) / 2
    return this


def notices(scene: Scene, last: Round, this: Round) -> Iterator[Notice]:
    if not scene.under_way or scene.overdue:
        return
    home = scene.campaign.get_absolute_url()
    missed = if_missed(scene.campaign.ruleset.settings, scene.phase)
    key = f"stage/{this.stage}/{this.due or this.paused}"
    for user in {*scene.present.values(), *(set(scene.organisers) - set(scene.people.values()))}:
        detail = missed if this.due and user in scene.present.values() else ""
        notice = Notice(user=user, key=key, text=_state(scene, last, this), detail=detail, url=home, icon="hourglass")
        notice.due, notice.lasts = this.due, Notice.Lasts.EACH_TIME
        yield notice
    if _is_time_to_remind(this):
        text = f"{scene.title} closes soon, and still waits on you."
        for player in scene.awaited:
            if reader := scene.present.get(player):
                notice = Notice(user=reader, key=this.reminder, text=text, detail=missed)
                notice.url, notice.icon, notice.due, notice.lasts = home, "clock", this.due, Notice.Lasts.WHILE_TRUE
                yield notice


def lines(scene: Scene, last: Round, this: Round) -> Iterator[Line]:
    if not scene.under_way or scene.overdue:
        return
    when = ""
    if this.due:
        when = f" Deadline: {discord.timestamp(this.due)} ({spelled(this.due, zone_of(scene.campaign))})."
    if link := absolute(scene.campaign.get_absolute_url()):
        when += f" <{link}>"
    if _has_changed(last, this):
        yield Line(f"stage/{this.revision}", f"**{_state(scene, last, this)}**{when}", this.due)
    if _is_time_to_remind(this) and scene.awaited:
        yield Line(this.reminder, f"**{scene.title} closes soon.**{when}", this.due)


def _has_changed(last: Round, this: Round) -> bool:
    return (last.stage, last.due, last.paused) != (this.stage, this.due, this.paused)


def _is_time_to_remind(this: Round) -> bool:
    return bool(this.due and this.remind_at and this.remind_at <= this.at < this.due)


def _opened_at(scene: Scene) -> datetime | None:
    closings = OperationRecord.objects.filter(campaign=scene.campaign, closes_phase=True)
    return closings.order_by("-number").values_list("at", flat=True).first()


def _state(scene: Scene, last: Round, this: Round) -> str:
    if this.paused:
        return f"{scene.title} is open, with the clock paused."
    if last.stage != this.stage or not _has_changed(last, this):
        return f"{scene.title} is open."
    return f"{scene.title} {'has a new deadline' if this.due else 'is open, with no deadline'}."
