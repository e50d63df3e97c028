"""Hatchling's build hook: it puts the page in the wheel, so that `kg serve` needs no checkout and no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from kg.cli.site import PAGE_ARCHIVE, WHY_NO_PAGE
        from kg.errors import RefusedError
        from tooling.bytecode import zipped
        from tooling.site import page_files

        try:
            files = page_files()
        except RefusedError as error:  # every other command works without the page
            self.app.display_warning(f"The wheel will have no page. {error}")
            files = {WHY_NO_PAGE: str(error).encode()}
        self._scratch = tempfile.TemporaryDirectory()
        archive = Path(self._scratch.name) / PAGE_ARCHIVE
        archive.write_bytes(zipped(files))
        build_data["force_include"][str(archive)] = f"kg/{PAGE_ARCHIVE}"
