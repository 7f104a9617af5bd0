"""What a release has made public stays. docs/public-surface.md says what that is."""

from tests.services import ROOT
from tools.public_surface import promised, surface


def test_nothing_public_has_been_removed_or_renamed():
    assert sorted(promised() - surface()) == []


def test_the_list_holds_every_kind_of_name():
    kinds = {line.split()[0] for line in promised()}
    assert kinds == {"api", "command", "compose", "field", "python", "route", "task", "variable"}


def test_the_manual_names_every_public_command_flag_and_variable():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    names = {line.split()[-1] for line in promised() if line.startswith(("command", "compose", "variable"))}
    assert sorted(name for name in names if ":" not in name and name not in manual) == []
