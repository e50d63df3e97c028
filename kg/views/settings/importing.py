"""The sheet that imports a backup."""

import htpy as h
from htpy import Node

from kg.app.settings.importing import ImportSheet, abridged
from kg.views.parts.controls import button, notice
from kg.views.parts.events import do
from kg.views.shell.drawing import draws


@draws(ImportSheet)
def import_sheet(sheet: ImportSheet) -> Node:
    damaged = bool(sheet.damaged) and notice(
        [h.strong["Damaged or from a newer version, so left out. "], abridged(sheet.damaged)], "error"
    )
    if not sheet.sound:
        return [damaged, h.p["There is nothing in this backup to import."]]
    found = h.p[f"Items to import: {len(sheet.sound)}. Anything that only this device has stays."]
    if not sheet.conflicts:
        return [found, damaged, button("Import", do(sheet.restore, True), "primary")]
    names = abridged([item.name for item in sheet.conflicts])
    return [
        found,
        damaged,
        notice([h.strong["Different on this device. "], names], "warning"),
        button("Import, keeping this device's", do(sheet.restore, False), "primary"),
        button("Import, replacing them", do(sheet.restore, True), "danger"),
    ]
