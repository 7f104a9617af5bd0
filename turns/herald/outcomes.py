"""What has happened: results, land won and lost, and the end. All of it is public."""

from collections.abc import Iterator

from django.db.models import Q

from accounts.models import User
from campaign.models import JournalEntry, LogEntry, OperationRecord, Prompt, Sequence, Status
from campaign.models.news import Notice
from campaign.news import discord
from campaign.news.channel import Line
from campaign.news.wording import in_own_coin
from campaign.undo import standing
from rulebook.wording import counted, listed
from scenarios.engagements import engagements
from scenarios.models import Battle, PostBattle
from scenarios.postbattle.sequence import holds_up_combat
from territories.models import Territory
from turns.herald.scene import Scene

MOST_HEADLINES = 40  # of one round's, for Discord
_OF_OPERATION = "operation/"


def notices(scene: Scene) -> Iterator[Notice]:
    yield from _still_true(scene)
    yield from _undone(scene)
    yield from _results(scene)
    yield from _played_out(scene)
    yield from _land(scene)
    if scene.campaign.status == Status.FINISHED:
        text, url = f"The campaign is over. {scene.campaign.verdict}", scene.url("turns:standings")
        for user in {*scene.people.values(), *scene.organisers}:
            yield Notice(user=user, key="end", text=text, url=url, icon="laurel", lasts=Notice.Lasts.EACH_TIME)


def lines(scene: Scene) -> Iterator[Line]:
    if skipped := scene.headlines[:-MOST_HEADLINES]:
        yield Line(f"log/{skipped[-1].pk}", f"The chronicle has {counted(len(skipped), 'earlier headline')}.")
    for entry in scene.headlines[-MOST_HEADLINES:]:
        yield Line(f"log/{entry.pk}", discord.plain(in_own_coin(scene.campaign, entry.text)))


def _told(number: int, topic: str, user: User, text: str, url: str, icon: str) -> Notice:
    """News of the operation with this number, which lapses if that is undone."""
    key = f"{_OF_OPERATION}{number}/{topic}"
    return Notice(user=user, key=key, text=text, url=url, icon=icon, lasts=Notice.Lasts.WHILE_TRUE)


def _still_true(scene: Scene) -> Iterator[Notice]:
    records = OperationRecord.objects.filter(campaign=scene.campaign)
    undone = set(records.exclude(undone_by=None).values_list("number", flat=True))
    for notice in Notice.objects.filter(campaign=scene.campaign, key__startswith=_OF_OPERATION):
        if int(notice.key.split("/")[1]) not in undone:
            yield notice


def _undone(scene: Scene) -> Iterator[Notice]:
    """An organiser's undo is news to those whose actions went or came back, and to everybody if a phase did."""
    records = OperationRecord.objects.filter(campaign=scene.campaign)
    for line in (line for line in scene.headlines if line.operation.undoes_id):
        undo = line.operation
        touched = records.filter(
            Q(undone_by=undo) | Q(undone_by=None, number__in=[number for number, _ in undo.marked])
        )
        everybody, seats = touched.filter(closes_phase=True).exists(), set(touched.values_list("seat", flat=True))
        for player, user in scene.people.items():
            if (everybody or player.seat in seats) and user != undo.actor:
                yield _told(undo.number, "undo", user, line.text, scene.url("campaign:chronicle"), "undo")


def _results(scene: Scene) -> Iterator[Notice]:
    changes = scene.changes(Battle).filter(after__state=Battle.State.SETTLED)
    settled = dict(changes.values_list("row", "operation__number"))
    for engagement in engagements(scene.campaign, pk__in=list(settled), state=Battle.State.SETTLED):
        battle = engagement.battle
        text, url, icon = f"The {battle.name} is over. {engagement.standing}", battle.get_absolute_url(), "laurel"
        if engagement.lapsed:  # the last line of its log says how
            story = LogEntry.objects.filter(campaign=scene.campaign, topic=battle.topic, witnesses="")
            text, icon = story.filter(operation__undone_by=None).latest("pk").text, "flag"
        for party in engagement.parties:
            if user := scene.people.get(party.player):
                yield _told(settled[battle.pk], f"result/{battle.number}", user, text, url, icon)


def _played_out(scene: Scene) -> Iterator[Notice]:
    """TIME-3, SEAT-2: the post-battle sequences in which the app answered for a person."""
    moved = PostBattle.objects.filter(sequence__in=scene.changes(Sequence).values("row"))
    for post_battle in moved.select_related("sequence__player", "roster"):
        sequence = post_battle.sequence
        if not (user := scene.people.get(sequence.player)) or holds_up_combat(post_battle):
            continue
        asked = Prompt.objects.filter(sequence=sequence, player=sequence.player).values("pk")
        answers = JournalEntry.objects.filter(row__in=asked, action=JournalEntry.Action.CHANGE, after__has_key="answer")
        by_the_app = standing(scene.campaign).filter(actor=None, pk__in=answers.values("operation"))
        if first := by_the_app.first():
            who = "computer" if sequence.player.computer else "app"
            text = f"The {who} finished the post-battle sequence of {post_battle.whose} for you."
            yield _told(first.number, "played-out", user, text, sequence.url, "computer")


def _land(scene: Scene) -> Iterator[Notice]:
    """From the journal, which has every way in which land changes hands."""
    changes = scene.changes(Territory).filter(after__has_key="owner_id").order_by("-pk")
    was = {entry.row: (entry.before or {}).get("owner_id") for entry in changes}  # the earliest comes last, and stays
    places = list(Territory.objects.filter(pk__in=was).order_by("name"))
    for player, user in scene.people.items():
        gained = [each.name for each in places if each.owner_id == player.pk and was[each.pk] != str(player.pk)]
        lost = [each.name for each in places if each.owner_id != player.pk and was[each.pk] == str(player.pk)]
        said = [f"You {verb} {listed(names)}." for verb, names in (("gained", gained), ("lost", lost)) if names]
        if said:
            theirs = (entry for entry in changes if str(player.pk) in (was[entry.row], (entry.after or {})["owner_id"]))
            latest, url = next(theirs, changes[0]).operation.number, scene.campaign.get_absolute_url()
            yield _told(latest, "land", user, " ".join(said), url, "flag")
