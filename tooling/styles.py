"""The site's one stylesheet."""

import re
from collections.abc import Iterable

_COLOUR = rb"((?:[^(),]|\((?:[^()]|\([^()]*\))*\))+)"
_LIGHT_DARK = re.compile(rb"light-dark\(" + _COLOUR + rb",\s*" + _COLOUR + rb"\)")


def stylesheet(sheets: Iterable[bytes]) -> bytes:
    """The sheets joined, without `light-dark()`, which Safari lacks before 17.5.

    00-base.css leaves one of the two variables unset, so that its colour stands, and makes the other empty.
    """
    return _LIGHT_DARK.sub(rb"var(--if-light, \1) var(--if-dark, \2)", b"\n".join(sheets))
