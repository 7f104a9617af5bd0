import pytest

from tests.club import client_of
from tests.journeys.people import PHONE, Person


@pytest.fixture
def visit(chromium, live_server):
    person = Person(chromium, "", PHONE)

    def as_user(who, url):
        session = client_of(who).cookies["sessionid"].value
        person.page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        person.page.goto(live_server.url + url)
        return person

    yield as_user
    person.page.context.close()
