"""A warrior's own page, his photograph, and the memorial."""

from functools import partial

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaign import pictures
from campaign.forms import PictureForm
from campaign.pages import member_view, page
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from warbands import rosters
from warbands.cards import Card
from warbands.lives import keepsakes
from warbands.lives.fights import fights_of, record_of
from warbands.lives.forms import WarriorForm
from warbands.lives.history import chapters
from warbands.lives.memorial import GRAVES_A_PAGE, death_of, graves, losses
from warbands.lives.recording import has_lives
from warbands.models import Keepsake, Warrior
from warbands.views.finding import address, roster_or_404
from warbands.whereabouts import whereabouts


@member_view
def warrior(viewer: Viewer, seat: int, number: int, warrior: int) -> HttpResponse:
    roster, request = roster_or_404(viewer, seat, number), viewer.request
    if not has_lives(roster):
        return go(request, address(viewer, "roster", roster))
    row = get_object_or_404(roster.warriors, number=warrior)
    may_edit = viewer.may_act_for(roster.player)
    if viewer.posted is not None and not may_edit:
        raise PermissionDenied(f"Only {roster.player} or an organiser can do that.")
    keepsake = Keepsake.objects.filter(warrior=row).first() or Keepsake()
    do = request.POST.get("do", "write")
    may_rename = keepsakes.may_be_renamed(row, viewer.campaign.status)
    form = WarriorForm(viewer.posted if do == "write" else None, row, keepsake.notes, may_rename=may_rename)
    upload = PictureForm(request.POST, request.FILES) if do == "photograph" else PictureForm()
    if done := _change(viewer, row, do, form, upload):
        return done

    card = Card(rosters.read(roster).warrior(warrior), roster.list_key, viewer.ruleset)
    events, fights = list(row.events.all()), fights_of([(roster.pk, warrior)])[roster.pk, warrior]
    context = {
        "roster": roster,
        "card": card,
        "warrior": card.warrior,
        "where": whereabouts(roster),
        "keepsake": keepsake,
        "record": record_of(fights),
        "death": death_of(card, events, fights) if row.status == "dead" else None,
        "chapters": chapters(events, fights, group=row.kind == "henchman"),
        "may_edit": may_edit,
        "form": form,
        "upload": upload,
    }
    return page(viewer, "warbands/warrior.html", context)


@member_view
def photograph(viewer: Viewer, digest: str) -> HttpResponse:
    if not Keepsake.objects.filter(Q(photograph=digest) | Q(thumbnail=digest), campaign=viewer.campaign).exists():
        raise Http404
    return pictures.served(digest)


@member_view
def memorial(viewer: Viewer) -> HttpResponse:
    dead = losses(viewer.campaign)
    leaf = Paginator(dead, GRAVES_A_PAGE).get_page(viewer.request.GET.get("page"))
    shown = graves(viewer.campaign, list(leaf))
    context = {
        "leaf": leaf,
        "named": [grave for grave in shown if grave.card.warrior.kind != "henchman"],
        "ranks": [grave for grave in shown if grave.card.warrior.kind == "henchman"],
        "toll": sum(loss.models for loss in dead),
    }
    return page(viewer, "warbands/memorial.html", context)


def _change(viewer: Viewer, row: Warrior, do: str, form: WarriorForm, upload: PictureForm) -> HttpResponse | None:
    player, here = row.roster.player, address(viewer, "warrior", row.roster, row.number)
    if do == "remove-photograph":
        removal = partial(keepsakes.remove_photograph, warrior=row)
        return act(viewer, "warrior.photograph", removal, then=here, player=player)
    if form.is_valid() and (done := attempt(viewer, "warrior.write", form.save, then=here, player=player, form=form)):
        messages.success(viewer.request, "Saved.")
        return done
    if not upload.is_valid():
        return None
    try:
        large, small = keepsakes.prepare_photograph(upload.cleaned_data["picture"])
    except Refusal as refusal:
        upload.add_error("picture", refusal.message)
        return None
    showing = partial(keepsakes.show_photograph, warrior=row, photograph=large, thumbnail=small)
    return attempt(viewer, "warrior.photograph", showing, then=here, player=player, form=upload)
