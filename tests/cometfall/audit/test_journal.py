import pytest

from campaign.models import Campaign
from territories.models import Enhancement, Territory
from tests.club import Club
from tests.cometfall.audit.damage import behind_the_apps_back, said
from tests.scenarios.fights import Fight
from warbands.models import Item, Warrior


@pytest.mark.both_databases
def test_a_row_that_was_changed_added_or_removed_is_named(war):
    roster = war.warband(war.ilse).roster
    captain, item = roster.warriors.first(), roster.items.first()
    assert said(war) == []
    with behind_the_apps_back():
        Warrior.objects.filter(pk=captain.pk).update(experience=35)
        Item.objects.filter(pk=item.pk).delete()
        Territory.objects.filter(number=3).update(owner=war.ilse)
        Enhancement.objects.create(campaign=war.campaign, territory=war.territory(1), kind="tower")
        Campaign.objects.update(status="finished")

    assert set(said(war, "journal")) == {
        f"The warrior “{captain.name}” of {roster}: its experience is 35, where the journal says 20.",
        f"The item “{item.name}” of {roster} was removed behind the app’s back.",
        "The territory “Old Orchard”: its owner is Ilse, where the journal says Otto.",
        "The enhancement of Mill Lane was added behind the app’s back.",
        "The campaign “Ashes of the Stir”: its status is “finished”, where the journal says “running”.",
    }


def test_an_edit_still_shows_after_the_app_has_written_over_it(war):
    captain = war.warband(war.ilse).roster.warriors.first()
    with behind_the_apps_back():
        Warrior.objects.filter(pk=captain.pk).update(experience=35)
    with war.op() as op:
        op.change(captain, experience=36)

    [text] = said(war)
    assert text.endswith("its experience was once 35, where the journal says 20.")


def test_rows_too_damaged_to_read_stop_only_their_own_check(war):
    with behind_the_apps_back():
        Warrior.objects.filter(roster__player=war.ilse, number=1).update(traits=[{"nonsense": 1}])

    unread, changed = said(war)
    assert unread.startswith("The records are too damaged to check (TypeError")
    assert changed.endswith("the journal disagrees about its traits.")


def test_a_muster_and_a_battle_are_clean(db):
    club = Club()
    assert said(club) == []
    Fight(club).open()
    assert said(club, "journal") == said(club, "sequences") == said(club, "ledgers") == said(club, "limits") == []
