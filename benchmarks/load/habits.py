"""What each person does while the test lasts."""

import time
from collections.abc import Callable

from benchmarks.load.phones import POLL_SECONDS, Phone

CLOSE_SECONDS = 6  # between an organiser's attempts, so that a minute holds whole turns


def play(phone: Phone, seat: int, until: float) -> None:
    """At each poll, one player in four writes and another opens a page."""

    def act() -> None:
        phone.poll()
        if (luck := phone.chance.random()) < 0.25:
            _write(phone, seat)
        elif luck < 0.5:
            phone.wander()

    _every(POLL_SECONDS, act, phone, until)


def organise(phone: Phone, until: float) -> None:
    _every(CLOSE_SECONDS, lambda: close_phase(phone), phone, until)


def close_phase(phone: Phone) -> None:
    """Or calls time, if it cannot close yet."""
    phone.read(f"{phone.home}organise/")
    forms = {form.id: form for form in phone.forms()}
    if form := forms.get("call-time") or forms.get("close-phase"):
        phone.submit(form)


def _write(phone: Phone, seat: int) -> None:
    """Orders in Movement. Otherwise a purchase if the traders are open, or else saying that they are ready, or not."""
    if phone.address != phone.home:
        phone.read(phone.home)
    forms = [form for form in phone.forms() if form.id == "orders" or form.action.endswith("/ready/")]
    if f"{seat}/1/trade/" in phone.page and phone.chance.random() < 0.7:
        phone.read(f"{phone.home}warband/{seat}/1/trade/wares/club/")
        forms = [form for form in phone.forms() if ("deal", "buy") in form.buttons]
    if forms:
        phone.submit(phone.chance.choice(forms), pieces="1")


def _every(seconds: float, act: Callable[[], None], phone: Phone, until: float) -> None:
    """People arrive spread over one interval. A slow answer delays what they do next."""
    time.sleep(phone.chance.uniform(0, POLL_SECONDS))
    phone.read(phone.home)
    while (began := time.monotonic()) < until:
        act()
        time.sleep(max(0, min(began + seconds, until) - time.monotonic()))
    phone.close()
