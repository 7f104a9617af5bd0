"""Doing the steward's deeds for battles alone, so that a test sees the moment after them."""

from campaign.models import Player
from campaign.operations import operation
from campaign.work import drain
from scenarios.unplayed import duties


def deadline(club):
    """Do all that Combat's deadline does about battles with no result."""
    while deed := next(duties.at_the_deadline(club.campaign, club.campaign.current_turn()), None):
        with operation(club.campaign, None, deed.kind, player=deed.player) as op:
            deed.do(op)
    drain()


def to_the_computer(club, player):
    with club.op() as op:
        op.change(Player.objects.get(pk=player.pk), computer="sensible")
