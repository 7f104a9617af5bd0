"""What a picture must carry inside it to show anywhere: icons, fonts, colours and the ground."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

from campaign.models import Picture
from rulebook.city.ground import frame
from territories import ground
from territories.backdrop import Backdrop
from territories.mapping import stored_city

SPRITE = "#icon-"  # the ground has a tower and a comet of its own
_FONTS = (
    ('font-family:"IM Fell English SC"', "im-fell-english-sc-latin-400-normal"),
    ('font-family:"Alegreya Sans"', "alegreya-sans-latin-400-normal"),
    ('font-family:"Alegreya Sans";font-weight:700', "alegreya-sans-latin-700-normal"),
    # The display face's own 1 and 0 look like I and O.
    ('font-family:"IM Fell English SC";unicode-range:U+30-39', "alegreya-sans-latin-400-normal"),
)


@cache
def style_sheet() -> str:
    """In the site's own colours by day, with no variables, which few drawing programs understand."""
    site = _text("css/theme.css") + _text("css/map.css")
    seats = re.findall(r"\.(colour-\w+) \{ --seat: (#\w+)", site)
    grounds = re.findall(r"\.(terrain-\w+) \{ --terrain: (#\w+)", site)
    by_day, _by_night, inks = frame().partition("<style>")[2].partition("</style>")[0].split("}", 2)
    palette = dict(re.findall(r"(--\w+):(#\w+)", by_day))
    fonts = (
        f"@font-face{{{face};src:url({_data('font/woff2', _file(f'vendor/fonts/{name}.woff2'))})}}"
        for face, name in _FONTS
    )
    return "".join(
        [
            re.sub(r"var\((--\w+)\)", lambda found: palette[found[1]], inks),
            *(f".{name}{{fill:{colour}}}.realm.{name}{{stroke:{colour}}}" for name, colour in seats),
            *(f".{name}{{fill:{colour}}}" for name, colour in grounds),
            Path(__file__).with_name("picture.css").read_text(encoding="utf-8"),
            *fonts,
        ]
    )


@cache
def security_policy() -> str:
    digest = base64.b64encode(hashlib.sha256(style_sheet().encode()).digest()).decode()
    return f"default-src 'self'; script-src 'none'; img-src data:; font-src data:; style-src 'sha256-{digest}'"


def symbols(markup: str) -> str:
    """The icons that this markup uses."""
    used = set(re.findall(f'href="{SPRITE}([\\w-]+)"', markup))
    return "".join(symbol for name, symbol in _symbols().items() if name in used)


def ground_of(backdrop: Backdrop) -> str:
    """As `Backdrop.markup`, with the picture itself in place of its address."""
    city_map = backdrop.city_map
    if city_map.is_generated:
        drawn = ground.picture(ground.as_drawn(stored_city(city_map), backdrop.viewer.ruleset.terrain))
        return drawn.partition("</style>")[2].rpartition("</svg>")[0]
    if city_map.picture:
        return backdrop.outlined(_data("image/webp", bytes(Picture.objects.get(pk=city_map.picture).content)))
    return backdrop.markup


@cache
def _symbols() -> dict[str, str]:
    found = re.findall(r'<symbol id="([\w-]+)"(.*?</symbol>)', _text("icons.svg"), re.DOTALL)
    return {name: f'<symbol id="{SPRITE[1:]}{name}"{rest}' for name, rest in found}


def _data(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _text(path: str) -> str:
    return _file(path).decode()


def _file(path: str) -> bytes:
    return Path(str(finders.find(path))).read_bytes()
