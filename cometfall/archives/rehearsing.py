"""Rows that are each well formed may still make no sense together, so an import reads them as the pages will."""

from django.db import OperationalError

from campaign import seating
from campaign.models import Campaign, Status
from cometfall.archives.contents import damaged
from rulebook.city import City
from rulebook.house.checking import check
from rulebook.house.written import Unsound
from rulebook.settings import Settings
from scenarios.engagements import engagements
from territories.boards import survey
from territories.mapping import stored_city
from territories.models import CityMap
from turns.awaited import roll_call
from turns.standings import standings
from warbands.cards import Card
from warbands.models import Roster
from warbands.rosters import read_many


def rehearse(campaign: Campaign) -> None:
    readings = {
        "settings and house rules": _rules,
        "rosters": _rosters,
        "map": _map,
        "battles": _battles,
        "turn": _turn,
    }
    for part, read in readings.items():
        try:
            read(campaign)
        except OperationalError:
            raise
        except Unsound as fault:
            where = ".".join(fault.path)
            raise damaged(f"its house rules cannot be played ({where}: {fault.message})") from fault
        except Exception as error:
            raise damaged(f"its {part} cannot be read ({type(error).__name__}: {str(error)[:60]!r})") from error


def _rules(campaign: Campaign) -> object:
    check(Settings.model_validate(campaign.settings), campaign.house_rules)
    return campaign.ruleset


def _rosters(campaign: Campaign) -> object:
    catalogue = campaign.ruleset.catalogue
    lists = [catalogue.lists[player.list_key] for player in seating.seated(campaign) if player.list_key]
    rosters = read_many(Roster.objects.filter(campaign=campaign)).values()
    cards = [Card(warrior, roster.list_key, campaign.ruleset) for roster in rosters for warrior in roster.warriors]
    return lists, [(card.traces, card.notes, card.skill_lists, card.track) for card in cards]


def _map(campaign: Campaign) -> City | None:
    rows, city_map = survey(campaign), CityMap.objects.filter(campaign=campaign).first()
    for territory in rows.territories.values():
        shapeless = not territory.centre or len(territory.outline) < 3
        if territory.kind not in campaign.ruleset.terrain.types or (city_map and shapeless):
            raise ValueError(territory.name)
    return stored_city(city_map) if city_map and city_map.is_generated else None


def _battles(campaign: Campaign) -> object:
    battles = engagements(campaign)
    results = [each.result(report) for each in battles for report in (each.report, *each.accounts) if report]
    return results, [(each.muster, each.standing, each.oddities, each.differences) for each in battles]


def _turn(campaign: Campaign) -> object:
    turn = campaign.current_turn()
    if turn is None and campaign.status == Status.RUNNING:
        raise LookupError("there is none")
    return roll_call(campaign, turn, seating.seated(campaign)), turn and standings(campaign, survey(campaign))
