"""What a campaign's organiser has banned."""

from rulebook.packs import Entry


class Banned(Entry):
    """Nothing here is newly founded, hired, bought, learnt or rolled. What a roster has already stays, and works."""

    items: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mutations: tuple[str, ...] = ()
    hired_swords: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    scenarios: tuple[str, ...] = ()
    units: tuple[str, ...] = ()  # each is "list/unit"
