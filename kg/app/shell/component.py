"""Components hold state and offer commands. A screen is the component that a URL opens."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from kg.app.shell.app import App
    from kg.app.shell.host import Upload

Method = TypeVar("Method", bound=Callable[..., Any])


def command(method: Method) -> Method:
    """Let the page call a component's method. It may be async, and may raise RefusedError."""
    method.is_command = True  # type: ignore[attr-defined]
    return method


class Component:
    """State with commands. Of components that share a class and a `key`, the newest gets the commands."""

    title = ""  # of the screen, or of the sheet that shows this component

    def __init__(self, app: "App", key: str = "") -> None:
        self.app = app
        self.address = type(self).__name__ + key
        app.components[self.address] = self

    def press(self, key: str) -> bool:
        """Take a key such as `d`, `?` or `ctrl+shift+z`, pressed outside any field. True if it was used."""
        return False

    def dismissed(self) -> None:
        """The player closed this sheet without choosing."""


class Screen(Component):
    """Made when first opened, then kept."""

    @property
    def immersive(self) -> bool:
        """Whether it fills the window, with no navigation or footer."""
        return False

    async def open(self, params: Mapping[str, str]) -> None:
        """The URL now names this screen. A RefusedError is shown in place of it."""

    def leave(self) -> None:
        """Another screen is opening."""

    def conceal(self) -> None:
        """The page is going out of sight, or is back from the browser's history."""

    def load_game(self) -> None:
        """On a screen that holds a game: take it from the device again."""

    def put_game_away(self) -> str:
        """On a screen that holds a game: keep it among the recent ones, if it has begun, and give its id."""
        return ""

    async def receive(self, files: list["Upload"], text: str) -> None:
        """Files or text were dropped on the page. Unless a screen has a use for them, they are a deck."""
        await self.app.hand_to("decks", files, text)
