"""A large download, piece by piece."""

import asyncio
from collections.abc import AsyncGenerator

import js
from pyodide.ffi import JsException

from kg.browser.device import options

STALL_SECONDS = 30


class Downloads:
    async def pieces(self, url: str) -> AsyncGenerator[bytes, None]:
        control = js.AbortController.new()
        try:
            response = await asyncio.wait_for(js.fetch(url, options(signal=control.signal)), STALL_SECONDS)
            if not response.ok:
                raise ConnectionError(url)
            reader = response.body.getReader()
            while not (piece := await asyncio.wait_for(reader.read(), STALL_SECONDS)).done:
                yield piece.value.to_bytes()
        except JsException as error:
            raise ConnectionError(url) from error
        finally:
            control.abort()


def create(_: object) -> Downloads:
    return Downloads()
