"""The column beside the picture: who is who, and what each mark that is on the map means."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.text import Truncator

from rulebook.wording import counted
from territories.drawing import Drawing
from territories.marks import SHIELD

_LONGEST, _LONGEST_NAME, _LONGEST_ASIDE = 26, 15, 38  # letters that fit the column
_CROSSING = '<g class="crossings" transform="scale(.4)">{}</g>'
_GARRISONS = {"defence": ("comet", "Defence unit"), "hired": ("hired", "Hired defender"), "hero": ("hero", "Lent hero")}


@dataclass(frozen=True)
class Line:
    """With no mark, it is a caption."""

    words: str
    mark: str = ""
    aside: str = ""

    @property
    def height(self) -> int:
        return 38 if self.aside or not self.mark else 26


def key_of(drawing: Drawing) -> list[Line]:
    sections = {"Players": _players(drawing), "Ground": _grounds(drawing), "Marks": _marks(drawing)}
    return [line for caption, lines in sections.items() if lines for line in (Line(caption), *lines)]


def _players(drawing: Drawing) -> list[Line]:
    held = {player.key: len(land) for player, land in drawing.holdings}
    scattered = {each.standing.force.key for each in drawing.scattered}
    warbands = defaultdict(list)
    for key, force in drawing.rows.forces.items():
        if force.kind == "warband":
            name = Truncator(force.roster.name).chars(_LONGEST if key in scattered else _LONGEST_ASIDE)
            warbands[force.player.key].append(f"{name} (scattered)" if key in scattered else name)
    return [
        Line(
            f"{Truncator(player.name).chars(_LONGEST_NAME)} · {counted(held.get(key, 0), 'territory', 'territories')}",
            f'<g transform="scale(1.3)">{drawing.pen.banner(player, 0, 2 * bool(warbands[key]))}</g>',
            Truncator(", ".join(warbands[key])).chars(_LONGEST_ASIDE),
        )
        for key, player in drawing.rows.players.items()
    ]


def _grounds(drawing: Drawing) -> list[Line]:
    used = {row.kind for row in drawing.rows.territories.values()}
    return [
        Line(Truncator(kind.name).chars(_LONGEST), drawing.pen.tile(f"badge-type terrain-{kind.colour}", kind.icon, 10))
        for key, kind in drawing.viewer.ruleset.terrain.types.items()
        if key in used
    ]


def _marks(drawing: Drawing) -> list[Line]:
    def token(body: str) -> str:
        return f'<g class="token nobodys" transform="scale(.72)">{body}</g>'

    def crossing(*strokes: str) -> str:
        return _CROSSING.format("".join(f'<path class="{stroke}" d="M-22 0h44"/>' for stroke in strokes))

    pen, entries = drawing.pen, [each.entry for each in drawing.places]
    forces = {each.force.kind for entry in entries for each in entry.standing}
    built = {each.icon: str(each) for entry in entries for each in entry.built}
    lines = []
    if "warband" in forces:
        lines.append(Line("Warband, and its models", token(f'<circle class="disc" r="16"/>{pen.icon("comet", 23)}')))
    lines += [
        Line(name, token(SHIELD + pen.icon(icon, 18))) for kind, (icon, name) in _GARRISONS.items() if kind in forces
    ]
    lines += [Line(name, pen.tile("badge-built", icon, 10)) for icon, name in sorted(built.items())]
    if any(entry.contested for entry in entries):
        lines.append(Line("Contested ground", pen.badge("badge-battle", "battle", 11)))
    if any(entry.territory.is_key for entry in entries):
        lines.append(Line("Key territory", pen.badge("badge-key", "key", 11)))
    if drawing.crossings.walls:
        lines.append(Line("Wall: no way across", crossing("stone", "merlons")))
    if drawing.crossings.bridges:
        lines.append(Line("Bridge: its ends border", crossing("rails", "planks")))
    return lines
