import ctypes
import errno
import os
import platform
import signal
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.management.color import supports_color
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connection
from waitress.server import create_server

from cometfall.data_folder import prepare_site
from cometfall.demo import sample
from cometfall.greeting import first_page, greeting
from cometfall.management.base import SiteCommand

_M_ARENA_MAX = -8  # from glibc's malloc.h


class Command(SiteCommand):
    help = "Run the site on this machine. It prepares the data folder, prints the address and opens a browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="the address to listen on; 0.0.0.0 lets in phones on your network (default: %(default)s)",
        )
        parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
        parser.add_argument("--demo", action="store_true", help="open a sample campaign, kept apart from real ones")
        parser.allow_abbrev = False

    def handle(self, *args: Any, **options: Any) -> None:
        if options["demo"] and not getattr(settings, "COMETFALL_DEMO", False):
            raise CommandError("The demo has settings of its own. Start it with `cometfall serve --demo`.")
        # The port comes first, so that a second copy started by mistake leaves the first one's files alone.
        with _listen(options["host"], options["port"]) as listener:
            settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_LISTEN_PORT = listener.getsockname()[:2]
            _share_one_heap()
            prepare_site()
            if options["demo"] and sample.is_needed():
                self.stdout.write("Playing the first turns of a sample campaign. This takes a few seconds.")
                sample.build()
            server = create_server(
                get_internal_wsgi_application(),
                sockets=[listener],
                threads=4,  # They take turns in one interpreter, so more would only cost memory.
                connection_limit=500,  # Each phone holds several. Windows can select() on 512 sockets.
                channel_timeout=60,
                # Waitress stores a whole body before the site sees it. Below this, the refusal is the site's own page.
                max_request_body_size=4 * settings.COMETFALL_MOST_UPLOAD_MEGABYTES * 2**20,
                clear_untrusted_proxy_headers=False,  # Sign-up must be able to tell that a proxy is in front.
                ident="Cometfall",
            )
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, _stop)
            try:
                self.stdout.write(greeting(sys.stdout.encoding, colour=supports_color()))
                if not options["no_browser"] and _has_desktop():
                    threading.Thread(target=webbrowser.open, args=[first_page()], daemon=True).start()
                connection.close()
                server.run()  # Returns on _stop, after the requests in hand.
            finally:
                self.stdout.write("\nCometfall has stopped.")


def _share_one_heap() -> None:
    """glibc gives each thread a heap, which stays as large as its largest page. Python's threads take turns anyway."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _stop(*_signal: object) -> None:
    sys.exit(0)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    if not host:
        raise CommandError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:  # The last two: a name or a family that sockets cannot take.
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            sentence = f"Port {port} is in use. Is Cometfall running already? If not, choose another with --port."
        elif code == errno.EACCES:
            sentence = f"You may not use port {port} on this machine. Choose another with --port."
        else:
            sentence = f"Cannot listen on {host!r}: it is not an address of this machine. Try --host 0.0.0.0."
        raise CommandError(sentence) from error


def _has_desktop() -> bool:
    """Without one, Python would start a text browser on top of the address that was just printed."""
    return sys.platform in {"win32", "darwin"} or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
