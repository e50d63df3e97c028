"""Games that come from elsewhere: a shared link, or an exported file."""

from kg.app.shell.app import App
from kg.app.shell.host import Upload
from kg.app.shell.pools import Pools
from kg.errors import RefusedError
from kg.table.game import MAX_FILE, Game
from kg.table.links import read_link
from kg.table.setup import Setup


async def linked_setup(app: App, text: str, players: int) -> Setup:
    link = read_link(text)
    if link.blank.players != players:
        raise RefusedError("That link is for another number of decks. It may have been edited.")
    pool = await app.service(Pools).holding(link.names)
    return link.setup(pool.find)


async def replayed(file: Upload) -> Game:
    if file.size > MAX_FILE:
        raise RefusedError(f"A game file can have at most {MAX_FILE // 10**6} MB.")
    return Game.replay(await file.read())
