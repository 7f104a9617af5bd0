"""The rules that are data: YAML files with stable keys, validated when they are loaded."""

from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

# The C loader is ten times quicker, but not every build of PyYAML has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(BaseModel):
    """Base of everything in a pack. An unknown field is a typing mistake, so it is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def read_pack(name: str) -> Any:
    """The raw content of `rulebook/packs/<name>.yaml`."""
    return yaml.load(files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"), Loader=_LOADER)
