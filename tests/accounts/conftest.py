import pytest
from django.core.cache import cache
from django.test import Client

from accounts.models import User
from cometfall import settings as product


@pytest.fixture
def visitor(db):
    """A signed-out browser on the machine that runs the server."""
    return Client(headers={"Host": "127.0.0.1:8000"})


@pytest.fixture
def owner(db):
    return User.objects.create_user("Magnus", password="twin-tailed comet", owns_site=True)


@pytest.fixture
def zoe(owner):
    return User.objects.create_user("Zoë O'Neil", password="twin-tailed comet")


@pytest.fixture
def throttled(settings):
    settings.ACCOUNT_RATE_LIMITS = product.ACCOUNT_RATE_LIMITS
    cache.clear()
    yield
    cache.clear()
