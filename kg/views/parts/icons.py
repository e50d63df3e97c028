"""Line icons on a 24-unit grid. They take the text's colour, and screen readers skip them."""

from functools import cache

from markupsafe import Markup

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "bolt": "M13 3L5 14h6l-1 7 9-12h-6z",
    "chart": "M5 20v-8M12 20V4M19 20V9",
    "cards": "M9 3h10a1 1 0 011 1v13a1 1 0 01-1 1H9a1 1 0 01-1-1V4a1 1 0 011-1zM4 7v12a2 2 0 002 2h10",
    "check": "M5 13l4 4L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "dice": "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
    "down": "M6 9l6 6 6-6",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "draw": "M7 3h10a1 1 0 011 1v16a1 1 0 01-1 1H7a1 1 0 01-1-1V4a1 1 0 011-1zM12 9v6M9 12h6",
    "drop": "M12 3c3 4 6 7.5 6 11.5a6 6 0 01-12 0C6 10.5 9 7 12 3z",
    "edit": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    "flag": "M5 21V4h13l-3 4 3 4H5",
    "flask": "M9 3h6M10 3v6l-5 10a1 1 0 001 2h12a1 1 0 001-2L14 9V3M8 15h8",
    "hand": "M9 5h7v12H9zM9 7L3 9l3 11 7-3M16 7l5 2-3 11-5-3",
    "heart": "M12 20C2 13 2 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 6 0 6 8-4 15z",
    "info": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.1",
    "link": "M10 14l4-4M9 10l-3 3a3.5 3.5 0 005 5l3-3M15 14l3-3a3.5 3.5 0 00-5-5l-3 3",
    "list": "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "minus": "M5 12h14",
    "next": "M9 5l7 7-7 7",
    "pack": "M6 3l2 1 2-1 2 1 2-1 2 1 2-1v18l-2-1-2 1-2-1-2 1-2-1-2 1zM12 9l2 3-2 3-2-3z",
    "people": "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-8 12-8 12 0M16 5a3 3 0 010 6M18 15c2 1 3 2 3 5",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "redo": "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
    "restart": "M5 12a7 7 0 107-7H7M10 2L7 5l3 3",
    "search": "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
    "shuffle": "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "swords": "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
    "token": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8v8M8 12h8",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "trophy": "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 6 4 6M17 6h4c0 4-2 6-4 6M12 15v5M8 20h8",
    "undo": "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
    "untap": "M19 12a7 7 0 11-7-7h5M14 2l3 3-3 3",
    "upload": "M12 16V5M7 9l5-5 5 5M5 20h14",
    "warning": "M12 4l9 16H3zM12 10v4M12 17v.1",
}


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>').format(
        _PATHS[name]
    )
