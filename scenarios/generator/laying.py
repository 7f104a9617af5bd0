"""GEN-1, GEN-3: laying out a battle's table, and picking a zone on it."""

from collections import Counter

from campaign.models import Player
from campaign.operations import Operation
from rulebook.generator.chance import SEED_DICE, seed_of, seeded
from rulebook.generator.terrain import lay_terrain
from rulebook.refusal import Refusal
from rulebook.scenarios.special.pitched import game_of
from rulebook.wording import listed
from scenarios.engagements import Engagement, still_open
from scenarios.generator.showing import MORDHEIM_FEET, is_pitched, table_of
from scenarios.models import Battle
from scenarios.models.layouts import Layout, PickedZone


def why_not_lay(engagement: Engagement) -> str:
    if is_pitched(engagement):
        return "A Pitched battle gets its table from its set-up."
    if not (engagement.in_play and engagement.unplayed):
        return "A table can be laid out only before the game is played."
    return ""


def lay_out(op: Operation, battle: Battle, player: Player, typed: str | None = None) -> None:
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if problem := why_not_lay(engagement):
        raise Refusal(problem, "GEN-1")
    if table_of(engagement):
        raise Refusal(f"The table of {battle} has been laid out already, and that is done only once.", "GEN-1")
    if typed is None and op.ruleset.settings.dice == "real":
        raise Refusal(f"This campaign uses real dice. Throw {SEED_DICE}, and type them in.", "GEN-1")
    rolled = op.roll(SEED_DICE, f"{battle.key}/table", typed)
    layout = op.create(Layout(battle=engagement.battle, seed=seed_of(rolled)))
    terrain = lay_terrain(seeded(layout.seed), MORDHEIM_FEET)
    counts = Counter(piece.feature.name.lower() for piece in terrain.standing)
    pieces = listed(f"{name} × {count}" if count > 1 else name for name, count in counts.items()) or "open ground"
    text = f"{player} laid out the table for {battle}. {terrain.country.name}: {pieces}."
    op.log(text, "GEN-1", "GEN-2", dice=[rolled], icon="map", topic=battle.topic)


def zone_picker(engagement: Engagement) -> Player | None:
    """Whoever won the roll-off for zones, until the game has been played."""
    game = game_of(engagement.set_up)
    if not (game and engagement.in_play and engagement.unplayed):
        return None
    return engagement.playing[game.zone_roll.winner].player


def pick_zone(op: Operation, battle: Battle, player: Player, zone: str) -> None:
    """It may be changed, since a slip of the thumb should not move an army."""
    engagement = still_open(op, battle)
    table = table_of(engagement)
    if table is None or player != zone_picker(engagement):
        raise Refusal("The winner of the roll-off picks a zone, between the set-up and the first data sheet.", "GEN-3")
    if zone not in table.choices:
        raise Refusal(f"Pick one of this table's zones: {listed(table.choices, 'or')}.", "GEN-3")
    seed = engagement.set_up.facts["pitched"]["seed"]
    if earlier := PickedZone.objects.filter(battle=battle, seed=seed).first():
        op.change(earlier, zone=zone)
    else:
        op.create(PickedZone(battle=engagement.battle, seed=seed, zone=zone))
    op.log(f"{player} picked the {zone} zone in {battle}.", "GEN-3", icon="flag", topic=battle.topic)
