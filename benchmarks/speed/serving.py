"""Having a real server show every page that was measured, so that its memory can be read."""

from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.programs import PATIENCE, ProgramError

_AT_ONCE = 4


def visit_all(url: str, visits: dict[str, list[str]]) -> None:
    """`visits` has the addresses that each session saw. A turn has passed since, so some may rightly be gone."""
    for session, addresses in visits.items():
        with (
            httpx.Client(base_url=url, cookies={"sessionid": session}, timeout=PATIENCE, trust_env=False) as client,
            ThreadPoolExecutor(_AT_ONCE) as pool,
        ):
            statuses = dict(
                zip(addresses, (reply.status_code for reply in pool.map(client.get, addresses)), strict=True)
            )
        if 200 not in statuses.values() or max(statuses.values()) >= 500:
            raise ProgramError(f"The server failed: { ({at: code for at, code in statuses.items() if code != 200}) }")
