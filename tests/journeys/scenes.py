"""Campaigns in which every kind of address has something real behind it, and it is Ilse's.

Each gives its club, and the ids that the access table names in braces.
"""

from datetime import timedelta
from io import BytesIO

from django.urls import resolve
from django.utils import timezone
from PIL import Image

from accounts.recovery import reset_path
from campaign import pictures, seating
from campaign.models import Organiser, Work
from campaign.models.news import Outlet
from campaign.news.letters import stop_token
from rulebook.roster import Trait
from rulebook.scenarios.home_made import copy_of
from scenarios import friendlies
from scenarios.captives import records
from scenarios.dates import arranging
from scenarios.library import writing
from scenarios.library.entry_forms import mark_of
from scenarios.models import Battle
from scenarios.models.dates import CalendarFeed
from territories import ground
from territories.models import CityMap, Territory
from tests.club import Club, make_user
from tests.journeys.crawling import in_battle, in_diplomacy
from tests.scenarios.ambushes import Ambushes
from tests.scenarios.captives.dungeon import DEAD, Dungeon
from tests.scenarios.fights import Fight
from tests.scenarios.rescue import raids
from tests.war import Muster, War
from turns.models import BattleReport, Deal
from turns.seats import petitions
from turns.story import reports
from warbands import founding, rosters
from warbands.lives import keepsakes
from warbands.models import Roster, Warrior
from warbands.workshop import keeping

MAYHEM = dict.fromkeys(["ambuscades", "containers", "reputations"], True)


def a_picture():
    content = BytesIO()
    Image.new("RGB", (200, 200), "teal").save(content, "PNG")
    return content.getvalue()


def site():
    """Mustering, with a seat that nobody holds, and whatever a person has outside a campaign."""
    muster = Muster()
    ilse, forgetful = muster.ilse.user, make_user("Fritz")
    with muster.op() as op:
        free = seating.add_seat(op, "Wolf")
    return muster, {
        "person": forgetful.pk,
        "invite": muster.campaign.invite_token,
        "claim": free.claim_token,
        "saved": keeping.keep(ilse, rosters.read(Roster.objects.get(player=muster.ilse))).pk,
        "feed": CalendarFeed.objects.create(user=ilse).token,
        "stop": stop_token(Outlet.objects.create(campaign=muster.campaign, user=ilse)),
        **resolve(reset_path(forgetful)).kwargs,
    }


def drafting():
    """Ilse has reopened her roster. The map is a picture, and the organiser has written a scenario."""
    muster, picture = Muster(), pictures.prepare(a_picture(), pictures.MAP)
    with muster.op() as op:
        founding.reopen(op, Roster.objects.get(player=muster.ilse))
        pictures.keep(picture)
        op.change(CityMap.objects.get(), picture=picture.pk)
        scenario = copy_of(op.ruleset.library.scenario("wyrdstone-hunt"), op.ruleset)
        key = writing.add_scenario(op, scenario)
    organiser = Organiser.objects.get().pk
    return muster, {"picture": picture.pk, "scenario": key, "mark": mark_of(scenario.tallies[0]), "greta": organiser}


def movement():
    """Somebody has asked to join, a task has failed, and Ilse's captain has a photograph."""
    war, (large, small) = War(**MAYHEM), keepsakes.prepare_photograph(a_picture())
    with war.op() as op:
        petitions.ask(op, make_user("Wolf"), "Wolf", "teal", "sun")
        keepsakes.show_photograph(op, Warrior.objects.get(roster__player=war.ilse, number=1), large, small)
        failed = Work.objects.create(
            campaign=op.campaign, cause=op.record, task="turns.steward", subject=op.campaign.pk, state="failed"
        )
    war.order(war.ilse, 2)
    return war, {
        "invite": war.campaign.invite_token,
        "petition": petitions.petitions(war.campaign)[0].number,
        "photograph": large.pk,
        "work": failed.pk,
        "action": war.campaign.revision,
        "edition": ground.edition(CityMap.objects.get(), Territory.objects.all()),
    }


def battle():
    """Ilse and Otto are to fight, and he has offered a date."""
    war = in_battle()
    row = war.play_skirmish()
    with war.op(war.otto) as op:
        arranging.propose(op, row, war.otto, timezone.now() + timedelta(days=2), "The Goat")
    return war, {"offer": op.record.number, "day": (timezone.now() + timedelta(days=3)).date().isoformat()}


def aftermath():
    war = in_battle()
    war.fight(winner=war.otto)
    shot = reports.Shot(1, keepsakes.prepare_photograph(a_picture()))
    with war.op(war.ilse) as op:
        reports.write(op, Battle.objects.get(), 1, {"message": "We were robbed."}, [shot])
    ids = {"report": BattleReport.objects.get().pk, "shot": shot.prepared[0].pk}
    return war, ids | {"prompt": war.open_prompt(war.ilse).pk}


def diplomacy():
    """Ilse has two garrisons, and an offer from Otto."""
    war = in_diplomacy()
    return war, {"deal": Deal.objects.get().pk, "read": Deal.objects.get().revision}


def challenge():
    """Otto has offered Ilse a friendly."""
    fight = Fight(Club(has_map=False))
    ilse, otto = fight.rosters[fight.ilse], fight.rosters[fight.otto]
    with fight.club.op() as op:
        return fight.club, {"challenge": friendlies.propose(op, otto, [ilse]).number, "blades": ilse.key}


def friendly():
    club, ids = challenge()
    with club.op() as op:
        friendlies.accept(op, ids["challenge"], club.players[0])
    return club, {}


def ambush():
    """Otto has sprung one on Ilse."""
    return Ambushes().spring().club, {}


def dungeon():
    """Otto holds a hero of Ilse, whose Rescue is set up."""
    cells = Dungeon(Club())
    captive = cells.take(decline=False)
    raids.call(cells, captive)
    number = raids.set_up(cells.club).battle.number
    return cells.club, {"captive": captive.pk, "rescue": number}


def graveside():
    """Ilse's Undead have slain one of Otto's heroes."""
    club = Club()
    club.players = [club.players[1], club.players[0], club.players[2]]
    cells = Dungeon(club)
    cells.alter(cells.court, 2, traits=(Trait("spell", "spell-of-awakening", "Spell of Awakening"),))
    cells.take(roll=DEAD)
    club.players.sort(key=lambda player: player.seat)
    return club, {"body": records.bodies(club.campaign).get().pk}


def coven():
    """Ilse has the Possessed."""
    return War(lists=("possessed", "undead", "skaven")), {}
