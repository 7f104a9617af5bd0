"""The organiser's page for carrying out rulings on a roster."""

from django.contrib import messages
from django.http import Http404, HttpResponse

from campaign import ledger
from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from warbands import correcting, rosters
from warbands.cards import Card
from warbands.forms import WarbandForm, WarriorForm
from warbands.views.finding import address, roster_or_404


@organiser_view
def correct(viewer: Viewer, seat: int, number: int, warrior: int | None = None) -> HttpResponse:
    """One warrior, or else the warband's name, treasury and stash."""
    roster = roster_or_404(viewer, seat, number)
    then = address(viewer, "roster", roster)
    if not roster.founded:
        messages.error(viewer.request, f"{roster.player} is still drawing up this warband, so nothing was corrected.")
        return go(viewer.request, then)
    value = rosters.read(roster)
    cards = [Card(each, roster.list_key, viewer.ruleset) for each in value.warriors]
    if warrior is None and roster.kind == roster.Kind.GARRISON:  # it is one warrior or group, and nothing else
        warrior = value.warriors[0].number
    card = next((card for card in cards if card.warrior.number == warrior), None)
    if warrior is not None and card is None:
        raise Http404
    form = (
        WarriorForm(viewer.posted, value, viewer.ruleset, card.warrior)
        if card
        else WarbandForm(viewer.posted, value, viewer.ruleset)
    )
    sees_treasury = viewer.sees_secrets_of(roster.player)

    def change(op: Operation) -> None:
        reason = form.cleaned_data["reason"]
        if isinstance(form, WarriorForm):
            correcting.correct_warrior(op, roster, form.warrior.number, form.correction(), reason)
            return
        correction = form.correction()
        # A refused overdraft would tell a rival what the treasury holds.
        if (correction.gold or correction.shards) and not sees_treasury:
            raise Refusal(f"Act for {roster.player} before you change their treasury.")
        correcting.correct_warband(op, roster, correction, reason)

    if form.is_valid() and (
        done := attempt(viewer, "warband.correct", change, then=then, player=roster.player, form=form)
    ):
        messages.success(viewer.request, "Corrected. The chronicle shows what changed, and why.")
        return done
    balance = ledger.balance(roster.treasury) if roster.treasury and sees_treasury else None
    context = {"roster": roster, "cards": cards, "card": card, "form": form, "balance": balance}
    return page(viewer, "warbands/correct.html", context)
