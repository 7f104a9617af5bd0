from collections.abc import Iterator

from cometfall.audit.books import Books
from cometfall.audit.finding import Finding


def check(books: Books) -> Iterator[Finding]:
    yield from ()
