"""Taking back, undoing and rewinding, through the pages."""

from campaign import ledger
from campaign.models import OperationRecord
from campaign.models.news import Notice
from cometfall.audit import findings
from scenarios.models import Battle
from tests.club import client_of
from tests.journeys.crawling import in_battle
from tests.rulebook.postbattle.playing import edit
from tests.scenarios.postbattle.table import Table
from tests.turns.history.reading import confirm, offers, undo_link, words
from turns.herald.rounds import make_rounds
from turns.history import views
from turns.models import Order
from warbands import rosters


def build(war, client, number, kind):
    url = war.url("defence:territory", number)
    sent = {"do": "build", "kind": kind, "seat": war.territory(number).owner.seat}
    return client.post(url, sent, follow=True, HTTP_REFERER=f"http://testserver{url}")


def built(war, number):
    return sorted(war.territory(number).enhancements.values_list("kind", flat=True))


def in_diplomacy(war):
    war.close(2)
    war.give(war.ilse, gold=500)
    war.give(war.otto, gold=500)
    return client_of(war.ilse), client_of(war.otto), client_of(war.organiser)


def test_a_player_is_offered_take_back_straight_after_acting_and_in_their_list(war):
    ilse, otto, _ = in_diplomacy(war)
    fund, mine = war.fund(war.ilse), war.url("history:mine")
    [offer] = offers(build(war, ilse, 1, "tower"))
    assert offers(ilse.get(war.url("turns:home"))) == []
    assert offer in offers(ilse.get(mine))
    assert otto.post(offer).status_code == 403
    assert ilse.post(offer, {"back": "https://elsewhere.example/"}).url == mine
    assert (built(war, 1), war.fund(war.ilse)) == ([], fund)
    assert offer not in offers(ilse.get(mine))
    assert "<del>Ilse enhanced Mill Lane" in otto.get(war.url("campaign:chronicle")).text


def test_what_rolled_dice_is_not_offered_and_the_list_says_why(war):
    """DEF-5: a Warlock rolls for his spells."""
    ilse, _, _ = in_diplomacy(war)
    assert (
        offers(
            ilse.post(
                war.url("defence:territory", 1), {"seat": 1, "do": "hire", "sword": "warlock", "kit": 0}, follow=True
            )
        )
        == []
    )
    [(action, why_not), *_] = ilse.get(war.url("history:mine")).context["rows"]
    assert "Warlock" in action.title
    assert "Dice were rolled" in why_not
    fund = war.fund(war.ilse)
    assert why_not in words(ilse.post(war.url("history:take-back", action.record.number), follow=True))
    assert war.fund(war.ilse) == fund


def test_an_undo_is_confirmed_against_the_list_that_was_read_and_can_be_undone(war):
    war.close(2)
    ilse, otto, greta = map(client_of, (war.ilse, war.otto, war.organiser))
    war.give(war.otto, gold=500)
    before = war.fund(war.ilse)
    greta.post(war.url("history:fund", 1), {"correct": "fund", "gold": 500, "reason": "A prize."})
    url = undo_link(greta, war.url("campaign:chronicle"), "territory fund of Ilse")
    stale = greta.get(url)
    assert "Nothing else depends on it." in words(stale)
    assert "data-poll" not in stale.text
    build(war, ilse, 1, "fortified")
    build(war, otto, 3, "tower")

    again = confirm(greta, url, stale, reason="Wrong player.")
    assert (again.status_code, built(war, 1)) == (422, ["fortified"])
    assert "More has happened" in words(again)
    assert 'value="Wrong player."' in again.text
    assert "Ilse enhanced Mill Lane" in words(again)
    assert "Otto enhanced" not in words(again)
    assert "Give a reason" in words(confirm(greta, url, again, reason=" "))

    assert confirm(greta, url, again, reason="Wrong player.").status_code == 303
    assert (built(war, 1), built(war, 3), war.fund(war.ilse)) == ([], ["tower"], before)
    assert "A prize." not in words(otto.get(war.url("turns:home")))
    assert "A prize. undone" in words(otto.get(war.url("campaign:chronicle")))
    assert 'name="listed"' not in greta.get(url).text

    confirm(greta, undo_link(greta, war.url("history:actions"), "Wrong player."))
    assert (built(war, 1), built(war, 3)) == (["fortified"], ["tower"])
    assert findings(war.campaign) == []


def answer(client, prompt, given):
    how = {"how": "typed", "dice": given} if isinstance(given, int) else {"option": given.split()}
    assert client.post(prompt.url, {"prompt": prompt.pk, **how}).status_code == 303


def answer_somehow(client, prompt):
    how = (
        {"how": "app"}
        if prompt.kind == "roll"
        else {"option": [each["key"] for each in prompt.options[-prompt.pick :]]}
    )
    assert client.post(prompt.url, {"prompt": prompt.pk, **how}).status_code == 303


def test_undoing_a_result_takes_the_death_and_the_purchase_on_its_gold_and_nothing_else(war):
    """POST-3: 11 is Dead. POST-8: wyrdstone is sold after the battle."""
    in_battle(war)
    ilse, otto, karl, greta = map(client_of, (*war.players, war.organiser))
    rows = [war.warband(player).roster for player in war.players]

    def state():
        return [(rosters.read(row), ledger.balance(row.treasury)) for row in rows[:2]]

    before, battle = state(), war.play_skirmish()
    war.fight(winner=war.otto)
    make_rounds()
    answer(ilse, war.open_prompt(war.ilse), 11)
    [dead] = [warrior.name for warrior in rosters.read(rows[0]).warriors if warrior.status == "dead"]
    while (prompt := war.open_prompt(war.otto)).name != "dice" or prompt.rule != "POST-7":
        answer_somehow(otto, prompt)
    answer(otto, prompt, int("1234566"[: int(prompt.dice[0])]))
    war.answer_prompts(leaving_sales=True)
    sale = war.open_prompt(war.otto)
    answer(otto, sale, sale.options[0]["key"])
    swords = ledger.balance(rows[1].treasury).gold // 10
    assert swords * 10 > before[1][1].gold
    otto.post(war.url("trading:deal", 2, 1), {"deal": "buy", "item": "sword", "price": 10, "pieces": swords})
    assert sum(item.key == "sword" for item in rosters.read(rows[1]).stash) == swords
    karl.post(war.url("warbands:warrior", 3, 1, 1), {"name": "Snikk", "notes": ""})

    url = war.url("history:undo", greta.get(war.url("history:battle", battle.number)).context["settled_by"].number)
    pages = greta.get(url).context["leaf"].paginator.page_range  # how many depends on the dice
    listed = " ".join(words(greta.get(url, {"page": page})) for page in pages)
    assert dead in listed
    assert "bought" in listed
    assert "Snikk" not in listed
    confirm(greta, url)
    assert state() == before
    assert rosters.read(rows[2]).warrior(1).name == "Snikk"
    assert Battle.objects.get().state == Battle.State.OPEN
    assert findings(war.campaign) == []
    for page in (battle.get_absolute_url(), war.url("turns:home")):
        assert "is over." not in words(karl.get(page)).replace(
            "undid an action (“The battle for Rook Alley is over.", ""
        )

    make_rounds()
    results = Notice.objects.filter(user=war.ilse.user, text__startswith="The battle for Rook Alley is over.")
    assert [notice.lapsed for notice in results] == [True]
    assert Notice.objects.filter(user=war.ilse.user, text__contains="It was mistyped.").count() == 1
    assert not Notice.objects.filter(user=war.karl.user, text__contains="It was mistyped.").exists()
    war.fight(winner=war.ilse)
    make_rounds()
    assert [notice.lapsed for notice in results.all()] == [True, False]


def test_an_advance_is_undone_and_taken_as_a_skill(club):
    """POST-6: a hero's 7 is +1 WS or BS, and his 2 a skill."""
    table = Table(club)
    table.correct(edit(table.roster, 2, experience=10))
    table.fight()
    ilse, greta, before = client_of(table.player), client_of(club.organiser), table.roster
    for given in (34, "WS"):
        answer(ilse, table.prompt, given)
    assert table.roster.warrior(2).profile["WS"] == 5
    roll = OperationRecord.objects.get(kind="prompt.roll")
    preview = greta.get(url := club.url("history:undo", roll.number))
    assert "+1 Weapon Skill" in words(preview)
    confirm(greta, url, preview)
    assert (table.roster, table.prompt.rule) == (before, "POST-6")
    for given in (11, "step-aside"):
        answer(ilse, table.prompt, given)
    assert (table.roster.warrior(2).profile["WS"], table.roster.warrior(2).has("step-aside")) == (4, True)
    chronicle = ilse.get(club.url("campaign:chronicle")).text
    assert "<del>Champion: +1 Weapon Skill, now 5.</del>" in chronicle
    assert "Champion learns Step Aside." in chronicle
    assert "+1 Weapon Skill, now 5" not in words(ilse.get(table.url))


def test_a_promotion_is_undone_and_the_group_has_its_model_back(club):
    """POST-6: a henchman's 12 is "The lad's got talent"."""
    table = Table(club)
    table.correct(edit(table.roster, 4, experience=1))
    table.fight()
    ilse, greta, before = client_of(table.player), client_of(club.organiser), table.roster
    for given in (66, "combat speed", 44, 11, "dodge"):
        answer(ilse, table.prompt, given)
    assert (len(table.roster.heroes), table.roster.warrior(4).models) == (4, 2)
    confirm(
        greta, club.url("history:undo", OperationRecord.objects.filter(kind="prompt.roll").earliest("number").number)
    )
    assert (table.roster, table.roster.warrior(4).models, table.prompt.rule) == (before, 3, "POST-6")


def test_a_rewind_lists_what_goes_and_can_be_undone(war):
    ilse, _, greta = in_diplomacy(war)
    build(war, ilse, 1, "tower")
    war.close()
    assert "This reopens a phase" in words(greta.get(undo_link(greta, war.url("history:actions"), "Ilse enhanced")))
    url = war.url("history:rewind", "1-diplomacy")
    assert url in greta.get(war.url("history:points")).text
    assert "Ilse enhanced Mill Lane" in words(greta.get(url))
    confirm(greta, url, reason="The wrong night.")
    assert (war.stage, built(war, 1)) == ("1-diplomacy", [])
    assert "has been rewound past it" in words(greta.get(war.url("history:rewind", "2-movement"), follow=True))
    confirm(greta, undo_link(greta, war.url("history:actions"), "The wrong night."))
    assert (war.stage, built(war, 1)) == ("2-movement", ["tower"])


def test_an_organiser_who_plays_cannot_tell_that_a_rival_has_a_secret(sealed):
    """MOV-5."""
    war = sealed
    war.make_organiser_play()
    greta = client_of(war.organiser)
    pages = [
        war.url("history:actions"),
        war.url("history:actions") + "?q=ordered",
        war.url("history:rewind", "1-movement"),
    ]

    def read():
        replies = [greta.get(page) for page in pages]
        return [(words(reply), reply.context.get("listing")) for reply in replies]

    before = read()
    war.order(war.ilse, 2)
    assert read() == before
    url = war.url("history:undo", OperationRecord.objects.filter(seat=1).latest("number").number)
    assert greta.get(url).status_code == 404
    greta.post(war.url("campaign:act-for", 1))
    assert "ordered to Rook Alley" in words(greta.get(url))
    confirm(greta, url)
    assert not Order.objects.exists()
    assert "Rook Alley" not in words(client_of(war.otto).get(war.url("campaign:chronicle") + "?q=mistyped"))


def test_the_list_folds_tasks_into_their_cause_and_is_paged_and_searched(war, monkeypatch):
    in_battle(war)
    greta, url = client_of(war.organiser), war.url("history:actions")
    [closing] = greta.get(url, {"q": "rook alley"}).context["actions"][:1]
    assert (closing.record.cause, closing.by) == (None, "Greta")
    assert any("Rook Alley" in line.text for line in closing.lines)
    everything = greta.get(url)
    assert not any(
        kind in words(everything)
        for kind in OperationRecord.objects.filter(kind__contains=".").values_list("kind", flat=True)
    )
    monkeypatch.setattr(views, "ACTIONS_A_PAGE", 3)
    assert greta.get(url, {"page": 2}).context["actions"] == everything.context["actions"][3:6]
    assert "No action mentions" in words(greta.get(url, {"q": "wyvern"}))
    assert client_of(war.ilse).get(url).status_code == 403


def test_an_organiser_is_told_where_to_undo_and_the_undo_says_once_what_it_undid(war):
    """UNDO-1, UNDO-2."""
    greta, actions = client_of(war.organiser), war.url("history:actions")
    greta.post(war.url("turns:close-phase"))
    assert "An organiser can undo it, under “Put things right”" in words(greta.get(war.url("history:mine")))
    confirm(greta, undo_link(greta, actions, "closed Movement"))
    listed = words(greta.get(actions))
    assert "undid an action (“Greta closed Movement”)" in listed and "It was:" not in listed
