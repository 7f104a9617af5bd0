"""The read-only link: making it, and letting its holder in. `turns.watching` has the pages that they see."""
