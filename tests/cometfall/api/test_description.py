"""The API does what its OpenAPI description says, whatever is sent.

COMETFALL_API_EXAMPLES is how many requests schemathesis makes up for each operation, in each scene.
"""

import html
import json
import os
import re
from contextlib import contextmanager

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from rulebook.referee import answer_all
from tests.cometfall.api.callers import Caller, after_a_battle, at_war
from tests.cometfall.api.test_access import IDS, operations
from tests.services import ROOT
from tests.war import War

pytestmark = pytest.mark.django_db
EXAMPLES = int(os.environ.get("COMETFALL_API_EXAMPLES", 0))
CHECKS = [not_a_server_error, checks.status_code_conformance, checks.content_type_conformance]
CHECKS += [checks.response_schema_conformance]


@contextmanager
def served():
    """As under Django's test client, the connection and its transaction outlast a request."""
    ends = (signals.request_started, signals.request_finished)
    for signal in ends:
        signal.disconnect(close_old_connections)
    try:
        yield WSGIHandler()
    finally:
        for signal in ends:
            signal.connect(close_old_connections)


@pytest.mark.parametrize("scene", [War, at_war, after_a_battle] if EXAMPLES else [after_a_battle])
def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(scene):
    war = scene()
    greta = Caller(war, war.organiser)
    asked = [each["id"] for each in greta.read("prompts")["items"]]
    ids = IDS | {"slug": war.campaign.slug, "prompt": next(iter(asked), "1-none")}
    succeeded = set()

    def fuzz(operation):
        real = {name: ids[name] for name in re.findall(r"{(\w+)}", operation.path)}
        cases = [operation.as_strategy(path_parameters=real)]
        if EXAMPLES:
            cases.append(operation.as_strategy())
        if EXAMPLES or operation.body:
            cases.append(operation.as_strategy(generation_mode=GenerationMode.NEGATIVE, path_parameters=real))

        @settings(
            max_examples=EXAMPLES or 3,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(cases))
        def send(case):
            with transaction.atomic():
                reply = case.call(headers={"Authorization": f"Bearer {greta.secret}", "Accept-Encoding": "identity"})
                transaction.set_rollback(True)
            case.validate_response(reply, checks=CHECKS)
            if reply.status_code == 200:
                succeeded.add(operation.definition.raw["operationId"])

        send()

    with served() as site:
        for found in schemathesis.openapi.from_wsgi("/api/v1/openapi.json", site).get_all_operations():
            fuzz(found.ok())
    reads = {name for name, (method, _) in operations().items() if method == "get"}
    assert reads - succeeded <= ({"get_battle"} if scene is War else set())


def test_the_reference_and_the_manual_list_every_operation():
    reply = Client().get("/api/v1/", follow=True)
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    for name, (method, path) in operations().items():
        assert f'id="{name}"' in reply.text
        short = re.sub(r"^/api/v1(/campaigns/{slug}(?=/))?", lambda found: "…" if found[1] else "", path)
        assert f"`{method.upper()} {short}`" in manual
    assert set(re.findall(r'href="#(type-\w+)"', reply.text)) == set(re.findall(r'id="(type-\w+)"', reply.text))
    assert not re.search(r'(src|href)="(https?:)?//', reply.text)


def test_the_referee_answers_every_question_that_the_reference_shows():
    shown = re.search(r"<pre><code>(\[.*?)</code>", Client().get("/api/v1/docs").text, re.DOTALL)
    questions = json.loads(html.unescape(shown[1]))
    assert len({each["ask"] for each in questions}) == 8
    assert [each for each in answer_all(questions) if "error" in each or "note" in each] == []
