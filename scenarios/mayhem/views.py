from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from campaign.models import Status
from campaign.operations import Operation
from campaign.pages import member_view, organiser_view, page
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.mayhem import options
from rulebook.mayhem.amending import GONE
from rulebook.mayhem.buying import AMBUSH_POINT_PRICE
from rulebook.mayhem.fortune import ROLLS
from rulebook.mayhem.packing import packed
from scenarios.market import why_closed
from scenarios.mayhem import amending, showing, stores
from scenarios.mayhem.figures import NUMBERS, numbers_in_play, set_figures
from scenarios.mayhem.figures_form import FiguresForm
from scenarios.mayhem.packing_form import PackingForm
from scenarios.mayhem.topics import FORMS, entries
from warbands import rosters
from warbands.models import Roster
from warbands.views.finding import roster_or_404


@member_view
def keeping(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster, settings = _warband(viewer, seat, number), viewer.ruleset.settings
    value, own = rosters.read(roster), viewer.sees_secrets_of(roster.player)
    topics = options.in_play(settings, value.mayhem)
    if not topics or roster.kind == Roster.Kind.DISBANDED:
        cause = "forfeited all that it kept when it disbanded" if topics else "keeps nothing under Mayhem’s options"
        messages.info(viewer.request, f"{roster} {cause}.")
        return go(viewer.request, roster.get_absolute_url())
    if viewer.posted is not None:
        _require_own(viewer, roster)
    purse = stores.purse_of(roster) if own else None
    containers = packed(value, *(purse or (0, 0)), settings)
    form = PackingForm(viewer.posted, containers, value.stash)

    def pack(op: Operation) -> None:
        stores.pack(op, roster, form.loads)

    if form.is_valid() and (
        done := attempt(viewer, "mayhem.pack", pack, then=viewer.request.path, player=roster.player, form=form)
    ):
        messages.success(viewer.request, "Packed.")
        return done
    context = {
        "roster": roster,
        "topics": topics,
        "sections": showing.sections(value, topics),
        "containers": showing.container_entries(containers, value, opened=own),
        "wanted": showing.wanted_entries(viewer, value),
        "may_amend": viewer.is_organiser and not amending.why_not(viewer.campaign, roster),
    }
    secrets = {
        "purse": purse,
        "form": form,
        "closed": own and why_closed(viewer.campaign, roster),
        "kinds": showing.kinds_on_sale(settings.mayhem),
        "points": value.mayhem.ambush_points,
        "point_price": AMBUSH_POINT_PRICE,
        "no_point": own and stores.why_no_ambush_point(roster),
    }
    return page(viewer, "mayhem/keeping.html", context | secrets if own else context)


@require_POST
@member_view
def buy(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    """An Ambush Point, or else a container by the name of its kind."""
    roster, posted = _warband(viewer, seat, number), viewer.request.POST
    _require_own(viewer, roster)

    def purchase(op: Operation) -> None:
        if "point" in posted:
            stores.buy_ambush_point(op, roster)
        else:
            stores.buy_container(op, roster, posted.get("kind", ""), posted.get("price", ""))

    return act(viewer, "mayhem.buy", purchase, then=viewer.url("mayhem:keeping", seat, number), player=roster.player)


@organiser_view
def amend(viewer: Viewer, seat: int, number: int, topic: str, key: str = "") -> HttpResponse:
    roster, back = _warband(viewer, seat, number), viewer.url("mayhem:keeping", seat, number)
    value = rosters.read(roster)
    if topic not in options.in_play(viewer.ruleset.settings, value.mayhem) or (topic == "loyalty" and not key):
        raise Http404
    if topic == "ambush_points":
        _require_own(viewer, roster)  # a refusal would tell a rival how many there are
    old = entries(topic, value.mayhem).get(key)
    if cause := amending.why_not(viewer.campaign, roster) or (GONE if key and old is None else ""):
        messages.error(viewer.request, cause)
        return go(viewer.request, back)
    form = FORMS[topic](viewer.posted, topic, value, old)

    def change(op: Operation) -> None:
        amending.amend(op, roster, form)

    if form.is_valid() and (
        done := attempt(viewer, "mayhem.amend", change, then=back, player=roster.player, form=form)
    ):
        messages.success(viewer.request, "Amended. The chronicle shows what changed, and why.")
        return done
    return page(viewer, "mayhem/amend.html", {"roster": roster, "form": form, "back": back})


@member_view
def figures(viewer: Viewer) -> HttpResponse:
    """Every member may read them."""
    settings = viewer.ruleset.settings
    if viewer.posted is not None and not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can do that.")
    if viewer.is_organiser and (viewer.posted is not None or viewer.campaign.status != Status.FINISHED):
        return _change_figures(viewer)
    supplied = settings.mayhem
    context = {
        "numbers": [
            (NUMBERS[name].label, NUMBERS[name].reading(getattr(supplied, name))) for name in numbers_in_play(settings)
        ],
        "kinds": showing.kinds_on_sale(supplied),
        "finds": [(roll, supplied.fortune[roll]) for roll in ROLLS if roll in supplied.fortune],
    }
    return page(viewer, "mayhem/figures.html", context)


def _change_figures(viewer: Viewer) -> HttpResponse:
    form = FiguresForm(viewer.posted, viewer.ruleset.settings)

    def change(op: Operation) -> None:
        set_figures(op, form.applied_to(op.ruleset.settings.mayhem))

    if form.is_valid() and (done := attempt(viewer, "mayhem.figures", change, then=viewer.request.path, form=form)):
        messages.success(viewer.request, "The figures are saved.")
        return done
    return page(viewer, "mayhem/change_figures.html", {"form": form})


def _warband(viewer: Viewer, seat: int, number: int) -> Roster:
    roster = roster_or_404(viewer, seat, number)
    if roster.kind == Roster.Kind.GARRISON or not roster.founded:
        raise Http404
    return roster


def _require_own(viewer: Viewer, roster: Roster) -> None:
    if not viewer.sees_secrets_of(roster.player):
        raise PermissionDenied(f"Only {roster.player}, or an organiser who is acting for them, can do that.")
