"""What has happened: results, land won and lost, and the end. All of it is public."""

from collections.abc import Iterator

from campaign.models import JournalEntry, LogEntry, Prompt, Sequence, Status
from campaign.models.news import Notice
from campaign.news import discord
from campaign.news.channel import Line
from campaign.news.wording import in_own_coin
from rulebook.wording import counted, listed
from scenarios.engagements import engagements
from scenarios.models import Battle, PostBattle
from scenarios.postbattle.sequence import holds_up_combat
from territories.models import Territory
from turns.herald.scene import Scene

MOST_HEADLINES = 40  # of one round's, for Discord


def notices(scene: Scene) -> Iterator[Notice]:
    yield from _results(scene)
    yield from _played_out(scene)
    yield from _land(scene)
    if scene.campaign.status == Status.FINISHED:
        text, url = f"The campaign is over. {scene.campaign.verdict}", scene.url("turns:standings")
        for user in {*scene.people.values(), *scene.organisers}:
            yield Notice(user=user, key="end", text=text, url=url, icon="laurel")


def lines(scene: Scene) -> Iterator[Line]:
    if skipped := scene.headlines[:-MOST_HEADLINES]:
        yield Line(f"log/{skipped[-1].pk}", f"The chronicle has {counted(len(skipped), 'earlier headline')}.")
    for entry in scene.headlines[-MOST_HEADLINES:]:
        yield Line(f"log/{entry.pk}", discord.plain(in_own_coin(scene.campaign, entry.text)))


def _results(scene: Scene) -> Iterator[Notice]:
    settled = scene.changes(Battle).filter(after__state=Battle.State.SETTLED).values_list("row", flat=True)
    for engagement in engagements(scene.campaign, pk__in=list(settled), state=Battle.State.SETTLED):
        battle = engagement.battle
        text, url, icon = f"The {battle.name} is over. {engagement.standing}", battle.get_absolute_url(), "laurel"
        if engagement.lapsed:  # the last line of its log says how
            text, icon = LogEntry.objects.filter(topic=battle.topic, witnesses="").latest("pk").text, "flag"
        for party in engagement.parties:
            if user := scene.people.get(party.player):
                yield Notice(user=user, key=f"result/{battle.pk}", text=text, url=url, icon=icon)


def _played_out(scene: Scene) -> Iterator[Notice]:
    """TIME-3, SEAT-2: the post-battle sequences in which the app answered for a person."""
    moved = PostBattle.objects.filter(sequence__in=scene.changes(Sequence).values("row"))
    for post_battle in moved.select_related("sequence__player", "roster"):
        sequence = post_battle.sequence
        if not (user := scene.people.get(sequence.player)) or holds_up_combat(post_battle):
            continue
        asked = Prompt.objects.filter(sequence=sequence, player=sequence.player).values("pk")
        answers = JournalEntry.objects.filter(row__in=asked, action=JournalEntry.Action.CHANGE, after__has_key="answer")
        if answers.filter(operation__actor=None, operation__undone_by=None).exists():
            who = "computer" if sequence.player.computer else "app"
            text = f"The {who} finished the post-battle sequence of {post_battle.whose} for you."
            yield Notice(user=user, key=f"played-out/{sequence.pk}", text=text, url=sequence.url, icon="computer")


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
            key, url = f"land/{scene.campaign.revision}", scene.campaign.get_absolute_url()
            yield Notice(user=user, key=key, text=" ".join(said), url=url, icon="flag")
