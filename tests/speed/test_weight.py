"""What a phone is sent."""

import gzip
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.club import client_of
from tests.war import War
from tools import trim_bootstrap


def test_the_trimmed_bootstrap_has_every_class_that_is_in_use():
    assert trim_bootstrap.TRIMMED.read_text(encoding="utf-8") == trim_bootstrap.trimmed(), "Run tools.trim_bootstrap."


@pytest.mark.django_db
def test_the_home_page_has_60_kilobytes_of_script_and_style_at_most():
    war = War()
    page = client_of(war.ilse).get(war.url("turns:home")).text
    names = set(re.findall(r'(?:src|href)="/static/([^"]+\.(?:js|css))"', page))
    assert {"js/map.js", "vendor/bootstrap.min.css"} < names
    assert sum(len(gzip.compress(Path(finders.find(name)).read_bytes())) for name in names) <= 60_000
