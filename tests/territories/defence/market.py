"""A war whose players shop through the pages."""

from html import unescape

from campaign import ledger
from campaign.models import Phase
from territories.models import Force
from tests.club import client_of
from tests.war import War
from warbands import rosters


class Market(War):
    """In Diplomacy. Ilse holds 1, 2 and 6 (riverfront), with 500 gc in her fund."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.give(self.ilse, 2, 6, gold=500)
        self.set_turn(1, Phase.DIPLOMACY)
        self._client = client_of(self.ilse)

    def play(self, list_key):
        """Ilse's defenders come from this list."""
        with self.op() as op:
            op.change(self.ilse, list_key=list_key)

    def set_fund(self, gold):
        with self.op() as op:
            ledger.enter(op, ledger.fund_of(self.ilse), "Evened out", gold=gold - self.fund(self.ilse))

    def send(self, do, at=2, by=None, **fields):
        """The refusal's page as text, or "" if it was done."""
        client = client_of(by) if by else self._client
        reply = client.post(self.url("defence:territory", at), {"do": do, "seat": 1, "stage": self.stage} | fields)
        return "" if reply.status_code == 303 else unescape(reply.text)

    def read(self, who, name, *args):
        reply = client_of(who).get(self.url(name, *args))
        assert reply.status_code == 200
        return " ".join(unescape(reply.text).split())

    def guards(self, at=2):
        return list(
            Force.objects.filter(territory=self.territory(at), kind__in=["defence", "hired"]).order_by("number")
        )

    def warriors(self, at=2):
        return [rosters.read(force.roster).active[0] for force in self.guards(at)]
