"""Write Arena's log: its framing, and a match played by hand."""

import json
from itertools import count

from kg.arena.log.reader import LogReader

HEAD = "Mono path[0] = 'C:/MTGA/MTGA_Data/Managed'\nDETAILED LOGS: ENABLED\n"
ACCOUNT, RIVAL, RIVAL_ACCOUNT = "ACCOUNT4242", "Rival#12345", "ACCOUNT9999"
SUMMARIZED = (
    f"[UnityCrossThreadLogger]1/2/2026 1:00:00 PM: Match to {ACCOUNT}: GreToClientEvent\n"
    "[Message summarized because one or more GameStateMessages "
    "exceeded the 50 GameObject or 50 Annotation limit.]\n"
)
ZONES = {"revealed1": 18, "revealed2": 19, "command": 26, "stack": 27, "battlefield": 28, "exile": 29}
for _seat in (1, 2):
    for _offset, _kind in enumerate(("hand", "library", "graveyard", "sideboard")):
        ZONES[f"{_kind}{_seat}"] = 27 + 4 * _seat + _offset

SWAMP, FOREST, WILDS, DURESS, TYPHOON, BEAR = 1, 2, 3, 4, 5, 6
NAMES = {WILDS: "Evolving Wilds", DURESS: "Duress", TYPHOON: "Shark Typhoon", BEAR: "Grizzly Bears"}
_BASIC = {"superTypes": ["SuperType_Basic"], "cardTypes": ["CardType_Land"]}
_LOOKS = {
    SWAMP: _BASIC | {"subtypes": ["SubType_Swamp"]},
    FOREST: _BASIC | {"subtypes": ["SubType_Forest"]},
    WILDS: {"cardTypes": ["CardType_Land"]},
    BEAR: {"cardTypes": ["CardType_Creature"], "power": {"value": 2}, "toughness": {"value": 2}},
}


def from_server(body, kind="GreToClientEvent"):
    body = {"transactionId": "t", "timestamp": "1771797006015"} | body
    return f"[UnityCrossThreadLogger]1/2/2026 1:00:00 PM: Match to {ACCOUNT}: {kind}\n{json.dumps(body)}\n"


def told(kind, seat=1, **body):
    message = {"type": f"GREMessageType_{kind}", "systemSeatIds": [seat], **body}
    return from_server({"greToClientEvent": {"greToClientMessages": [message]}})


def said(kind, **body):
    text = json.dumps({"requestId": 1, "payload": {"type": f"ClientMessageType_{kind}", **body}}, indent=2)
    return f"[UnityCrossThreadLogger]1/2/2026 1:00:00 PM: {ACCOUNT} to Match: ClientToGremessage\n{text}\n"


def request(name, **body):
    return f"[UnityCrossThreadLogger]==> {name} {json.dumps({'id': 'r', 'request': json.dumps(body)})}\n"


def reply(name, **body):
    return f"[UnityCrossThreadLogger]1/2/2026 1:00:00 PM\n<== {name}(r)\n{json.dumps(body)}\n"


def pack(draft, number, pick, cards):
    body = {"draftId": draft, "SelfPack": number, "SelfPick": pick, "PackCards": ",".join(map(str, cards))}
    return f"[UnityCrossThreadLogger]Draft.Notify {json.dumps(body)}\n"


def pick(draft, number, place, *cards):
    return request("EventPlayerDraftMakePick", DraftId=draft, GrpIds=cards, Pack=number, Pick=place)


def room(match, event, results=None):
    players = [
        {"userId": ACCOUNT, "playerName": "Me#1", "systemSeatId": 1, "teamId": 1, "eventId": event},
        {"userId": RIVAL_ACCOUNT, "playerName": RIVAL, "systemSeatId": 2, "teamId": 2, "eventId": event},
    ]
    info = {"gameRoomConfig": {"reservedPlayers": players, "matchId": match}}
    info |= {"finalMatchResult": {"resultList": results}} if results else {}
    return from_server(
        {"matchGameRoomStateChangedEvent": {"gameRoomInfo": info}}, "MatchGameRoomStateChangedEvent"
    )


def result(winner, scope="Game"):
    return {"scope": f"MatchScope_{scope}", "winningTeamId": winner, "reason": "ResultReason_Game"}


def annotation(kind, affected, source=0, **details):
    def spelled(key, value):
        values = value if isinstance(value, list) else [value]
        return {"key": key, "valueString" if isinstance(value, str) else "valueInt32": values}

    note = {"type": [f"AnnotationType_{kind}"], "affectorId": source, "affectedIds": affected}
    return note | {"details": [spelled(*each) for each in details.items()]}


def zone(key, ids):
    kind, owner = key.rstrip("12"), {"ownerSeatId": int(key[-1])} if key[-1].isdigit() else {}
    return {"zoneId": ZONES[key], "type": f"ZoneType_{kind.title()}", **owner, "objectInstanceIds": [*ids]}


def read(*texts, close=True):
    reader = LogReader()
    reader.feed((HEAD + "".join(map(str, texts))).encode())
    if close:
        reader.close()
    return reader


class Match:
    """The player is in seat 1. `deck` is in library order, top first, and seven cards are dealt."""

    def __init__(
        self, deck, event="PremierDraft_ECL_20260120", match="m1", sideboard=(), theirs=(BEAR,) * 40
    ):
        self.match, self.event, self.results = match, event, []
        self.parts = [room(match, event)] if event else []
        deck_message = {"deckCards": [*deck], "sideboardCards": [*sideboard]}
        self.parts.append(told("ConnectResp", connectResp={"deckMessage": deck_message}))
        self.start(deck, sideboard, theirs)

    def __str__(self):
        return "".join(self.parts)

    def start(self, deck, sideboard=(), theirs=(BEAR,) * 40):
        self.ids, self.state, self.turn, self.cards = count(100), 0, 0, {}
        self.zones = {key: [] for key in ZONES}
        places = {"hand1": deck[:7], "library1": deck[7:], "sideboard1": sideboard}
        for key, cards in (places | {"hand2": theirs[:7], "library2": theirs[7:]}).items():
            self.zones[key] = [self._new(card, int(key[-1])) for card in cards]
        self.full("Start")
        self.parts += [
            told("MulliganReq"),
            said("MulliganResp", mulliganResp={"decision": "MulliganOption_AcceptHand"}),
        ]
        self.next_turn()

    def _new(self, card, owner):
        self.cards[new := next(self.ids)] = card, owner
        return new

    def _object(self, one):
        card, owner = self.cards[one]
        key = next(key for key, ids in self.zones.items() if one in ids)
        facts = {"instanceId": one, "grpId": card, "type": "GameObjectType_Card", "zoneId": ZONES[key]}
        return facts | {"ownerSeatId": owner, "controllerSeatId": owner} | _LOOKS.get(card, {})

    def _info(self, stage):
        number = len(self.results) + (stage != "GameOver")
        return {
            "matchID": self.match,
            "gameNumber": number,
            "stage": f"GameStage_{stage}",
            "results": self.results,
        }

    def send(self, zones=(), objects=(), **parts):
        self.state += 1
        state = {"type": "GameStateType_Diff", "gameStateId": self.state, "prevGameStateId": self.state - 1}
        state["zones"] = [zone(key, self.zones[key]) for key in zones]
        state["gameObjects"] = [self._object(one) for one in objects]
        self.parts.append(told("GameStateMessage", gameStateMessage=state | parts))

    def full(self, stage="Play", **parts):
        seen = [
            one
            for key, ids in self.zones.items()
            if key not in ("library1", "library2", "hand2")
            for one in ids
        ]
        parts |= {"gameInfo": self._info(stage), "players": self._players(), "turnInfo": self._turn_info()}
        self.send(ZONES, seen, type="GameStateType_Full", **parts)

    def _players(self, lives=(20, 20)):
        return [
            {"systemSeatNumber": seat} | ({"lifeTotal": n} if n else {}) for seat, n in enumerate(lives, 1)
        ]

    def _turn_info(self):
        return {"turnNumber": self.turn, "activePlayer": 2 - self.turn % 2, "phase": "Phase_Main1"}

    def next_turn(self):
        self.turn += 1
        self.send(turnInfo=self._turn_info(), players=self._players())

    def move(self, origin, destination, card=None, category="Put"):
        """Move the first such card of a zone, or its top one. A library takes it at the bottom."""
        old = next(one for one in self.zones[origin] if card in (None, self.cards[one][0]))
        self.zones[origin].remove(old)
        self.zones[destination].append(new := self._new(*self.cards[old]))
        events = [
            annotation("ObjectIdChanged", [old], orig_id=old, new_id=new),
            annotation(
                "ZoneTransfer", [new], zone_src=ZONES[origin], zone_dest=ZONES[destination], category=category
            ),
        ]
        seen = [] if destination in ("hand2", "library2") else [new]
        self.send((origin, destination), seen, annotations=events, diffDeletedInstanceIds=[old])
        return new

    def draw(self, seat=1):
        self.move(f"library{seat}", f"hand{seat}", category="Draw")

    def look(self, cards):
        self.send(objects=self.zones["library1"][:cards])

    def shuffle(self, cards=None):
        """Shuffle the library, or put its top few on the bottom in a random order."""
        library = self.zones["library1"]
        old = library[:cards]
        new = [self._new(*self.cards[one]) for one in reversed(old)]
        self.zones["library1"] = library[len(old) :] + new
        events = [annotation("Shuffle", [1], OldIds=old, NewIds=new)]
        self.send(["library1"], annotations=events, diffDeletedInstanceIds=old)

    def lose_last_message(self, summarized=True):
        self.parts[-1] = SUMMARIZED if summarized else ""

    def act(self, verb="Pass"):
        actions = {"actions": [{"actionType": f"ActionType_{verb}"}]}
        self.parts.append(told("ActionsAvailableReq", gameStateId=self.state, actionsAvailableReq=actions))
        self.parts.append(said("PerformActionResp", performActionResp=actions))

    def end(self, winner, lives=(20, 20), last=True):
        self.results = [*self.results, result(winner)]
        self.send(gameInfo=self._info("GameOver"), players=self._players(lives))
        if last and self.event:
            self.parts.append(room(self.match, self.event, [*self.results, result(winner, "Match")]))
        return self
