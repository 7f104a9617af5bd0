import logging

import pytest

pytest.register_assert_rewrite("tests.resilience.together")


@pytest.fixture(autouse=True)
def nothing_goes_wrong_quietly(caplog):
    """Tasks log what they catch, such as a deadlock, and would otherwise pass for having lost a race."""
    yield
    troubles = [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING]
    assert [each.getMessage() for each in troubles if each.name != "django.request"] == []
