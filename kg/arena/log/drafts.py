"""Drafts and Sealed pools, from the lobby's messages."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from kg.arena.board import Json
from kg.arena.game import digest
from kg.arena.log.wire import numbers
from kg.codec import as_row

MAX_PACKS, MAX_PICKS = 9, 30


@as_row
class Pick(NamedTuple):
    """Packs and picks count from 1."""

    pack: int
    pick: int
    offered: tuple[int, ...] = ()  # empty when the log lacks the pack
    taken: tuple[int, ...] = ()  # empty until the player picks


@dataclass
class Draft:
    id: str
    event: str
    kind: str  # human, bot or sealed
    picks: list[Pick] = field(default_factory=list)
    held: tuple[int, ...] = ()  # the pool as Arena last gave it
    done: bool = False

    @property
    def pool(self) -> tuple[int, ...]:
        taken = tuple(card for pick in self.picks for card in pick.taken)
        return max(taken, self.held, key=len)

    @property
    def on_offer(self) -> Pick | None:
        """The pack that the player is looking at."""
        return self.picks[-1] if self.picks and not self.picks[-1].taken and not self.done else None

    @property
    def cards_a_pick(self) -> int:
        return max([2 if "PickTwo" in self.event else 1, *(len(pick.taken) for pick in self.picks)])

    def note(self, new: Pick) -> None:
        """Add a pack or a pick. The two halves of one pick may come in either order."""
        if not (1 <= new.pack <= MAX_PACKS and 1 <= new.pick <= MAX_PICKS):
            raise ValueError("no such pick")
        old = next((pick for pick in self.picks if pick[:2] == new[:2]), new)
        joined = new._replace(offered=new.offered or old.offered, taken=new.taken or old.taken)
        self.picks = sorted([*(pick for pick in self.picks if pick is not old), joined])

    def missing(self) -> list[str]:
        """What the log lacks of this draft, in a player's words."""
        notes = []
        if self.picks and self.picks[0][:2] != (1, 1):
            first = self.picks[0]
            notes.append(
                f"The log starts at pack {first.pack}, pick {first.pick}: earlier picks are missing."
            )
        for pick in self.picks:
            where = f"Pack {pick.pack}, pick {pick.pick}"
            if not pick.offered:
                notes.append(f"{where}: the pack is missing, as Arena did not log it.")
            elif not pick.taken and pick is not self.on_offer:
                notes.append(f"{where}: the pick is missing, as Arena did not log it.")
        return notes


class DraftReader:
    """Collects the drafts and pools of a log, by id."""

    def __init__(self) -> None:
        self.drafts: dict[str, Draft] = {}
        self.latest: Draft | None = None  # the one that the player last picked in or opened
        self._joined = ""  # a human draft's messages don't name its event
        self._courses: dict[str, str] = {}  # the id of the player's run in each event
        self._human_drafts: dict[str, Draft] = {}
        self._bot_drafts: dict[str, Draft] = {}
        self.handlers = {
            "==> EventJoin": self._on_join,
            "<== EventJoin": self._on_joined,
            "<== EventGetCoursesV2": self._on_courses,
            "<== DraftCompleteDraft": self._on_course,
            "Draft.Notify": self._on_pack,
            "==> EventPlayerDraftMakePick": self._on_pick,
            "<== EventPlayerDraftMakePick": self._on_picked,
            "<== BotDraftDraftStatus": self._on_bot_pack,
            "<== BotDraftDraftPick": self._on_bot_pack,
            "==> BotDraftDraftPick": self._on_bot_pick,
        }

    def _on_join(self, body: Json) -> None:
        event = str(json.loads(body["request"])["EventName"])
        self.latest = None
        self._courses.pop(event, None)
        self._bot_drafts.pop(event, None)
        if "Draft" in event and "Quick" not in event:
            self._joined = event

    def _on_joined(self, body: Json) -> None:
        self.latest = self._on_course(body.get("Course", {})) or self.latest

    def _on_courses(self, body: Json) -> None:
        for course in body.get("Courses", ()):
            self._on_course(course)

    def _on_course(self, course: Json) -> Draft | None:
        event, pool = str(course.get("InternalEventName", "")), numbers(course.get("CardPool") or ())
        self._courses[event] = str(course.get("CourseId", ""))
        if course.get("CurrentModule") == "PlayerDraft":
            self._joined = event
        if "Sealed" in event and pool:
            key = digest(event, *sorted(pool))
            return self.drafts.setdefault(key, Draft(key, event, "sealed", held=pool, done=True))
        draft = self._human_drafts.get(course.get("DraftId", ""))
        if draft and draft.event in ("", event):
            draft.event, draft.held = event, pool or draft.held
            draft.done = bool(pool) and course.get("CurrentModule") != "PlayerDraft"
        return None

    def _human_draft(self, draft_id: str) -> Draft:
        draft = self._human_drafts.get(draft_id)
        if draft is None or (draft.done and self._joined):
            key = digest(draft_id, self._joined)
            draft = self._human_drafts[draft_id] = self.drafts.setdefault(
                key, Draft(key, self._joined, "human")
            )
        self._joined = ""
        self.latest = draft
        return draft

    def _on_picked(self, body: Json) -> None:
        if self.latest and body.get("IsPickingCompleted"):
            self.latest.done = True

    def _on_pack(self, body: Json) -> None:
        pack = numbers(filter(None, body["PackCards"].split(",")))
        pick = Pick(int(body["SelfPack"]), int(body["SelfPick"]), pack)
        self._human_draft(body["draftId"]).note(pick)

    def _on_pick(self, body: Json) -> None:
        request = json.loads(body["request"])
        taken = numbers(request.get("GrpIds") or [request["GrpId"]])
        self._human_draft(request["DraftId"]).note(
            Pick(int(request["Pack"]), int(request["Pick"]), (), taken)
        )

    def _bot_draft(self, event: str, pick: Pick) -> Draft:
        """A bot draft has no id of its own: a pack from before the latest one opens another draft."""
        draft = self._bot_drafts.get(event)
        if draft is None or (pick.offered and (draft.done or any(p[:2] > pick[:2] for p in draft.picks))):
            course = self._courses.get(event) if draft is None else None
            key = digest(event, course or pick)
            draft = self._bot_drafts[event] = self.drafts.setdefault(key, Draft(key, event, "bot"))
        self.latest = draft
        return draft

    def _on_bot_pack(self, body: Json) -> None:
        status = json.loads(body["Payload"])
        pack = numbers(status.get("DraftPack") or ())
        pick = Pick(int(status.get("PackNumber", 0)) + 1, int(status.get("PickNumber", 0)) + 1, pack)
        draft = self._bot_draft(str(status["EventName"]), pick)
        draft.held = numbers(status.get("PickedCards") or ())
        draft.done = status.get("DraftStatus") == "Completed"
        if pack:
            draft.note(pick)

    def _on_bot_pick(self, body: Json) -> None:
        request = json.loads(body["request"])
        info = request["PickInfo"]
        taken = numbers(info.get("CardIds") or [info["CardId"]])
        pick = Pick(int(info.get("PackNumber", 0)) + 1, int(info.get("PickNumber", 0)) + 1, (), taken)
        self._bot_draft(str(request.get("EventName") or info["EventName"]), pick).note(pick)
