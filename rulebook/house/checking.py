"""Whether house rules can be played. Whatever is stored has passed this, so play never meets a fault in them."""

from pydantic import ValidationError

from rulebook.house.laying import PACKS, laid_catalogue, laid_pack
from rulebook.house.written import Unsound, Written
from rulebook.settings import Settings


def check(settings: Settings, written: Written) -> None:
    section = ""
    try:
        laid_catalogue(written)
        for section in PACKS:
            laid_pack(section, written)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unsound(first["msg"], [*filter(None, [section]), *map(str, first["loc"])]) from error
