"""The key that signs sessions and links, made on first use and kept in the data folder."""

import secrets
import tempfile
from pathlib import Path


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not _read(path):
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        _create(path)
    return _read(path)


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        return ""


def _create(path: Path) -> None:
    """Publish a whole key or none. Of several processes that start together, the first wins."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as file:
        file.write(secrets.token_urlsafe(50) + "\n")
    draft = Path(file.name)
    try:
        path.hardlink_to(draft)
    except OSError:
        # Either another process won, or the file is empty, or the disk (a USB stick) has no hard links.
        if not _read(path):
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
