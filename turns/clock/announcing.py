from rulebook.settings import Settings


def if_missed(settings: Settings, phase: str) -> str:
    """STUB. What this phase's deadline will do for a silent player, in a sentence or two. Also for "drafting"."""
    return ""
