import pytest

from campaign.models import Prompt, Status, Turn
from rulebook.refusal import Refusal
from tests.club import client_of
from tests.war import War
from turns import ending, phases


def collide(war):
    """Ilse takes Rook Alley, and Otto attacks her there."""
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()


def test_phases_follow_each_other_into_the_next_turn(war):
    """TRN-2."""
    seen = []
    for _ in range(4):
        war.close()
        seen.append(war.stage)
    assert seen == ["1-combat", "1-diplomacy", "2-movement", "2-combat"]


def test_income_is_paid_when_diplomacy_opens_at_each_lists_own_rate(war):
    """DIP-1, TER-1: urban 5 + riverfront 8; Undead park 1 + necropolis 6; riverfront 8 + Skaven tainted 6."""
    for player, to in zip(war.players, (6, 4, 5), strict=True):
        war.order(player, to)
    war.close()
    assert [war.fund(player) for player in war.players] == [0, 0, 0]
    war.close()
    assert [war.fund(player) for player in war.players] == [13, 7, 14]


def test_the_winner_takes_the_ground_and_the_loser_retreats_only_when_combat_closes(war):
    """COM-2, COM-4."""
    collide(war)
    war.fight(winner=war.otto)
    war.answer_prompts()
    assert (war.owners()[2], war.position(war.ilse)) == ("Ilse", 2)
    war.close()
    assert (war.owners()[2], war.position(war.ilse), war.position(war.otto)) == ("Otto", 1, 2)
    assert war.fund(war.otto) == 1 + 5


def test_combat_waits_for_the_post_battle_sequences(war):
    """COM-7."""
    collide(war)
    war.fight(winner=war.otto)
    with pytest.raises(Refusal, match=r"post-battle sequence of .* is not finished"):
        war.close(draw_unplayed=True)


def test_an_unplayed_battle_is_drawn_only_if_the_organiser_says_so(war):
    """COM-6, COM-2."""
    collide(war)
    with pytest.raises(Refusal, match="1 battle has no result"):
        war.close()
    war.close(draw_unplayed=True)
    assert (war.owners()[2], war.position(war.ilse), war.position(war.otto)) == ("Ilse", 2, 3)


def test_a_warband_with_no_land_is_scattered_and_may_come_back_where_no_rival_stands(war):
    """COM-5."""
    war.order(war.ilse, 2)
    war.close(3)
    war.order(war.ilse, 3)
    war.close()
    war.fight(winner=war.ilse)
    war.answer_prompts()
    war.close(2)
    assert war.position(war.otto) is None
    war.order(war.otto, 9, fallback=1)
    war.close()
    assert (war.position(war.otto), war.owners()[1]) == (1, "Otto")


def test_a_phase_is_closed_once(war):
    with war.op() as op:
        phases.close_phase(op)
    with pytest.raises(Refusal, match="Movement has just closed"), war.op() as op:
        phases.close_phase(op)


@pytest.mark.django_db
def test_after_the_last_turn_a_tie_on_territories_goes_to_income():
    """VIC-1: one territory each, paying 5, 1 and 8."""
    war = War(victory={"turns": 2})
    war.close(5)
    assert war.campaign.status == Status.RUNNING
    war.close()
    assert (war.campaign.status, war.winners(), Turn.objects.count()) == (Status.FINISHED, ["Karl"], 2)
    with pytest.raises(Refusal, match="The campaign is over"):
        war.close()


@pytest.mark.django_db
def test_a_share_of_the_map_wins_when_diplomacy_closes():
    """VIC-1: two of nine territories are over 20%."""
    war = War(victory={"share": 20})
    war.order(war.otto, 4)
    war.close(2)
    assert war.winners() == []
    war.close()
    assert war.winners() == ["Otto"]


def test_the_organisers_word_ends_it_with_a_reason(war):
    """VIC-1."""
    with war.op() as op:
        ending.end_by_word(op, ["seat-01", "seat-02"], "The club closes for the summer.")
    assert war.winners() == ["Ilse", "Otto"]
    assert "The club closes for the summer." in " ".join(war.log())


@pytest.mark.parametrize("fought", [False, True])
def test_ending_in_mid_combat_leaves_nothing_to_play_or_roll(war, fought):
    """VIC-1."""
    collide(war)
    if fought:
        war.fight(winner=war.otto)
    waiting = [prompt.url for prompt in Prompt.objects.filter(answer__isnull=True)]
    with war.op() as op:
        ending.end_by_word(op, ["seat-03"], "Time is up.")
    ilse = client_of(war.ilse)
    assert "Your move" not in ilse.get(war.url("turns:home")).text
    assert ("The campaign ended before it had a result" in ilse.get(war.url("scenarios:battles")).text) != fought
    assert not any("Roll " in ilse.get(url).text.partition('id="story"')[0] for url in waiting)
