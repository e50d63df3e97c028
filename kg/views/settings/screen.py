"""The settings screen."""

import htpy as h
from htpy import Node

from kg import __version__
from kg.app.card_data.offer import PictureOffer
from kg.app.card_data.pictures import Pictures
from kg.app.settings.screen import THEMES, SettingsScreen
from kg.views.parts.controls import button, file_button, notice, panel, segmented, switch
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws
from kg.views.shell.page import offline_status


@draws(SettingsScreen)
def settings(screen: SettingsScreen) -> Node:
    return [
        h.h1(".unseen")["Settings"],
        screen.imported and notice(f"Backup imported. Items: {screen.imported}."),
        screen.left_out
        and notice(f"No room for these. Make room, then import it again. {screen.left_out}", "error"),
        h.div(".columns")[_preferences(screen), _data(screen), _installing(screen)],
        h.p(".muted.small")[f"King Goldfish {__version__}, under the MIT licence."],
    ]


def _preferences(screen: SettingsScreen) -> Node:
    chosen = screen.app.settings
    return panel(
        "Preferences",
        segmented("Theme", THEMES, chosen.get("theme", "auto"), screen.set, "theme"),
        switch(
            "Card pictures",
            screen.app.service(Pictures).is_on,
            on_change(screen.app.service(PictureOffer).answer),
            "From Scryfall, which then sees the cards in your decks.",
        ),
        switch(
            "Preview mana before casting",
            chosen.get("preview_payment", True),
            on_change(screen.set, "preview_payment"),
            "See which lands a spell will tap. Turn it off to cast with one tap.",
        ),
        switch(
            "Odds count lands only",
            chosen.get("chips_lands_only", False),
            on_change(screen.set, "chips_lands_only"),
            "Leave ramp, cantrips and cost reductions out of the odds under your cards.",
        ),
        switch(
            "Live win chance",
            chosen.get("win_chance", True),
            on_change(screen.set, "win_chance"),
            "Against the bot and on Arena. You get a review either way.",
        ),
    )


def _data(screen: SettingsScreen) -> Node:
    return panel(
        "Your data",
        h.p["Decks, games, drafts and reviews stay on this device. A backup is all of them in one file."],
        h.div(".row.fill")[
            button("Export a backup", do(screen.app.frame.download_backup), icon="download"),
            file_button("Import a backup", on_change(screen.choose_backup), accept=".json,application/json"),
        ],
    )


def _installing(screen: SettingsScreen) -> Node:
    return panel(
        "Add to Home Screen",
        h.p["Installed, the app opens full screen and works with no network."],
        h.ul[
            h.li[h.strong["iPhone and iPad: "], "in Safari, tap Share, then Add to Home Screen."],
            h.li[h.strong["Android: "], "in the browser's menu, tap Install or Add to Home screen."],
            h.li[h.strong["Computer: "], "click the install icon in the address bar."],
        ],
        notice(
            "Safari deletes a site's data after seven days without a visit, unless it is on the Home Screen. "
            "The installed app starts empty there, so carry your decks over with a backup."
        ),
        actions=h.span(".tag")[offline_status(screen.app)],
    )
