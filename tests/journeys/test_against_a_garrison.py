"""SHEET-1, DEF-6 and DEF-7, on a phone."""

from tests.scenarios.sieges import ALLEY, Siege


def test_a_sheet_for_a_battle_against_a_garrison_leads_to_its_injuries(visit):
    war = Siege()
    unit = war.station(war.ilse, ALLEY, "warrior", 5)
    war.station(war.ilse, ALLEY, "ogre-bodyguard")
    war.build(ALLEY, "tower", "rubble")
    engagement = war.attack()
    war.play_skirmish()
    name = engagement.party(war.ilse).lineup.fighters[0].name

    otto = visit(war.otto, engagement.battle.get_absolute_url())
    otto.sees("With no warband here, it never tests for rout.")
    otto.look("battle-against-a-garrison")
    otto.follow("Open the data sheet")
    otto.page.get_by_role("radio", name="Ilse’s garrison").check()
    garrison = otto.page.get_by_role("group", name="Ilse’s garrison")
    garrison.get_by_label(f"{name}, model 2: out of action").check()
    garrison.get_by_label(f"Who felled {name}, model 2").select_option(index=1)
    otto.look("sheet-against-a-garrison")
    otto.press("File the sheet")

    ilse = visit(war.ilse, engagement.party(war.ilse).sheet_url)
    ilse.press("Confirm")
    ilse.sees("1 model to roll for")
    ilse.look("injuries-of-a-garrison")
    ilse.press("Roll everything for me")
    ilse.sees("The reckoning")
    (face,) = war.sequence(ALLEY, unit).prompts.get().answer
    assert war.roster(unit).models == (4 if face <= 2 else 5)
    assert ilse.errors == []
