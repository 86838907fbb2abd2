"""The largest inputs that the plugin accepts. Past these, a run is refused before it starts."""

from __future__ import annotations

from .messages import InputError, tr

MOST_UNITS = 5_000_000
MOST_LINKS = 20_000_000
MOST_FIELDS = 1_000
MOST_CLASSES = 200
MOST_PERMUTATIONS = 9_999
MOST_CANDIDATES = 200
MOST_ZONES = 20
# The squares of larger values, summed, overflow, and those of smaller differences vanish.
LARGEST_VALUE = 1e140
SMALLEST_SPREAD = 1e-140
LARGEST_FACTOR = 1e6


def require_few_links(count: int, advice: str) -> None:
    """Refuse a graph of this many links if it is past the limit."""
    if count > MOST_LINKS:
        raise InputError(
            tr(
                "These settings make {count:,} links, and the limit is {limit:,}. {advice}",
                count=count,
                limit=MOST_LINKS,
                advice=advice,
            )
        )
