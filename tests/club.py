"""A campaign and its people, for tests to build on."""

from django.test import Client
from django.urls import reverse

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, LogEntry, Phase, Status, Turn
from campaign.operations import operation
from rulebook.settings import Settings
from tests.replay import replayed


def make_user(name):
    return User.objects.create_user(name, password="wyrdstone-by-night")


def client_of(who):
    """Signed in as a user, or as a player's user."""
    client = Client()
    client.force_login(getattr(who, "user", who))
    return client


class Club:
    """A mustering campaign with an organiser who does not play, and seated players."""

    @replayed
    def __init__(self, names=("Ilse", "Otto", "Karl"), organiser="Greta", **settings):
        self.organiser = make_user(organiser)
        settings.setdefault("unplayed", "organiser")  # so that no battle is settled unless the test says how
        campaign = seating.unsaved_campaign("Ashes of the Stir", max(2, len(names)), Settings(**settings))
        with operation(campaign, self.organiser, "campaign.create") as op:
            seating.open_campaign(op, self.organiser)
        self._pk = campaign.pk
        self.players = [self.seat(name) for name in names]

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self._pk)

    def op(self, player=None, **options):
        """An operation by that player, or else by the organiser."""
        actor = player.user if player and player.user else self.organiser
        return operation(self.campaign, actor, "test", player=player, **options)

    def seat(self, name, user=None):
        user = user or make_user(name)
        with operation(self.campaign, user, "seat.join") as op:
            return seating.add_seat(op, name, user=user)

    def set_turn(self, number=1, phase=Phase.MOVEMENT):
        """Put the campaign at this point directly, for tests of the packages below `turns`."""
        with self.op() as op:
            op.change(op.campaign, status=Status.RUNNING)
            if op.turn and op.turn.number == number:
                return op.change(op.turn, phase=phase)
            return op.create(Turn(number=number, phase=phase, initiative=[player.seat for player in self.players]))

    def url(self, name, *args):
        return reverse(name, args=[self.campaign.slug, *args])

    def log(self):
        return list(LogEntry.objects.filter(campaign=self._pk).values_list("text", flat=True))
