"""The body of the table of standings. It is on every home page, and a template is slow over so many cells."""

from html import escape

from django import template
from django.utils.safestring import SafeString

from campaign.templatetags.cometfall import arms, icon
from campaign.visibility import Viewer
from turns.standings import Standing

register = template.Library()


@register.simple_tag
def standing_rows(viewer: Viewer, standings: list[Standing], brief: bool) -> SafeString:
    return SafeString("".join(_row(viewer, each, brief) for each in standings))


def _row(viewer: Viewer, standing: Standing, brief: bool) -> str:
    figures = standing.figures
    land = (figures.territories,) if brief else (figures.territories, figures.income)
    shown = (*land, figures.rating) if viewer.ruleset.settings.has_map else (figures.rating,)
    place = "" if brief else f"<td>{figures.place}</td>"
    cells = "".join(f'<td class="text-end">{each}</td>' for each in shown)
    return (
        f'<tr>{place}<th scope="row" class="fw-normal"><div class="d-flex align-items-center gap-2">'
        f'{arms(standing.player)}<div class="grow text-break">{_who(viewer, standing, brief)}</div></div></th>'
        f"{cells}</tr>"
    )


def _who(viewer: Viewer, standing: Standing, brief: bool) -> str:
    player, warbands = standing.player, standing.warbands
    links = (
        f'<a href="{escape(viewer.url("warbands:roster", player.seat, roster.number))}">{escape(str(roster))}</a>'
        for roster in (each.roster for each in warbands)
    )
    parts = [", ".join(links) or "No warband yet"]
    if player.won:
        parts.append(f'<span class="tag good">{icon("laurel")} Winner</span>')
    of = f'<span class="d-none d-sm-inline">, {escape(warbands[0].list_name)}</span>' if warbands and not brief else ""
    parts.append(f'<small class="d-block faded">{escape(player.name)}{of}</small>')
    if viewer.ruleset.settings.victory_value:
        parts.append(f'<small class="d-block">Victory Value <b>{standing.victory_value}</b></small>')
    return " ".join(parts)
