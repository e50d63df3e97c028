"""Results kept a line at a time, so that a long measurement can be stopped and taken up again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Journal:
    """With no `path` it remembers nothing. With `frozen` it only reads, and what is missing is None."""

    def __init__(self, path: Path | None, frozen: bool = False) -> None:
        self._path, self._frozen = path, frozen
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self._results: dict[str, Any] = dict(map(json.loads, lines))

    def result(self, key: str, work: Callable[[], Any]) -> Any:
        if key not in self._results and not self._frozen:
            self._results[key] = work()
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, self._results[key]]), file=file)
        return self._results.get(key)
