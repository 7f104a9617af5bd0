"""The page on which friendlies are offered and answered (SCN-4)."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, came_from
from campaign.visibility import Viewer
from scenarios import friendlies, results
from scenarios.engagements import for_cards
from scenarios.offers import obstacles
from scenarios.views.showing import engagement_or_404
from warbands.models import Roster
from warbands.ratings import rated
from warbands.rosters import warbands_of


@dataclass(frozen=True)
class Candidate:
    roster: Roster
    rating: int
    why_not: str


class OfferForm(forms.Form):
    """Any warband passes here, so that the refusal can say why it cannot play."""

    def __init__(self, data: QueryDict | None, own: list[Candidate], rivals: list[Candidate]) -> None:
        super().__init__(data)
        self.rosters = {each.roster.key: each.roster for each in (*own, *rivals)}
        self.fields["warband"] = forms.ChoiceField(
            choices=[(each.roster.key, each.roster.name) for each in own],
            initial=next((each.roster.key for each in own if not each.why_not), None),
            error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of your own warbands."),
        )
        free = [each.roster.key for each in rivals if not each.why_not]
        self.fields["against"] = forms.MultipleChoiceField(
            choices=[(each.roster.key, each.roster.name) for each in rivals],
            initial=free if len(free) == 1 else [],
            error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose at least one rival's warband."),
        )

    def propose(self, op: Operation) -> None:
        given = self.cleaned_data
        friendlies.propose(op, self.rosters[given["warband"]], [self.rosters[key] for key in given["against"]])


@member_view
def friendly(viewer: Viewer) -> HttpResponse:
    closed, player = friendlies.why_closed(viewer.campaign, viewer.turn), viewer.player
    candidates = _candidates(viewer) if not closed or viewer.posted else []
    own = [each for each in candidates if each.roster.player == player]
    rivals = [each for each in candidates if each.roster.player != player]
    form = OfferForm(viewer.posted, own, rivals)
    if form.is_valid() and (
        done := attempt(viewer, "friendly.offer", form.propose, player=player, form=form, staged=True)
    ):
        return done
    games = for_cards(viewer.campaign, turn=viewer.turn, territory=None, occasion="")
    context: dict[str, Any] = {
        "closed": closed,
        "form": form,
        "complaints": [error for errors in form.errors.values() for error in errors],
        "own": own,
        "rivals": rivals,
        "may_offer": any(not each.why_not for each in own),
        "anybody_free": any(not each.why_not for each in rivals),
        "most": viewer.ruleset.settings.friendlies_a_turn,
        "offers": friendlies.offers(viewer.campaign),
        "games": [each for each in games if not each.lapsed],
    }
    return page(viewer, "scenarios/friendly.html", context)


def _candidates(viewer: Viewer) -> list[Candidate]:
    if not (turn := viewer.turn):
        return []
    rows, ratings = list(warbands_of(viewer.campaign)), rated(viewer.campaign)
    why_not = obstacles(rows, turn, viewer.ruleset.settings)
    return [Candidate(row, ratings[row.pk].rating, why_not.get(row.pk, "")) for row in rows if row.pk in ratings]


@require_POST
@member_view
def answer(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    player, verb = seat_or_404(viewer, seat), viewer.request.POST.get("do", "")

    def accept(op: Operation) -> None:
        if battle := friendlies.accept(op, number, player):
            op.record.result = battle.get_absolute_url()

    def begin(op: Operation) -> None:
        op.record.result = friendlies.begin_without(op, number, player).get_absolute_url()

    changes = {
        "begin": begin,
        "accept": accept,
        "decline": lambda op: friendlies.decline(op, number, player),
        "withdraw": lambda op: friendlies.withdraw(op, number, player),
    }
    if verb not in changes:
        raise Http404
    home = viewer.campaign.get_absolute_url()
    then = home if came_from(viewer.request) == home else viewer.url("scenarios:friendly")
    return act(viewer, f"friendly.{verb}", changes[verb], then=then, player=player, staged=True)


@require_POST
@member_view
def call_off(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    row, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)
    then = row.get_absolute_url()
    return act(viewer, "friendly.call-off", lambda op: results.call_off(op, row, player), then=then, player=player)
