"""The sheet that explains one row of the castability table."""

from kg.app.shell.app import App
from kg.app.shell.component import Component
from kg.odds.report import Report, Row


class SpellSheet(Component):
    def __init__(self, app: App, row: Row, report: Report) -> None:
        super().__init__(app)
        self.title = row.face
        self.row, self.report = row, report
