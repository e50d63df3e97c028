"""The whole page: navigation, warnings, the open screen, its sheet and a toast."""

import htpy as h
from htpy import Node

from kg.app.shell.app import App, Toast
from kg.app.shell.routes import ABOUT_A_DECK, AREAS, HOME, SETTINGS, Area, address
from kg.views.parts.controls import button, empty_state, icon_button, link_button, notice, tabs
from kg.views.parts.events import do
from kg.views.parts.icons import icon
from kg.views.shell.drawing import draw

FAN_CONTENT = (
    "King Goldfish is unofficial Fan Content permitted under the Fan Content Policy. "
    "Not approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the Coast. "
    "©Wizards of the Coast LLC."
)


def page(app: App) -> str:
    """The inside of the page's root element."""
    try:
        return _page(app, draw(app.screen) if app.screen else None, draw(app.sheet) if app.sheet else None)
    except Exception as error:  # noqa: BLE001 - a broken view must not leave a dead page
        app.screen, app.sheet, app.failure = None, None, app.explain(error)
        return _page(app, None, None)


def _page(app: App, screen: Node, sheet: Node) -> str:
    if app.screen and app.screen.immersive:
        title = h.h1(".unseen")[app.screen.title]
        body: Node = h.main("#stage")[title, _warnings(app), screen]
    else:
        content = screen if app.screen else _waiting(app)
        body = [_navigation(app), h.main("#main")[_warnings(app), _siblings(app), content], _footer(app)]
    return "".join(h.fragment[body, _sheet(app, sheet) if app.sheet else _toasts(app)].iter_chunks())


def _waiting(app: App) -> Node:
    if not app.failure:
        return h.p(".empty.muted", role="status")["Opening…"]
    way_out = link_button("Go to your decks", address(HOME))
    return [h.h1(".unseen")["King Goldfish"], empty_state("This can't be opened", app.failure, way_out)]


def _link(app: App, route: str) -> str:
    """The deck being looked at goes along to the screens that are about one deck."""
    return address(route, deck=app.params.get("deck") if route in ABOUT_A_DECK else None)


def _navigation(app: App) -> Node:
    def tab(area: Area) -> Node:
        href = _link(app, next(iter(area.routes)))
        return h.a(href=href, aria_current=app.route in area.routes and "true")[icon(area.icon), area.label]

    brand = h.a(".brand", href=address(HOME))[h.img(src="static/icon.svg", alt=""), "King Goldfish"]
    settings = h.a(
        ".to-settings",
        href=address("settings"),
        title=SETTINGS.label,
        aria_label=SETTINGS.label,
        aria_current=app.route in SETTINGS.routes and "true",
    )[icon(SETTINGS.icon)]
    return h.header("#top")[
        brand, h.nav(".areas", aria_label="Main")[[tab(area) for area in AREAS]], settings
    ]


def _siblings(app: App) -> Node:
    area = next((area for area in (*AREAS, SETTINGS) if area.routes.get(app.route)), None)
    return area and tabs(
        area.label, [(label, _link(app, route), route == app.route) for route, label in area.routes.items()]
    )


def offline_status(app: App) -> str:
    if app.frame.offline == "saving":
        return f"Saving for offline use… {app.frame.offline_share:.0%}"
    return (
        "Offline use isn't available here" if app.frame.offline == "unavailable" else "Ready for offline use"
    )


def _footer(app: App) -> Node:
    return h.footer("#foot")[
        h.p[h.span("#offline")[offline_status(app)], " · ", h.a(href=address("cards"))["Card data"]],
        h.p[
            "Card data comes from Scryfall, which does not endorse this app. "
            "The icons on cards are from game-icons.net (CC BY 3.0). ",
            FAN_CONTENT,
        ],
    ]


def _warnings(app: App) -> Node:
    frame, store = app.frame, app.store
    notices = []
    if store.stale:
        text = "Another tab has newer changes, so this one isn't saving. Reload to carry on from them."
        notices.append(notice(text, "error", button("Reload", do(frame.reload))))
    if store.unsaved:
        text = "Storage is full, so your latest changes aren't saved. Delete a deck to make room."
        notices.append(notice(text, "error", button("Download backup", do(frame.download_backup))))
    if store.aside:
        text = "Some saved data is damaged or from a newer version. It was set aside, unchanged."
        discard = frame.aside_downloaded and button("Delete it", do(frame.discard_aside), "danger")
        notices.append(notice(text, "warning", [button("Download it", do(frame.download_aside)), discard]))
    if frame.offline == "update" and not frame.update_put_off:
        choices = [
            button("Update", do(frame.accept_update)),
            button("Later", do(frame.put_off_update), "quiet"),
        ]
        notices.append(notice("A new version is ready. Your game and decks carry over.", "info", choices))
    return h.div("#warnings")[notices]


def _sheet(app: App, body: Node) -> Node:
    assert app.sheet is not None
    return h.dialog("#sheet", aria_labelledby="sheet-title", data_sheet=app.sheet.address)[
        _toasts(app),
        h.div(".sheet", tabindex="-1")[
            h.header[
                h.h2("#sheet-title")[app.sheet.title],
                icon_button("close", "Close", do(app.frame.close_sheet)),
            ],
            h.div(".sheet-body", id=f"in-{app.sheet.address}", tabindex="0")[body],
        ],
    ]


def _toasts(app: App) -> Node:
    def toast(message: Toast) -> Node:
        return h.div(id=f"toast-{message.number}", class_={"toast": True, "error": message.is_error})[
            h.span[message.text], message.undo and button("Undo", do(app.frame.undo_toast), "quiet")
        ]

    return h.div("#toasts", role="status")[app.toast and toast(app.toast)]
