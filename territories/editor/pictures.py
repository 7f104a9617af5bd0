"""Turn an uploaded picture into one that is safe and quick to serve."""

import hashlib
import re
import struct
import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from rulebook.refusal import Refusal
from territories.models import Picture

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 64
LONGEST_SIDE = 2400  # as stored
_SHORTEST_SIDE = 200
_MOST_STRETCH = 5
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_WANTED = "a JPEG, PNG, WebP, GIF or BMP picture"
_PARCHMENT = "#ede0bd"  # shows through whatever is transparent
_TOO_MANY_PIXELS = f"The most is {MOST_MEGAPIXELS} megapixels: scale it down to about {LONGEST_SIDE} pixels across."

# Such a picture is refused by its size before it is decoded, so Pillow's alarm would only cause worry.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def prepare(content: bytes) -> Picture:
    """An unsaved row of the pixels alone, upright and scaled down. Slow, so call it outside an operation."""
    if len(content) > MOST_MEGABYTES * 2**20:
        raise _refusal(f"That picture is larger than {MOST_MEGABYTES} MB. Scale it down, or save it as a JPEG.")
    digest = hashlib.sha256(content).hexdigest()
    if known := Picture.objects.filter(pk=digest).first():  # from a saved map: encoding it again would only blur it
        return known
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            _check_size(*image.size)
            pixels = _pixels(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _refusal(f"That picture has too many pixels. {_TOO_MANY_PIXELS}") from None
    except UnidentifiedImageError:
        raise _refusal(_what_it_is(content)) from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise _refusal("That picture is damaged or cut short. Save it again, and upload the new copy.") from None
    encoded = BytesIO()
    pixels.save(encoded, "WEBP", quality=85, method=2)
    content = encoded.getvalue()
    return Picture(
        digest=hashlib.sha256(content).hexdigest(), content=content, width=pixels.width, height=pixels.height
    )


def _check_size(width: int, height: int) -> None:
    size = f"That picture is {width:,} by {height:,} pixels."
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise _refusal(f"{size} {_TOO_MANY_PIXELS}")
    if min(width, height) < _SHORTEST_SIDE:
        raise _refusal(f"{size} A map needs at least {_SHORTEST_SIDE} each way.")
    if max(width, height) > _MOST_STRETCH * min(width, height):
        raise _refusal(f"{size} Crop it to at most {_MOST_STRETCH} times as long as it is wide.")


def _pixels(image: Image.Image) -> Image.Image:
    """Pasted on a new image, which knows nothing of the old one's metadata."""
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would turn white
        image = image.point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    pixels = Image.new("RGB", image.size, _PARCHMENT)
    pixels.paste(image, mask=image if image.mode == "RGBA" else None)
    return pixels


def _what_it_is(content: bytes) -> str:
    if re.search(rb"<svg\b", content[:4096].replace(b"\0", b""), re.IGNORECASE):
        return "SVG files are not accepted, since they can hold scripts. Export the map as a PNG or a JPEG."
    if content[4:8] == b"ftyp":
        return "That is a HEIC or AVIF photo, or a video. Export it as a JPEG."
    if content.startswith(b"%PDF"):
        return "That is a PDF. Export the page as a PNG or a JPEG."
    return f"That file is not {_WANTED}, or it is damaged."


def _refusal(sentence: str) -> Refusal:
    return Refusal(sentence, field="picture")
