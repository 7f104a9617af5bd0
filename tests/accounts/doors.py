from django.contrib.auth import get_user
from django.urls import reverse

PASSWORD = "twin-tailed comet"


def sign_up(client, name, headers=None, **fields):
    return client.post(reverse("account_signup"), {"username": name, "password1": PASSWORD} | fields, headers=headers)


def sign_in(client, name, password=PASSWORD, headers=None):
    return client.post(reverse("account_login"), {"login": name, "password": password}, headers=headers)


def signed_in_as(client):
    return get_user(client).username or None
