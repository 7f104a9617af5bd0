"""MAY-1, MAY-3, MAY-4, MAY-5, MAY-6 and MAY-9: the switches, the organiser's changes, and the pasted table."""

import pytest

from rulebook.mayhem import amending
from rulebook.mayhem.fortune import read_table
from rulebook.mayhem.keeping import Bounty, Container, Keeping
from rulebook.mayhem.options import in_play
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.settings import Settings
from tests.rulebook.scenarios.musters import warrior

KEPT = Keeping(artefacts=("Skull", "Bell", "Skull"), reputations={"Feared": 2, "Drunk": -1}, ambush_points=1)
BLADES = Roster("reikland", "Blades", (warrior(1, "Otto"), warrior(2, "Jost", status="dead")))


def test_each_option_has_its_switch_and_objectives_show_once_held():
    assert in_play(Settings(victory_value=True), KEPT) == []
    assert in_play(Settings(loyalty=True), KEPT) == ["symbols", "loyalty", "objectives"]
    assert in_play(Settings(), Keeping(objectives=("A map",))) == ["objectives"]


def test_named_things_are_granted_renamed_and_removed_one_at_a_time():
    assert amending.named(KEPT, "objectives", None, "A map").keeping.objectives == ("A map",)
    assert amending.named(KEPT, "artefacts", "Bell", "Gong").keeping.artefacts == ("Skull", "Gong", "Skull")
    keeping, said = amending.named(KEPT, "artefacts", "Skull", None)
    assert (keeping.artefacts, said) == (("Bell", "Skull"), "no longer has the dark artefact “Skull”")


def test_scores_and_reputations_change():
    assert amending.loyalty(KEPT, "black-pit", 3).keeping.loyalty == {"black-pit": 3}
    assert amending.reputation(KEPT, ("Feared", 2), ("Feared", -4)).keeping.reputations == {"Feared": -4, "Drunk": -1}
    assert amending.reputation(KEPT, ("Drunk", -1), None).keeping.reputations == {"Feared": 2}


def test_the_log_never_tells_what_a_container_holds():
    sack = Container(1, "Sack", gold=37, most_shards=2)
    said = amending.container(Keeping((sack,)), sack, None).said
    assert said == "no longer has the container “Sack” (not heavy, holds at most 2 shards)"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: amending.named(KEPT, "symbols", "Seal", None), "changed or removed"),
        (lambda: amending.named(KEPT, "artefacts", "Bell", "Bell"), "change nothing"),
        (lambda: amending.loyalty(KEPT, "black-pit", -1), "never below 0"),
        (lambda: amending.reputation(KEPT, None, ("FEARED", 1)), "already"),
        (lambda: amending.ambush_points(KEPT, -2), "only 1 Ambush Point"),
        (lambda: amending.bounty(BLADES, None, Bounty(2, "Bar Tab", 10, 1, 1)), "Jost is no longer with"),
    ],
)
def test_what_the_organiser_is_refused(change, cause):
    with pytest.raises(Refusal, match=cause):
        change()


def test_a_pasted_table_is_read_however_it_is_punctuated():
    pasted = "11 A key\r\n\n12\t25 gc\n15–22: Ash\n| 23 | Rope |\n24 - 25 gc\n25-26, 11 arrows\n31. Wine"
    ash = dict.fromkeys((15, 16, 21, 22), "Ash")
    rest = {23: "Rope", 24: "25 gc", 25: "11 arrows", 26: "11 arrows", 31: "Wine"}
    assert read_table(pasted) == {11: "A key", 12: "25 gc"} | ash | rest


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("11 Key\nRope", "Line 2 does not begin with a roll"),
        ("17 Key", "Line 1 begins with 17, which a D66 cannot roll"),
        ("11-20 Key", "Line 1 has a range that ends at 20"),
        ("16-11 Key", "runs backwards"),
        ("11-13", "no find"),
        ("11-13 Key\n\n12 Rope", "Line 3 gives 12 a second find"),
        ("11 " + "x" * 201, "the most is 200"),
    ],
)
def test_a_faulty_line_is_named(pasted, cause):
    with pytest.raises(Refusal, match=cause):
        read_table(pasted)
