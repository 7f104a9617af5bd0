"""Opening a zip in memory, however large its members claim or turn out to be."""

import struct
import zipfile
import zlib
from io import BytesIO

from rulebook.refusal import Refusal
from warbands.importing.formats import limits, strangers

_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError, OverflowError, OSError)
_AGAIN = "Save it again from its app, or unzip it and send the roster inside."


def unpacked(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(content)) as packed:
            members = [member for member in packed.infolist() if not _is_litter(member.filename)]
            strangers.refuse_zip([member.filename for member in members])
            if len(members) > limits.ZIP_MEMBERS:
                raise Refusal(f"That zip holds more than {limits.ZIP_MEMBERS} files, which no roster does.")
            if sum(member.file_size for member in members) > limits.BYTES:
                raise Refusal(
                    f"That file unpacks to more than {limits.MEGABYTES} MB, which no roster needs. "
                    "If it is a workbook, save the warband's sheet alone, or as CSV."
                )
            return {member.filename: _member(packed, member) for member in members}
    except _UNREADABLE:
        raise Refusal(f"That file is a zip, but it is damaged or cut short. {_AGAIN}") from None


def _is_litter(name: str) -> bool:
    return name.endswith(("/", ".DS_Store", "Thumbs.db")) or name.startswith("__MACOSX/")


def _member(packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Refusal(f"That zip is locked with a password. {_AGAIN}")
    # Only these two are inflated a piece at a time, and only when `read` is given a size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(f"That zip is compressed in an unusual way. {_AGAIN}")
    with packed.open(member) as file:
        return file.read(member.file_size + 1)
