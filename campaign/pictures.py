"""Turn an uploaded picture into one that is safe and quick to serve."""

import hashlib
import re
import struct
import warnings
from dataclasses import dataclass
from io import BytesIO

from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from PIL import Image, ImageOps, UnidentifiedImageError

from campaign.models import Picture
from rulebook.refusal import Refusal

MOST_MEGABYTES = 20
_MOST_MEGAPIXELS = 64
_SHORTEST_SIDE = 200
_MOST_STRETCH = 5
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_WANTED = "a JPEG, PNG, WebP, GIF or BMP picture"
_PARCHMENT = "#ede0bd"  # shows through whatever is transparent
_A_YEAR = 365 * 24 * 60 * 60

# Such a picture is refused by its size before it is decoded, so Pillow's alarm would only cause worry.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@dataclass(frozen=True)
class Use:
    """What a picture is wanted for."""

    noun: str
    longest_side: int  # as stored
    jpeg_megapixels: int = _MOST_MEGAPIXELS  # may be more: a JPEG is shrunk as it is decoded


MAP = Use("map", 2400)
PHOTOGRAPH = Use("photograph", 1200, jpeg_megapixels=110)


def prepare(content: bytes, use: Use) -> Picture:
    """An unsaved row of the pixels alone, upright and scaled down. Slow, so call it outside an operation."""
    if len(content) > MOST_MEGABYTES * 2**20:
        raise _refusal(f"That picture is larger than {MOST_MEGABYTES} MB. Scale it down, or save it as a JPEG.")
    digest = hashlib.sha256(content).hexdigest()
    # From a saved map, say: encoding it again would only blur it.
    if (known := Picture.objects.filter(pk=digest).first()) and max(known.width, known.height) <= use.longest_side:
        return known
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            _check_size(image, use)
            pixels = _pixels(image, use.longest_side)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _refusal(f"That picture has too many pixels. {_scale_down(use)}") from None
    except UnidentifiedImageError:
        raise _refusal(_what_it_is(content, use)) from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise _refusal("That picture is damaged or cut short. Save it again, and upload the new copy.") from None
    return _encoded(pixels)


def thumbnail(picture: Picture, side: int) -> Picture:
    """A square from the middle of a prepared picture, or from a little above it, where a model's head is."""
    with Image.open(BytesIO(picture.content)) as image:
        return _encoded(ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.35)))


def keep(*pictures: Picture) -> None:
    """Writing to one that is there already locks it, so that deleting another campaign cannot take it meanwhile."""
    distinct = {picture.pk: picture for picture in pictures}.values()
    Picture.objects.bulk_create(distinct, update_conflicts=True, unique_fields=["digest"], update_fields=["width"])


def served(digest: str) -> HttpResponse:
    """The caller has checked that the reader may see it."""
    return kept_for_ever(HttpResponse(Picture.objects.get(pk=digest).content, content_type="image/webp"))


def kept_for_ever(response: HttpResponse) -> HttpResponse:
    patch_cache_control(response, private=True, max_age=_A_YEAR, immutable=True)
    return response


def _encoded(pixels: Image.Image) -> Picture:
    encoded = BytesIO()
    pixels.save(encoded, "WEBP", quality=85, method=2)
    content = encoded.getvalue()
    return Picture(
        digest=hashlib.sha256(content).hexdigest(), content=content, width=pixels.width, height=pixels.height
    )


def _check_size(image: Image.Image, use: Use) -> None:
    width, height = image.size
    most = use.jpeg_megapixels if image.format in ("JPEG", "MPO") else _MOST_MEGAPIXELS
    size = f"That picture is {width:,} by {height:,} pixels."
    if width * height > most * 10**6:
        raise _refusal(f"{size} The most is {most} megapixels. {_scale_down(use)}")
    if min(width, height) < _SHORTEST_SIDE:
        raise _refusal(f"{size} A {use.noun} needs at least {_SHORTEST_SIDE} each way.")
    if max(width, height) > _MOST_STRETCH * min(width, height):
        raise _refusal(f"{size} Crop it to at most {_MOST_STRETCH} times as long as it is wide.")


def _scale_down(use: Use) -> str:
    return f"Scale it down to about {use.longest_side} pixels across."


def _pixels(image: Image.Image, longest_side: int) -> Image.Image:
    """Pasted on a new image, which knows nothing of the old one's metadata."""
    image.draft(None, (longest_side, longest_side))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would turn white
        image = image.point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    pixels = Image.new("RGB", image.size, _PARCHMENT)
    pixels.paste(image, mask=image if image.mode == "RGBA" else None)
    return pixels


def _what_it_is(content: bytes, use: Use) -> str:
    if re.search(rb"<svg\b", content[:4096].replace(b"\0", b""), re.IGNORECASE):
        return f"SVG files are not accepted, since they can hold scripts. Export the {use.noun} as a PNG or a JPEG."
    if content[4:8] == b"ftyp":
        return "That is a HEIC or AVIF photo, or a video. Export it as a JPEG."
    if content.startswith(b"%PDF"):
        return "That is a PDF. Export the page as a PNG or a JPEG."
    return f"That file is not {_WANTED}, or it is damaged."


def _refusal(sentence: str) -> Refusal:
    return Refusal(sentence, field="picture")
