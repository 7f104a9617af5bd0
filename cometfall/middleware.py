"""What the site does to a request before Django's own checks see it."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port, validate_host

from accounts.addresses import own_hosts

Handler = Callable[[HttpRequest], HttpResponseBase]
logger = logging.getLogger(__name__)


def answer_health_checks(get_response: Handler) -> Handler:
    """`/healthz` comes before the host check, since a monitor or load balancer asks by whatever name it has."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _health() if request.path == "/healthz" else get_response(request)

    return middleware


def _health() -> HttpResponse:
    status, words = 200, "ok\n"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError as error:
        logger.warning("The health check cannot reach the database: %s", error)
        status, words = 503, "The database cannot be reached.\n"
    return HttpResponse(words, status=status, content_type="text/plain", headers={"Cache-Control": "no-store"})


def allow_own_addresses(get_response: Handler) -> Handler:
    """A laptop that joins the club's Wi-Fi gets a new address while the server runs, so look when one is asked for."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        host, _port = split_domain_port(request.headers.get("Host", ""))
        if host and not validate_host(host, settings.ALLOWED_HOSTS) and host in own_hosts():
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host]
        return get_response(request)

    return middleware


def assume_https(get_response: Handler) -> Handler:
    """A proxy that does not say which scheme it was asked by would otherwise be sent round to https for ever."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if settings.SECURE_SSL_REDIRECT:
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
