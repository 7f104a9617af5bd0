"""History points at accounts, and an archive has only names. Whoever bears a name here may be somebody else."""

import re
from itertools import count

from django.contrib.auth.hashers import make_password

from accounts.models import User
from accounts.names import name_key, tidy_name

LONGEST_NAME = 26  # leaves room for the mark
_MARK = re.compile(r" \(imported( \d+)?\)$")


def name_of(user: User) -> str:
    return tidy_name(user.username if user.is_active else _MARK.sub("", user.username))[:LONGEST_NAME].strip()


def namesake(name: str) -> User:
    """An account that cannot sign in and holds no place. All imports share the one for a name."""
    for number in count(1):
        username = f"{name} (imported{f' {number}' if number > 1 else ''})"
        fields = {"username": username, "is_active": False, "password": make_password(None)}
        user, _ = User.objects.get_or_create(name_key=name_key(username), defaults=fields)
        if not user.is_active and user.username == username:
            break
    return user
