"""WOT-5: a scenario written in the editor, put on the table, and played through to the rosters."""

import pytest

from campaign import ledger, prompts
from campaign.models import Prompt, Status
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.scenarios.ground import PINNED
from rulebook.scenarios.home_made import copy_of
from rulebook.scenarios.library import Table
from scenarios import results
from scenarios.engagements import open_prompts
from scenarios.library import writing
from scenarios.library.entry_forms import mark_of
from territories.models import Enhancement
from tests.club import client_of
from tests.scenarios.fights import CHAMPION, CHOICE, WARRIORS
from tests.scenarios.library.filling import sent
from warbands import rosters

NAME = "Ale <b>& $total"


def submit(client, url, **typed):
    return client.post(url, sent(client.get(url).context["form"], **typed), HTTP_REFERER=f"http://testserver{url}")


def post_battle(fight):
    """Otto's, giving each question. A D6 is a 5, a D3 is a 2, and every choice is the first."""
    asked = Prompt.objects.filter(sequence__post_battle__roster=fight.rosters[fight.otto], answer__isnull=True)
    while prompt := asked.exclude(kind="ruling").first():
        yield prompt.text
        with fight.club.op(fight.otto) as op:
            if prompt.kind == "roll":
                prompts.answer_roll(op, prompt, {"2D6": "3 4", "D6": "5", "D3": "2"}[prompt.dice])
            else:
                prompts.answer_choice(op, prompt, [prompt.options[0]["key"]])
        drain()


def test_a_scenario_is_written_rolled_played_and_then_deleted(fight):
    club, greta, otto = fight.club, client_of(fight.club.organiser), client_of(fight.otto)
    briefing = {"summary": "Thirst.", "set_up": "Opposite edges.", "ending": "At dawn."}
    clash = submit(greta, club.url("library:write"), name="skirmish", **briefing)
    assert "called Skirmish already" in clash.context["form"].errors["name"][0]
    assert "At dawn." in clash.text
    edit = submit(greta, club.url("library:write"), name=NAME, **briefing).url
    key = edit.split("/")[-3]
    ale = {"name": "Barrels", "per": "warrior", "most": 6, "wins": "decides", "gold": 5, "experience": 2}
    cellar = {"on_0": 1, "what_0": "nothing", "on_1": 4, "what_1": "item:sword", "amount_1": "D3", "words_1": "$enemy"}
    cellar |= {"on_2": 4, "what_2": "gold", "amount_2": 7, "on_3": 4, "what_3": "note", "words_3": "A $5 debt."}
    for part, typed in [
        ("afterwards/", {"survival": 2, "afterwards": "short", "winner": 3}),
        ("roll/new/", {"name": "Barrels", "dice": "D3+2", "text": "[total]x, at $total or $$ each."}),
        ("tally/new/", ale | {"rolled": "roll-1"}),
        ("reward-table/new/", cellar | {"name": "The cellar"}),
    ]:
        assert submit(greta, edit + part, **typed).url == edit
    assert submit(greta, club.url("library:table"), save=1, total_7=key).status_code == 303
    assert "Ale &lt;b&gt;&amp; $total" in otto.get(club.url("library:all")).text
    assert "Our own table" in otto.get(club.url("turns:settings")).text

    fight.open(7)
    assert fight.now.set_up.notes[0].text == f"{fight.now.set_up.rolled['roll-1']}x, at $total or $$ each."
    refused = submit(greta, edit + "briefing/", summary="Hunger.")
    assert "until the battle for Rook Alley has a result" in refused.text
    assert "Hunger." in refused.text
    for seat, player in enumerate((fight.ilse, fight.otto), 1):
        assert fight.post(player, fight.url("sheet", seat), {"tally-2-1-2-tally-1": "2"}).status_code == 303
    assert {"The cellar. Roll for the reward.", "The cellar. $enemy: how many?"} <= set(post_battle(fight))
    roster = rosters.read(fight.rosters[fight.otto])
    assert (roster.warrior(CHAMPION).experience, roster.warrior(WARRIORS).experience) == (8 + 2 + 4, 2)
    assert [(item.key, item.name) for item in roster.stash] == [("sword", "$enemy")] * 2
    assert ledger.balance(fight.rosters[fight.otto].treasury).gold == 2 * 5 + 7
    assert "A $5 debt." in Prompt.objects.get(kind="ruling").text

    assert submit(greta, edit + "briefing/", name="Wine").url == edit
    roll = mark_of(club.campaign.ruleset.library.scenario(key).rolls[0])
    assert "Change the tally first" in greta.post(f"{edit}roll/{roll}/remove/", follow=True).text
    assert "is on the table" in greta.get(edit).text
    submit(greta, club.url("library:table"), save=1, total_7="skirmish")
    assert greta.post(club.url("library:delete", key)).url == club.url("library:all")
    assert otto.get(club.url("library:scenario", key)).status_code == 404
    assert (fight.now.scenario.name, fight.now.scenario.victory_value) == (NAME, {"winner": 3})
    assert {
        f"Greta added a tally in the scenario {NAME}.",
        f"Greta changed the briefing in the scenario {NAME}. It is now called Wine.",
        "Greta deleted the scenario Wine.",
    } <= set(club.log())


def test_players_read_every_scenario_and_change_nothing(club):
    greta, otto = client_of(club.organiser), client_of(club.players[1])
    edit = greta.post(club.url("library:copy", "hidden-treasure")).url
    key, before = edit.split("/")[-3], club.campaign.house_rules
    library = otto.get(club.url("library:all")).text
    for each in club.campaign.ruleset.library.scenarios:
        assert club.url("library:scenario", each) in library
        page = otto.get(club.url("library:scenario", each))
        assert (page.status_code, "/edit/" in page.text, "/copy/" in page.text) == (200, False, False)
    roll = mark_of(club.campaign.ruleset.library.scenario(key).rolls[0])
    urls = [edit, f"{edit}game/", f"{edit}tally/new/", f"{edit}roll/{roll}/", f"{edit}roll/{roll}/remove/"]
    urls += [club.url(f"library:{name}", key) for name in ("copy", "delete")]
    urls += [club.url(f"library:{name}") for name in ("write", "table", "discard-table")]
    assert {otto.post(url).status_code for url in urls} == {403}
    assert greta.get(club.url("library:edit", "skirmish")).status_code == 404
    greta.post(club.url("library:delete", "skirmish"))
    greta.post(club.url("library:copy", "rescue"))
    with club.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert "The campaign is over" in greta.post(club.url("library:delete", key), follow=True).text
    assert club.campaign.house_rules == before


def test_a_form_for_an_entry_that_has_gone_keeps_what_was_typed(club):
    greta = client_of(club.organiser)
    edit = greta.post(club.url("library:copy", "skirmish")).url
    (roll,) = greta.get(edit).context["scenario"].rolls
    url = f"{edit}roll/{mark_of(roll)}/"
    typed = sent(greta.get(url).context["form"], name="Which bank")
    assert greta.post(f"{url}remove/").url == edit
    refused = greta.post(url, typed)
    assert "changed or removed meanwhile" in refused.text
    assert 'value="Which bank"' in refused.text
    assert greta.post(refused.context["action"], typed).url == edit
    assert [each.name for each in greta.get(edit).context["scenario"].rolls] == ["Which bank"]


def test_what_the_campaign_leans_on_stays(fight):
    club = fight.club
    with club.op() as op:
        key = writing.add_scenario(op, copy_of(op.ruleset.library.scenario("occupy"), op.ruleset))
    fight.open(CHOICE)
    with club.op() as op:
        writing.adopt_table(op, Table(name="Ours", choices=(key, "skirmish")))
    offer = open_prompts(fight.battle).get()
    assert [option["key"] for option in offer.options] == [key, "skirmish"]
    with pytest.raises(Refusal, match="is in use"), club.op() as op:
        writing.discard_table(op)
    with club.op() as op:
        op.change(op.campaign, settings=op.campaign.settings | {"scenario_table": "core"})
    with club.op() as op:
        writing.discard_table(op)
    with pytest.raises(Refusal, match="being offered"), club.op() as op:
        writing.delete_scenario(op, key)

    with club.op(fight.ilse) as op:
        prompts.answer_choice(op, offer, [key])
    drain()
    with club.op() as op:
        results.lapse(op, fight.now, "lapsed")
        pin = op.create(Enhancement(territory=fight.alley, kind=PINNED, scenario=key))
    with pytest.raises(Refusal, match="pinned in Rook Alley"), club.op() as op:
        writing.delete_scenario(op, key)
    with club.op() as op:
        op.delete(pin)
        writing.delete_scenario(op, key)
    assert fight.now.scenario.name == "Occupy (copy)"
