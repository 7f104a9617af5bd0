"""A phone's link to the site, which can be cut. A browser's own offline switch does not hold for a service worker."""

import socket
from contextlib import suppress
from threading import Thread


class Relay:
    def __init__(self, port):
        self._site, self._up, self._open = ("localhost", port), True, []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        Thread(target=self._listen, daemon=True).start()

    def switch(self, on):
        self._up = on
        while not on and self._open:
            _drop(self._open.pop())

    def close(self):
        self.switch(False)
        _drop(self._door)

    def _listen(self):
        with suppress(OSError):
            while True:
                phone, _ = self._door.accept()
                if not self._up:
                    _drop(phone)
                    continue
                site = socket.create_connection(self._site)
                self._open += [phone, site]
                for ends in ((phone, site), (site, phone)):
                    Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while sent := source.recv(65536):
            sink.sendall(sent)
    _drop(sink)


def _drop(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
