from scenarios import battles
from scenarios.engagements import open_prompts
from scenarios.models.unplayed import Stance
from tests.club import client_of
from tests.scenarios.fights import CHOICE, ILSE_WINS_TYPED
from tests.scenarios.sieges import text_of


def test_a_stand_in_sets_up_and_files_but_does_nothing_else(fight):
    """IDLE-6."""
    fight.open(CHOICE)
    ilse, otto, karl, club = fight.ilse, fight.otto, fight.karl, fight.club
    naming, sheet = club.url("unplayed:stand-in", 1, 1), fight.url("sheet", 1)
    assert client_of(karl).get(sheet).status_code == 403
    assert fight.post(karl, naming, {"stand_in": "3"}).status_code == 403
    for refused in ("2", "9", ""):
        fight.post(ilse, naming, {"stand_in": refused})
    assert not Stance.objects.exclude(stand_in=None).exists()

    fight.post(ilse, naming, {"stand_in": "3"})
    fight.post(otto, club.url("unplayed:stand-in", 1, 2), {"stand_in": "3"})
    assert Stance.objects.get(stand_in=karl).player == ilse
    assert [each.text.partition(".")[0] for each in battles.todo(karl)] == [
        "You are standing in for Ilse in the battle for Rook Alley"
    ]
    assert "Ilse (named Karl as a stand-in)" in text_of(club.organiser, fight.url("battle"))
    assert "Choose the scenario" in text_of(karl, fight.url("battle"))
    fight.post(karl, fight.url("battle"), {"prompt": open_prompts(fight.battle).get().pk, "option": "skirmish"})
    assert fight.post(karl, fight.url("concede", 1), {}).status_code == 403
    assert fight.post(karl, club.url("unplayed:stance", 1, 1), {"wish": "simulate"}).status_code == 403
    assert client_of(karl).get(fight.url("sheet", 2)).status_code == 403

    fight.post(karl, sheet, ILSE_WINS_TYPED)
    assert fight.now.party(ilse).sheet.filed_by == karl.user
    fight.post(ilse, naming, {"stand_in": "nobody"})
    assert fight.post(karl, sheet, {"withdraw": "yes"}).status_code == 403
