"""An export gives away every secret, so it is an operation, which the log tells of."""

from typing import IO

from accounts.models import User
from campaign.models import Campaign, Player, Status
from campaign.operations import operation
from cometfall.archives import packing
from cometfall.archives.contents import EXPORT, TOPIC
from cometfall.archives.dice import replace_secrets
from cometfall.archives.gathering import Snapshot


def export_campaign(campaign: Campaign, actor: User | None, file: IO[bytes]) -> None:
    """With no actor it is done from the command line. The line is in the log before any of the file is written."""
    with operation(campaign, actor, EXPORT) as op:
        snapshot = Snapshot(op.campaign)
        plays = actor is not None and Player.objects.filter(campaign=op.campaign, user=actor).exists()
        unfinished = op.campaign.status != Status.FINISHED
        who = f"{actor}, who plays in it," if plays and unfinished else actor or "Whoever runs the server"
        holds = " The file holds every player’s secrets, and the dice’s." if unfinished else ""
        op.log(f"{who} exported the campaign.{holds}", icon="key", headline=unfinished, topic=TOPIC)
        if plays and unfinished:
            replace_secrets(op, "a player has exported the campaign")
    packing.pack(snapshot.contents(), file)
