"""BAND-1, BAND-2 and SHEET-1: a club builds its own warband list on a phone, founds it, and fights with it."""

from campaign import ledger
from scenarios.engagements import engagements
from territories.mapping import draw_city
from tests.club import Club, client_of
from tests.war import War
from turns import starting
from warbands import rosters
from warbands.founding import found_ready_made
from warbands.models import Roster


class OwnWar(War):
    """Ilse has no warband yet, and the war begins when the test says."""

    def __init__(self):
        Club.__init__(self, homes="organiser", starting_territories=1, starting_fund=0)
        self.ilse, self.otto, self.karl = self.players
        with self.op() as op:
            draw_city(op, 3)
            self._lay_out(op)
        for player, list_key in ((self.otto, "undead"), (self.karl, "skaven")):
            with self.op(player) as op:
                found_ready_made(op, player, list_key)

    def begin(self):
        with self.op() as op:
            starting.start(op, {"seat-01": "001", "seat-02": "003", "seat-03": "009"})
        self._fix_initiative()


def build_the_list(greta):
    page = greta.page
    greta.look("lists")
    greta.follow("Copy Reikland")
    page.get_by_label("Name").first.fill("River Pirates")
    page.get_by_label("Starting gold").fill("450")
    page.get_by_label("Skull").check()
    greta.look("list-copy")
    greta.press("Make the list")

    greta.follow("Add a type of warrior")
    page.get_by_label("Name").first.fill("Bosun")
    page.get_by_label("Hero or henchman").select_option("Hero")
    page.get_by_label("Cost to hire").fill("45")
    page.get_by_label("S", exact=True).fill("4")
    page.get_by_label("Combat", exact=True).check()
    page.get_by_text("Write a new special rule").click()
    page.get_by_label("Name of the new rule").fill("Sea Legs")
    page.get_by_label("What it says").fill("Never falls from a boat.")
    greta.press("Save")
    greta.sees("Say how many of this hero")
    greta.look("list-warrior")
    page.get_by_label("Most in a warband").fill("1")
    greta.press("Save")

    greta.follow("Change prices")
    page.get_by_role("spinbutton", name="Sword", exact=True).fill("7")
    greta.look("list-equipment")
    greta.press("Save")
    greta.sees("Never falls from a boat.")
    greta.look("list")


def test_a_list_built_in_the_forms_is_founded_and_fights_a_battle(visit):
    war = OwnWar()
    build_the_list(visit(war.organiser, war.url("lists:all")))

    ilse = visit(war.ilse, war.url("warbands:mine"))
    ilse.press("Build my own River Pirates")
    ilse.press("Hire Bosun")
    ilse.press("Hire Warrior")
    ilse.page.locator("#warrior-2").get_by_text("Equip and name").click()
    ilse.press("Add Sword", within="#warrior-2")
    ilse.press("Found the warband")
    ilse.sees("Sea Legs")
    row = Roster.objects.get(player=war.ilse)
    assert ledger.balance(row.treasury).gold == 450 - (60 + 45 + 25 + 7)
    printed = client_of(war.ilse).get(war.url("warbands:print", war.ilse.seat, row.number)).text
    assert "Never falls from a boat." in printed

    war.begin()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    engagement = engagements(war.campaign, pk=war.play_skirmish().pk)[0]
    ours, theirs = engagement.party(war.ilse), engagement.party(war.otto)
    assert 51 <= theirs.lineup.rating - ours.lineup.rating <= 75
    bosun = ours.lineup.heroes[1]

    ilse = visit(war.ilse, ours.sheet_url)
    ilse.page.locator(".winners label", has_text=row.name).tap()
    fallen = ilse.page.locator(f"#side-{theirs.lineup.number} .model").last
    fallen.get_by_role("checkbox").check()
    fallen.get_by_role("combobox").select_option(bosun.key)
    ilse.press("File the sheet")
    visit(war.otto, theirs.sheet_url).press("Confirm")
    war.answer_prompts()

    after = rosters.read(row).warrior(2)
    assert (after.name, after.base["S"]) == ("Bosun", 4)
    assert after.experience == 3  # for surviving, for felling one, and as an underdog by 51 to 75
    assert after.advanced_to >= 2
    assert war.open_prompt(war.ilse) is None
    assert ilse.errors == []
