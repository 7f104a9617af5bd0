"""Players reading and writing at once, on loopback, against servers that this starts and stops."""

import argparse
import re
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.load import habits, sites
from benchmarks.load.phones import Call, Phone
from benchmarks.programs import ProgramError
from benchmarks.terminal import markdown, within

MODES = {"embedded": sites.embedded, "hosted": sites.hosted}
MOST_MEGABYTES = 200  # of the embedded server


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--mode", choices=MODES, help="only this one (default: both)")
    parser.add_argument("--players", type=within(2, 200), default=100, help="2 to 200 (default: %(default)s)")
    parser.add_argument("--seconds", type=within(1, 300), default=60, help="1 to 300 (default: %(default)s)")
    options = parser.parse_args()
    columns, faults = {}, []
    for mode in [options.mode] if options.mode else MODES:
        print(f"Starting the {mode} site.", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="cometfall-load-") as folder, MODES[mode](Path(folder)) as site:
            columns[mode], found = _try(site, options.players, options.seconds)
            if mode == "embedded" and (site.programs[0].megabytes() or 0) > MOST_MEGABYTES:
                found.append(f"The server took more than {MOST_MEGABYTES} MB.")
        faults += [f"{mode}: {fault}" for fault in found]
    heading = [f"{options.players} players, {options.seconds} s", *(mode.title() for mode in columns)]
    print(markdown(heading, [[name, *(each[name] for each in columns.values())] for name in columns[mode]]))
    print("", *(faults or ["No server error, and a clean audit."]), sep="\n")
    return 1 if faults else 0


def _try(site: sites.Site, players: int, seconds: int) -> tuple[dict[str, str], list[str]]:
    people = site.ask("seat", str(players))
    before = site.ask("inspect")
    phones = [Phone(site.urls, each["session"], each["home"], seed) for seed, each in enumerate(people)]
    until = time.monotonic() + seconds

    def attend(phone: Phone, seat: int) -> None:
        return habits.play(phone, seat, until) if seat else habits.organise(phone, until)

    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(attend, phones, [each["seat"] for each in people]))
    after, calls = site.ask("inspect"), [call for phone in phones for call in phone.calls]
    failed = Counter((call.status, call.address) for call in calls if not 0 < call.status < 500)
    errors = re.findall(r"^\S+ \S+ (?:ERROR|CRITICAL) .*", site.logged(), re.MULTILINE)
    statuses = Counter(call.status for call in calls)
    memory = [each.megabytes() for each in site.programs]
    column = {
        "Requests": str(len(calls)),
        "By status": ", ".join(f"{status or 'no answer'}: {count}" for status, count in sorted(statuses.items())),
        **{f"{kind.title()}s": _latency(calls, kind) for kind in ("poll", "read", "write")},
        "Operations committed": str(after["operations"] - before["operations"]),
        "Turn and phase reached": ", ".join(after["stages"]),
        "Server errors": str(failed.total()),
        "Errors logged": str(len(errors)),
        "Tasks failed or unfinished": str(len(after["unfinished"])),
        "Audit findings": str(len(after["findings"])),
        "Peak memory, all processes": f"{sum(filter(None, memory)):.0f} MB" if all(memory) else "unknown",
    }
    faults = [f"{status or 'No answer'} from {address}, {count} x" for (status, address), count in failed.items()]
    if errors:
        faults.append(f"The error log ends:\n{site.logged()[-6000:]}")
    return column, faults + after["unfinished"] + after["findings"]


def _latency(calls: list[Call], kind: str) -> str:
    if not (times := sorted(call.seconds * 1000 for call in calls if call.kind == kind)):
        return "0"
    middle, most = times[len(times) // 2], times[len(times) * 95 // 100]
    return f"{len(times)}: median {middle:.0f} ms, 95% within {most:.0f} ms, slowest {times[-1]:.0f} ms"


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ProgramError as error:
        sys.exit(str(error))
