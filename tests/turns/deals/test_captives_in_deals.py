import pytest

from rulebook.deals import Prisoner, Warband
from rulebook.refusal import Refusal
from scenarios.captives import holding, records
from tests.club import client_of
from tests.scenarios.captives.dungeon import fell, hero
from turns.deals import dealing
from turns.models import Deal


def test_a_captive_passes_to_a_third_player_and_then_goes_home_with_his_gear(talks):
    """DIP-3."""
    blades, reserve = talks.roster(talks.ilse), talks.second_warband(talks.karl)
    before = hero(blades)
    captive = fell(talks, blades, 2, talks.roster(talks.otto))
    terms = {"give-captives": captive.key, "give-captives-to": reserve.number, "give-1-to": 1}
    sent = client_of(talks.otto).post(talks.url("deals:offer", 2, 3), terms, follow=True)
    assert "will stay a captive, gear and all, in the hands of The Reserve" in sent.text
    talks.answer(dealing.accept, Deal.objects.get(), talks.karl)
    assert records.held(talks.campaign).get().holder == reserve

    home = Prisoner(giver=talks.karl.key, taker=talks.ilse.key, captive=captive.key, name=str(captive))
    talks.strike(talks.karl, talks.ilse, home, talks.fund_gold(talks.ilse, talks.karl, 10))
    assert hero(blades) == before
    assert f"Karl and Ilse struck a deal. Karl gave the captive {captive} to Ilse." in talks.log()


def test_a_captive_is_dealt_only_by_his_captor_once_and_to_the_right_place(talks):
    """DIP-3."""
    captive = fell(talks, talks.roster(talks.ilse), 2, talks.roster(talks.otto))

    def part(giver, taker, target=None):
        return Prisoner(giver=giver.key, taker=taker.key, captive=captive.key, name="Jost", target=target)

    ilse, otto, karl = talks.players
    for giver, taker, parts, cause in [
        (karl, ilse, [part(karl, ilse)], "Karl no longer holds Jost"),
        (otto, ilse, [part(otto, ilse)] * 2, "Otto no longer holds Jost"),
        (otto, karl, [part(otto, karl)], "can no longer go where"),
        (otto, karl, [part(otto, karl, Warband(number=7, name="Ghosts"))], "Karl has no warband Ghosts"),
    ]:
        with pytest.raises(Refusal, match=cause):
            talks.offer(giver, taker, *parts)
    deal = talks.offer(otto, ilse, part(otto, ilse))
    with talks.op(otto) as op:
        holding.release(op, captive, otto)
    with pytest.raises(Refusal, match="no longer holds"):
        talks.answer(dealing.accept, deal, ilse)
