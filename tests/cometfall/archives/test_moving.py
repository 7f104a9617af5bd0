"""A campaign goes out as a file and comes back as another, which plays on."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import models
from django.utils import timezone

from accounts.models import User
from campaign import ledger, seating
from campaign.models import Campaign, LogEntry, OperationRecord, Organiser, Picture, Player, Prompt, SharedLink, Work
from campaign.models.news import Outlet
from campaign.operations import operation
from campaign.work import drain
from cometfall.archives import people, tables
from cometfall.archives.importing import import_campaign
from cometfall.archives.shapes import READERS
from cometfall.audit import findings
from scenarios.models import Battle, DataSheet
from scenarios.models.dates import CalendarFeed
from tests.club import client_of, make_user
from tests.cometfall.archives.files import exported, members, rows_in
from tests.journeys.crawling import after_battle, in_diplomacy
from tests.releases.archive import photograph
from tests.war import War
from turns import phases, rewinding
from turns.clock import adjusting, keeping
from turns.keeping.deleting import delete_campaign, ways_to_campaign
from turns.models.deals import DealStep
from warbands.lives import keepsakes
from warbands.models import Warrior
from warbands.models.lives import Keepsake


def test_every_table_and_json_column_is_accounted_for():
    """A new table of a campaign's is carried or left behind on purpose, and new JSON needs a reader."""
    assert {tables.label_of(model) for model in ways_to_campaign()} == tables.carried().keys() | tables.LEFT_BEHIND
    for table in tables.carried().keys() - {"campaign.journalentry"}:
        fields = tables.columns(table)
        as_json = {name for name, field in fields.items() if isinstance(field, models.JSONField)}
        assert as_json <= READERS.get(table, {}).keys() <= fields.keys(), table
        assert {tables.target(field) for field in fields.values()} <= {"", *tables.carried()}, table


@pytest.mark.both_databases
def test_an_export_imports_beside_its_original_and_exports_to_the_same_content(db):
    war = after_battle()
    leader = Warrior.objects.get(roster__player=war.ilse, number=1)
    for colour in ("teal", "navy"):  # the first is then only in the journal
        with war.op(war.ilse) as op:
            keepsakes.show_photograph(op, leader, *keepsakes.prepare_photograph(photograph(colour)))
    with war.op() as op:
        adjusting.move(op, timezone.now() + timedelta(days=2), None)
    first, hans = exported(war.campaign, war.organiser), make_user("Hans")

    copy = import_campaign(first, hans)
    second = exported(copy, hans)
    twin = import_campaign(second, hans)
    assert rows_in(second) == rows_in(exported(twin)) == rows_in(exported(war.campaign)) == rows_in(first)
    assert len({war.campaign.slug, copy.slug, twin.slug}) == 3
    assert client_of(hans).get("/").text.count("A copy, imported on") == 2
    assert "A copy" not in client_of(war.organiser).get("/").text
    assert findings(twin) == findings(war.campaign) == []
    told = [text.split(" the campaign")[0] for text in _lines(twin, topic="archive")]
    assert told == ["Hans imported", "Hans imported", "Whoever runs the server exported"]
    assert keeping.is_paused(copy, copy.current_turn()) and not keeping.is_paused(war.campaign, op.turn)

    delete_campaign(war.campaign)
    delete_campaign(twin)
    Picture.objects.all().delete()
    delete_campaign(copy)
    copy = import_campaign(first, hans)
    assert Picture.objects.count() == 4
    battle = Battle.objects.get()
    assert _lines(copy, topic=battle.topic)
    for url in {prompt.url for prompt in Prompt.objects.filter(answer__isnull=True)}:
        assert url.startswith(copy.get_absolute_url()) and client_of(hans).get(url).status_code == 200
    assert {str(sheet.filed_by) for sheet in DataSheet.objects.all()} == {"Ilse (imported)", "Otto (imported)"}
    assert Keepsake.objects.get().photograph == keepsakes.prepare_photograph(photograph("navy"))[0].pk


def test_what_was_done_before_the_move_can_be_undone_after_it(db):
    war = after_battle()
    war.answer_prompts()
    gold = _treasuries(war.campaign)
    copy = import_campaign(exported(war.campaign), hans := make_user("Hans"))
    assert _treasuries(copy) == gold

    with operation(copy, hans, "rewind") as op:
        rewinding.rewind(op, next(point for point in rewinding.points(copy) if point.stage == "1-movement"), "Again.")
    drain()
    assert not Battle.objects.filter(campaign=copy).exists()
    assert _treasuries(copy) != gold == _treasuries(war.campaign)
    assert Organiser.objects.get(campaign=copy).user == hans
    assert not Player.objects.filter(campaign=copy).exclude(user=None).exists()
    assert findings(Campaign.objects.get(pk=copy.pk)) == findings(war.campaign) == []


def test_pending_work_moves_too_and_acts_on_the_copy_alone(db):
    war = War()
    war.order(war.ilse, 2)
    with war.op() as op:
        phases.close_phase(op)
    copy = import_campaign(exported(war.campaign), make_user("Hans"))
    drain(copy)
    assert copy.current_turn().phase != "movement"
    assert Player.objects.get(campaign=copy, seat=1).territories.count() == 2
    assert war.stage == "1-movement" and Work.objects.filter(campaign=war.campaign, state="pending").exists()


def test_no_credential_leaves_and_none_works_on_the_copy(db):
    war = in_diplomacy()
    secrets = [war.campaign.invite_token, *Player.objects.values_list("claim_token", flat=True)]
    with war.op(war.ilse, key="a-one-time-key") as op:
        seating.offer_seat(op, war.ilse)
        op.change(op.campaign, invite_token="the-second-invite")
        op.record.result = f"/join/{secrets[0]}/"
        op.log("Somebody wrote: come to /join/the-second-invite/, or see /watch/the-shared-links-token/.")
    User.objects.update(email="ilse@example.org")
    SharedLink.objects.create(campaign=war.campaign, token="the-shared-links-token")
    Outlet.objects.create(campaign=war.campaign, webhook="https://discord.example/the-webhook")
    secrets += [*Player.objects.values_list("claim_token", flat=True), *User.objects.values_list("password", flat=True)]
    secrets += [CalendarFeed.objects.create(user=war.organiser).token, "ilse@example.org", "the-webhook"]
    secrets += ["the-second-invite", "the-shared-links-token", "a-one-time-key"]

    text = b"".join(members(content := exported(war.campaign)).values()).decode()
    assert [secret for secret in secrets if secret in text] == []
    ids = [str(pk) for table in tables.carried() if tables.is_state(table) for pk in _ids(table)]
    assert [pk for pk in ids if pk in text] == []
    assert json.loads(members(content)["rows/turns.dealstep.jsonl"])["actor_id"] == "Otto"

    copy = import_campaign(content, make_user("Hans"))
    assert client_of(war.otto).get(copy.get_absolute_url()).status_code == 404
    assert client_of(war.organiser).get(copy.get_absolute_url()).status_code == 404
    assert not SharedLink.objects.filter(campaign=copy).exists()
    actor = DealStep.objects.get(campaign=copy).actor
    assert (str(actor), actor.is_active, actor.has_usable_password()) == ("Otto (imported)", False, False)
    assert not OperationRecord.objects.filter(campaign=copy, actor=war.otto.user).exists()


def test_a_namesake_is_never_somebody_who_can_sign_in(db):
    real = make_user("Ilse (imported)")
    assert (ilse := people.namesake("Ilse")) == people.namesake("Ilse") != real
    assert (str(ilse), people.name_of(ilse), people.name_of(real)) == ("Ilse (imported 2)", "Ilse", "Ilse (imported)")
    longest = people.name_of(make_user("W" * 40))
    assert people.name_of(people.namesake(longest)) == longest == "W" * people.LONGEST_NAME


def _lines(campaign, **which):
    return list(LogEntry.objects.filter(campaign=campaign, **which).values_list("text", flat=True))


def _ids(table):
    return apps.get_model(table).objects.values_list("pk", flat=True)


def _treasuries(campaign):
    purses = apps.get_model("campaign.purse").objects.filter(campaign=campaign).order_by("player__seat", "kind")
    return [ledger.balance(purse) for purse in purses]
