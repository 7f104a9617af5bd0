from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.utils import timezone

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, Organiser, Picture, Player
from campaign.models.news import Notice, Outgoing, Outlet
from campaign.operations import operation
from campaign.work import drain
from cometfall import tasks
from cometfall.audit import findings
from rulebook.refusal import Refusal
from scenarios.models.dates import CalendarFeed
from tests.club import client_of, make_user
from tests.war import War
from turns import phases, rewinding
from turns.clock import keeping
from turns.keeping import archiving, leaving
from turns.keeping.deleting import PICTURE_FIELDS, ways_to_campaign
from turns.models.seats import Petition
from turns.seats import petitions
from warbands.lives import keepsakes
from warbands.models import Warrior
from warbands.models.saved import SavedWarband

pytestmark = pytest.mark.django_db
PASSWORD = {"password": "wyrdstone-by-night"}
LEAVE = "/accounts/profile/delete/"
OURS = ("cometfall", "turns", "scenarios", "territories", "warbands", "campaign")


def our_models():
    return [model for label in OURS for model in apps.get_app_config(label).get_models()]


def rows():
    return {model: list(model.objects.order_by("pk").values()) for model in our_models()}


def photograph(club, *digests):
    """Each in turn, of one warrior."""
    for digest in digests:
        picture = Picture(digest=digest, content=b"pixels", width=1, height=1)
        with club.op() as op:
            keepsakes.show_photograph(op, Warrior.objects.filter(campaign=op.campaign).earliest("pk"), picture, picture)


def test_an_archived_campaign_stands_still_until_it_is_brought_back(time_machine):
    war = War(timetable={"movement": {"days": 3}})
    organiser, ilse, page = client_of(war.organiser), client_of(war.ilse), war.url("keeping:campaign")
    Outgoing.objects.create(outlet=Outlet.objects.create(campaign=war.campaign), key="news")
    assert ilse.post(page, {"do": "archive"}).status_code == 403
    organiser.post(page, {"do": "archive"})
    assert Outgoing.objects.get().state == "dropped"
    assert "This campaign is archived." in ilse.get(war.campaign.get_absolute_url()).text
    assert "Ashes of the Stir" in ilse.get("/").text.partition("Archived campaigns")[2]
    offered = organiser.get(war.url("turns:organise")).text
    assert "Bring back or delete" in offered and "<form" not in offered and "End the campaign" not in offered
    assert "data-shut" in organiser.get(war.url("turns:change-settings")).text
    for kept in ("keeping:campaign", "campaign:players", "campaign:invite", "sharing:share"):
        assert "data-shut" not in organiser.get(war.url(kept)).text

    before = rows()
    with pytest.raises(Refusal, match="archived, so nothing in it can change"):
        war.order(war.ilse, 2)
    organiser.post(war.url("turns:close-phase"))
    time_machine.move_to(timezone.now() + timedelta(days=60))
    tasks.tick()
    drain()
    assert rows() == before

    organiser.post(page, {"do": "bring-back"})
    tasks.tick()
    war.order(war.ilse, 2)
    assert (war.stage, keeping.is_paused(war.campaign, war.campaign.current_turn())) == ("1-movement", True)
    assert Notice.objects.exists()
    with war.op() as op:
        phases.close_phase(op)
    with pytest.raises(Refusal, match="in the middle of something"), war.op() as op:
        archiving.archive(op)
    drain()
    with war.op() as op:
        [start] = [point for point in rewinding.points(op.campaign) if point.stage == "1-movement"]
        rewinding.rewind(op, start, "From the top.")
    assert (war.stage, war.campaign.archived, findings(war.campaign)) == ("1-movement", False, [])


def test_deleting_knows_every_model_and_every_picture():
    assert set(our_models()) - set(ways_to_campaign()) == {Picture, SavedWarband, CalendarFeed}
    digests = {
        (model, field.name)
        for model in our_models()
        for field in model._meta.fields
        if field.max_length == 64 and any(word in field.name for word in ("picture", "photo", "thumb", "image"))
    }
    assert digests == {(model, name) for model, names in PICTURE_FIELDS.items() for name in names}


@pytest.mark.both_databases
def test_deleting_a_campaign_leaves_nothing_of_it_and_all_of_another():
    other = War(organiser="Hanna", names=("Anna", "Bruno", "Clara"))
    photograph(other, "shared", "theirs")
    tasks.tick()
    before = rows()
    war = War()
    photograph(war, "shared", "replaced", "shown")
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.fight(war.ilse)
    tasks.tick()
    Outgoing.objects.create(outlet=Outlet.objects.create(campaign=war.campaign), key="news")
    with operation(war.campaign, User.objects.create(username="Udo (imported)", is_active=False), "test"):
        pass
    organiser, page = client_of(war.organiser), war.url("keeping:delete")

    assert war.url("archives:export") in organiser.get(page).text
    assert client_of(war.ilse).post(page, {"name": "Ashes of the Stir"}).status_code == 403
    assert "nothing was deleted" in organiser.post(page, {"name": "Ashes"}).text
    stale = war.campaign
    assert "has been deleted" in organiser.post(page, {"name": " ashes of the stir"}, follow=True).text
    assert rows() == before
    assert User.objects.count() == 8
    with pytest.raises(Refusal, match="deleted"), operation(stale, war.organiser, "test"):
        pass


def test_a_deleted_account_leaves_its_seat_and_history_and_nothing_personal():
    war = War()
    ilse, phone, user = client_of(war.ilse), client_of(war.ilse), war.ilse.user
    ilse.post("/accounts/profile/", {"username": "Ilse", "email": "ilse@example.org", "zone": "Europe/Berlin"})
    CalendarFeed.objects.create(user=user)
    SavedWarband.objects.create(user=user, roster={})
    with war.op(war.ilse) as op:
        seating.change_arms(op, war.ilse, "The Baroness", war.ilse.colour, war.ilse.emblem)
    renaming = op.record
    with war.op() as op:
        seating.add_organiser(op, user)
    tasks.tick()
    assert Notice.objects.filter(user=user).exists()
    make_user(f"former player {user.pk}")
    assert "not your password" in ilse.post(LEAVE, {"password": "a guess"}).text

    assert "The account of Ilse has been deleted" in ilse.post(LEAVE, PASSWORD, follow=True).text
    left = User.objects.get(pk=user.pk)
    assert (left.username, left.email, left.zone) == (f"Former player {user.pk + 1}", "", "")
    assert not (left.is_active or left.has_usable_password() or left.last_login)
    for model in (EmailAddress, CalendarFeed, SavedWarband, Notice, Organiser, Player):
        assert not model.objects.filter(user=user).exists()
    assert phone.get("/accounts/profile/").status_code == 302
    assert make_user("Ilse") != user

    organiser = client_of(war.organiser)
    assert "Ilse now plays as The Baroness" in organiser.get(war.url("campaign:chronicle")).text
    assert war.owners()[1] == "The Baroness"
    with war.op() as op:
        rewinding.undo(op, renaming, "She was no baroness.")
    assert Player.objects.filter(pk=war.ilse.pk).values_list("name", "user").get() == ("Ilse", None)
    assert findings(war.campaign) == []


def test_a_last_organiser_and_the_sites_owner_are_told_what_to_do_first():
    war = War()
    greta, otto = client_of(war.organiser), war.otto.user
    User.objects.filter(pk=war.organiser.pk).update(owns_site=True)
    before = rows()
    refused = greta.post(LEAVE, PASSWORD).text
    assert "You own this site" in refused
    assert "only organiser of <b>Ashes of the Stir" in refused
    assert rows() == before

    with war.op() as op:
        seating.add_organiser(op, otto)
    with pytest.raises(Refusal, match="Hand it over"):
        leaving.delete_account(war.organiser, by=war.organiser)
    assert Organiser.objects.count() == 2
    hand_over = f"/accounts/people/{otto.pk}/hand-over/"
    assert client_of(otto).post(hand_over, PASSWORD).status_code == 403
    assert "not your password" in greta.post(hand_over, {"password": "a guess"}).text
    greta.post(hand_over, PASSWORD)
    greta.post(war.url("keeping:campaign"), {"do": "archive"})
    greta.post(LEAVE, PASSWORD)
    assert (User.objects.get(owns_site=True), Organiser.objects.get().user) == (otto, otto)
    assert Campaign.objects.get().archived


def test_the_sites_owner_can_delete_somebody_elses_account():
    war, stranger = War(), make_user("Stranger")
    User.objects.filter(pk=war.otto.user_id).update(owns_site=True)
    with operation(war.campaign, stranger, "seat.ask") as op:
        petitions.ask(op, stranger, "Stranger", "", "")
    owner, page = client_of(war.otto), f"/accounts/people/{stranger.pk}/delete/"
    assert client_of(war.organiser).post(page, PASSWORD).status_code == 403
    assert page in owner.get("/accounts/people/").text
    assert "Former player" not in owner.post(page, PASSWORD, follow=True).text
    assert (Petition.objects.count(), owner.get(page).status_code) == (0, 404)
    assert "only organiser" in owner.post(f"/accounts/people/{war.organiser.pk}/delete/", PASSWORD).text
    assert User.objects.filter(is_active=True).count() == 4
