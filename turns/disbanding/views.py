"""The page that says what disbanding costs, and asks first."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign import ledger
from campaign.pages import member_view, page
from campaign.submits import attempt
from campaign.visibility import Viewer
from rulebook.mayhem.options import in_play
from rulebook.warbands.rating import rating
from turns.disbanding import ending
from warbands import rosters
from warbands.views.finding import roster_or_404


class ConfirmationForm(forms.Form):
    sure = forms.BooleanField(error_messages={"required": "Tick the box to show that you mean it."})


@member_view
def disband(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = roster_or_404(viewer, seat, number)
    player, form = roster.player, ConfirmationForm(viewer.posted)
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can disband this warband.")
    if not roster.founded and not viewer.sees_secrets_of(player):
        return page(viewer, "warbands/unfounded.html", {"player": player})
    then = viewer.url("warbands:seat", seat)
    if form.is_valid() and (
        done := attempt(
            viewer, "warband.disband", lambda op: ending.disband(op, roster), then=then, player=player, form=form
        )
    ):
        return done
    value = rosters.read(roster)
    context = {
        "roster": roster,
        "errors": [*form.non_field_errors(), *form["sure"].errors],
        "obstacle": ending.why_not(viewer.campaign, viewer.turn, roster),
        "models": value.models,
        "mayhem": in_play(viewer.ruleset.settings, value.mayhem),
        "rating": rating(value, viewer.ruleset.catalogue),
        "balance": ledger.balance(roster.treasury) if roster.treasury and viewer.sees_secrets_of(player) else None,
        "others": list(rosters.warbands_of(viewer.campaign).filter(player=player).exclude(pk=roster.pk)),
    }
    return page(viewer, "disbanding/disband.html", context)
