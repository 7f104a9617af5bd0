"""MAY-1: the organiser grants, changes or removes something that a warband keeps, with a reason."""

from dataclasses import replace

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.mayhem import options
from rulebook.mayhem.amending import GONE
from rulebook.refusal import Refusal
from scenarios.mayhem.topics import TopicForm, entries, key_of
from warbands import rosters
from warbands.models import Roster


def why_not(campaign: Campaign, roster: Roster) -> str:
    if roster.kind == Roster.Kind.DISBANDED:
        return f"{roster} has disbanded, and forfeited all that it kept."
    if campaign.status == Status.FINISHED:
        return "This campaign is over."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started, so this roster may yet be drawn up again."
    return ""


def amend(op: Operation, roster: Roster, form: TopicForm) -> None:
    roster = op.reload(roster)
    if cause := why_not(op.campaign, roster):
        raise Refusal(cause, "MAY-1")
    value = rosters.read(roster)
    options.require(form.topic, op.ruleset.settings, value.mayhem)
    old = form.old and entries(form.topic, value.mayhem).get(key_of(form.old))
    if form.old and not old:
        raise Refusal(GONE)
    keeping, said = form.amend(value, old, op.turn_number)
    rosters.store(op, roster, replace(value, mayhem=keeping))
    text = f"By {op.actor}’s word, {roster} {said}. Reason: {form.cleaned_data['reason']}"
    if form.topic != "ambush_points":
        op.log(text, form.rule, icon="gavel", headline=True)
        return
    op.log(text, form.rule, icon="gavel", secret_to=[roster.player])
    if op.actor and roster.player.user_id == op.actor.pk:  # or an organiser who plays could help themselves unseen
        op.log(f"{op.actor} corrected the Ambush Points of their own warband.", form.rule, icon="gavel")
