import hashlib
import re
from html import unescape
from pathlib import Path

from campaign.models import Campaign, DiceSecret, LogEntry, Roll
from rulebook.dice import Dice
from tests.club import client_of, make_user
from tests.cometfall.audit.damage import behind_the_apps_back, said
from tests.turns.deploying.officer import Officer
from turns import ending, rewinding


def read(war, who, name, *args, **query):
    response = client_of(who).get(war.url(name, *args), query)
    assert response.status_code == 200
    return unescape(response.text)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_a_turn_shows_its_fingerprint_at_once_and_its_secret_when_it_is_over(war, capsys):
    """DICE-1, DICE-2, DICE-3, DICE-6."""
    secret = DiceSecret.objects.get(turn=1).secret
    pages = [("dice:all",), ("dice:secret", 1, 1), ("campaign:chronicle",)]
    for page in (read(war, war.organiser, *each) for each in pages):
        assert sha256(secret) in page
        assert secret not in page
    assert war.url("dice:all") in read(war, war.ilse, "campaign:more")
    assert "Whoever runs the server" in read(war, war.ilse, "dice:all")
    assert client_of(war.ilse).get(war.url("dice:secret", 2, 1)).status_code == 404
    with war.op() as op:
        op.log("Otto threw for luck.", dice=[op.roll("2D6", "luck", "3 5")])
    war.close(3)

    assert all(secret in read(war, war.ilse, *each) for each in pages)
    page, rolls = read(war, war.ilse, "dice:secret", 1, 1), Roll.objects.filter(turn=1, real=False).order_by("pk")
    assert f"{len(rolls)} rolls were worked out again" in page
    assert ("Every roll matches" in page, page.count("</svg> matches")) == (True, len(rolls))
    assert re.search(r"Otto threw for luck\.\s+<code>2D6 · luck</code>[^·]+real dice", page)
    exec(re.search(r"<pre>(.*?)</pre>", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.split() == [sha256(secret), str(rolls[0].faces[0])]


def test_the_manuals_python_rolls_as_the_app_does(capsys):
    """DICE-1."""
    manual = (Path(__file__).parents[3] / "docs/dice.md").read_text(encoding="utf-8")
    exec(re.search(r"```python(.*?)```", manual, re.DOTALL)[1], {})
    faces = Dice(2, 6).derive("the revealed secret", "battle-1/scenario").faces
    assert capsys.readouterr().out.split() == [sha256("the revealed secret"), *map(str, faces)]


def test_a_changed_roll_shows_from_every_page_of_its_turn(war):
    """DICE-3."""
    with war.op() as op:
        last = [op.roll("D6", f"throw-{number}") for number in range(60)][-1]
    war.close(3)
    with behind_the_apps_back():
        Roll.objects.filter(key="throw-59").update(faces=[7])

    first, second = (read(war, war.ilse, "dice:secret", 1, 1, page=number) for number in (1, 2))
    assert all("1 roll does not match" in page for page in (first, second))
    assert (f"should be {last.total}" in first, f"should be {last.total}" in second) == (False, True)
    assert re.findall(r"throw-\d+<", read(war, war.ilse, "dice:secret", 1, 1, show="wrong")) == ["throw-59<"]


def test_a_rewind_keeps_the_replaced_secret_and_its_rolls_on_show(war):
    """DICE-4."""
    war.close(3)
    point = next(point for point in rewinding.points(war.campaign) if point.stage == "1-diplomacy")
    with war.op() as op:
        rewinding.rewind(op, point, "Too soon.")
    with war.op() as op:
        op.roll("D6", "afresh")
        op.roll("D6", "thrown", "4")
    old, new = DiceSecret.objects.filter(turn=1).order_by("edition")

    listing, before, after = (
        read(war, war.ilse, *each) for each in [("dice:all",), ("dice:secret", 1, 1), ("dice:secret", 1, 2)]
    )
    assert [each in listing for each in (old.secret, new.fingerprint, new.secret)] == [True, True, False]
    assert DiceSecret.objects.get(turn=2).secret not in listing
    marks = ("Replaced", "initiative/seat-01", "afresh", "thrown")
    assert [mark in before for mark in marks] == [True, True, False, False]
    assert [mark in after for mark in marks] == [False, False, True, True]
    assert said(war) == []

    with war.op() as op:
        rewinding.undo(op, new.operation, "It was right after all.")
    before, after = (read(war, war.ilse, "dice:secret", 1, edition) for edition in (1, 2))
    assert [tag in before for tag in (">Replaced<", ">Undone<")] == [False, False]
    assert [tag in after for tag in (">Replaced<", ">Undone<")] == [False, True]


def test_revealing_a_turn_gives_away_no_drafts_spell(war):
    """DICE-3, DICE-5, BAND-4: the draft outlasts the turn, and so does its one roll."""
    otto, hidden = Officer(war, war.otto), war.campaign.hidden_secret
    pages = [("dice:all",), ("dice:hidden",), ("dice:secret", 1, 1)]

    def as_a_rival():
        return [read(war, war.ilse, *each).partition("<main")[2] for each in pages]

    def draw_up():
        otto.post("deploying:second", begin="yes")
        otto.post("warbands:draft", 2, hire="necromancer")
        otto.post("warbands:draft", 2, warrior=2, unit="necromancer", spell="app")
        return otto.roster(2).warrior(2).traits

    war.give(war.otto, gold=250)
    before, spells = as_a_rival(), draw_up()
    assert [page.partition("</main")[0] for page in as_a_rival()] == [page.partition("</main")[0] for page in before]
    roll = Roll.objects.get(turn=1, key__contains="starting-spell")
    assert (roll.secret, tuple(roll.faces)) == (None, Dice(1, 6).derive(hidden, roll.key).faces)
    otto.post("deploying:second", abandon="yes")
    war.close(3)
    assert draw_up() == spells
    own = read(war, war.otto, "dice:hidden")
    assert [each in own for each in (roll.key, sha256(hidden), hidden)] == [True, True, False]
    assert "starting-spell" in read(war, war.otto, "dice:secret", 0, 1)
    assert "starting-spell" not in read(war, war.ilse, "dice:secret", 0, 1)

    with war.op() as op:
        ending.end_by_word(op, ["seat-01"], "Time to stop.")
    assert hidden in read(war, war.ilse, "dice:hidden")
    assert "Every roll matches" in read(war, war.otto, "dice:hidden")


def test_a_new_campaign_publishes_its_first_fingerprints_before_it_draws_anything(db):
    """DICE-2, DICE-5."""
    client = client_of(make_user("Greta"))
    form = client.get("/new/").context["form"]
    typed = {field.name: field.value() for field in form if field.value() not in (None, False)}
    assert client.post("/new/", typed | {"name": "Ashes"}).status_code == 303

    lines = list(LogEntry.objects.values_list("text", flat=True))
    drawn = next(place for place, text in enumerate(lines) if text.startswith("The city was drawn"))
    for secret in (DiceSecret.objects.get().secret, Campaign.objects.get().hidden_secret):
        assert sha256(secret) in " ".join(lines[:drawn])
