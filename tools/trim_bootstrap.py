"""Writes the part of Bootstrap that the pages use to static/vendor/. Run it after using a class for the first time.

From the project's folder: python -m tools.trim_bootstrap
"""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

import tinycss2
from tinycss2.ast import Node

ROOT = Path(__file__).resolve().parents[1]
WHOLE, TRIMMED = ROOT / "tools" / "bootstrap.min.css", ROOT / "static" / "vendor" / "bootstrap.min.css"
_APPS = ("accounts", "campaign", "cometfall", "scenarios", "territories", "turns", "warbands")
# Classes that are put together as a page is drawn: a notice's tone, and what `boxes.labelled` gives a field.
_COMPOSED = {f"alert-{tone}" for tone in ("danger", "info", "success", "warning")}
_COMPOSED |= {"form-control", "form-select", "form-label", "form-check-input", "form-check-label", "is-invalid"}
_ATTRIBUTE = re.compile(r"""class="((?:\{%.*?%\}|\{\{.*?\}\}|[^"])*)"|\{%(.*?)%\}""", re.S)
_WORD = re.compile(r"[\w-]+")


def _read(folder: Path, *patterns: str) -> Iterator[str]:
    return (path.read_text(encoding="utf-8") for pattern in patterns for path in sorted(folder.glob(pattern)))


def classes_in_use() -> set[str]:
    """Errs towards keeping: any word in a class attribute, a template tag or a script counts."""
    crispy = Path(str(files("crispy_bootstrap5"))) / "templates" / "bootstrap5"
    markup = [*_read(ROOT / "templates", "**/*.html"), *_read(crispy, "errors.html")]
    texts = [" ".join(found) for page in markup for found in _ATTRIBUTE.findall(page)]
    texts += _read(ROOT / "static" / "js", "**/*.js")
    for source in _read(ROOT, *(f"{app}/**/*.py" for app in _APPS)):
        texts += re.findall(r"""class(?:=|": ?).*""", source)
    return _COMPOSED | {word for text in texts for word in _WORD.findall(text)}


def _is_used(selector: str, classes: set[str]) -> bool:
    needed = re.findall(r"\.([a-z][\w-]*)", re.sub(r":not\([^)]*\)|\[[^]]*\]", "", selector))
    return "[data-bs-theme=dark]" not in selector and classes.issuperset(needed)


def _kept(rules: Iterable[Node], classes: set[str]) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            selectors = "".join("\0" if each == "," else each.serialize() for each in rule.prelude).split("\0")
            if used := [selector for selector in selectors if _is_used(selector, classes)]:
                yield f"{','.join(used)}{{{tinycss2.serialize(rule.content)}}}"
        elif rule.type == "at-rule" and rule.at_keyword in ("media", "supports"):
            if inner := "".join(_kept(tinycss2.parse_rule_list(rule.content), classes)):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.type != "at-rule" or rule.at_keyword == "charset":  # the licence is a comment
            yield rule.serialize()


def _without_idle_variables(css: str) -> str:
    own = "".join(_read(ROOT / "static" / "css", "*.css"))
    read = set(re.findall(r"var\((--bs-[\w-]+)", css + own))
    declaration = r"""(?<=[{;])(--bs-[\w-]+):(?:"[^"]*"|[^;}"])*;?"""
    less = re.sub(declaration, lambda found: found[0] if found[1] in read else "", css)
    return css if less == css else _without_idle_variables(less)


def trimmed() -> str:
    rules = tinycss2.parse_stylesheet(WHOLE.read_text(encoding="utf-8"))
    return _without_idle_variables("".join(_kept(rules, classes_in_use())))


if __name__ == "__main__":
    TRIMMED.write_text(trimmed(), encoding="utf-8")
