"""Vectors of small counts packed into one int, so that pooling a zone is a `sum` with no numpy in it."""

from collections.abc import Iterable, Mapping
from struct import Struct

FIELD_BYTES = 2
MOST = 99  # of one count, so that 600 vectors add up without one field spilling into the next


class Layout:
    """The names of a vector's fields, in order."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.size = FIELD_BYTES * len(self.names)
        self._struct = Struct(f"<{len(self.names)}H")
        self._shifts = {name: 8 * FIELD_BYTES * place for place, name in enumerate(self.names)}

    def pack(self, counts: Mapping[str, int]) -> int:
        """The vector with these counts, each held to between 0 and `MOST`. Other fields are 0."""
        shifts = self._shifts
        return sum(min(count, MOST) << shifts[name] for name, count in counts.items() if count > 0)

    def row(self, counts: Mapping[str, int]) -> bytes:
        """`pack`, as the bytes of an encoding."""
        return self.pack(counts).to_bytes(self.size, "little")

    def listed(self, counts: Iterable[int]) -> bytes:
        """The bytes of a count for every field, in order. It is quicker than `row`."""
        return self._struct.pack(*[count if 0 <= count <= MOST else MOST * (count > 0) for count in counts])


def steps(name: str, limits: Iterable[int]) -> list[str]:
    """The fields of `up_to`."""
    return [f"{name} up to {limit}" for limit in limits]


def up_to(name: str, limits: Iterable[int], count: int) -> dict[str, int]:
    """A count cut off at each limit, from which a weighted sum can draw a curve with diminishing returns."""
    return {f"{name} up to {limit}": min(count, limit) for limit in limits}
