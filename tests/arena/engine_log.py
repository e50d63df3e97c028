"""Write a game of our own engine as Arena would log it for seat 0. No real log of an FRA game is at hand."""

from itertools import count

from kg.bot.heuristic import choose
from kg.duel import decision as ours
from kg.duel import places, tallies, traits
from kg.duel.abilities import Activated, Enchant
from kg.duel.declaring import possible_attacks, possible_blocks
from kg.duel.game import Game
from kg.duel.objects import BLOCKED, ENTERED, PREPARED, SICK
from kg.duel.sets.registry import card_set, definition_of
from kg.duel.state import ALWAYS
from kg.duel.vocabulary.changes import Boost
from kg.mana.colours import NAME, bits
from tests.arena.script import ZONES, annotation, result, room, said, told, zone

STEPS = "Beginning Upkeep Draw Main1 BeginCombat DeclareAttack DeclareBlock FirstStrikeDamage CombatDamage"
STEPS = [*STEPS.split(), "EndCombat", "Main2", "End", "Ending"]
COUNTERS = {"+1/+1": 1, "-1/-1": 2, "loyalty": 7, "stun": 172, "finality": 185}
VERBS = {ours.PASS: "Pass", ours.PLAY: "Play", ours.CAST: "Cast", ours.ACTIVATE: "Activate"}
PREPARED_COPY = 100_000  # added to the permanent's id


def arena_id(one):
    return one + 1 if one in places.SEATS else one + 100


class EngineLog:
    """Two heuristic players. `made` has the turn and first option's label of each of seat 0's plays."""

    def __init__(self, decks, seed, event="PremierDraft_FRA_20260929"):
        self.game = Game.new(decks, seed, stops=ALWAYS, log=False)
        self.match, self.made = f"match {seed}", []
        self._numbers, self._states, self._note_ids = {}, count(1), count(1)
        self._notes, self._objects, self._causes, self._zones = {}, {}, {}, {}
        deck = {"deckCards": [self._grp_id(definition_of(name)) for name in decks[0]]}
        self.parts = [room(self.match, event), told("ConnectResp", connectResp={"deckMessage": deck})]
        self._send([], type="GameStateType_Full", gameInfo=self._info("Start"))
        while self.game.decision:
            self._step()
        results = [result(None if self.game.winner is None else self.game.winner + 1)]
        self._send([], gameInfo=self._info("GameOver") | {"results": results})

    def __str__(self):
        return "".join(self.parts)

    def _info(self, stage):
        return {"matchID": self.match, "gameNumber": 1, "stage": f"GameStage_{stage}"}

    def _number(self, term, first=2000):
        return self._numbers.setdefault(term, first + len(self._numbers))

    def _grp_id(self, card):
        """Tokens and emblems that have no known id get one that we can't know."""
        if guest := card_set("fra").unsupported.get(card.name):
            return guest
        return card.printing.arena_ids[0] if card.printing.arena_ids else self._number(card, 900_000)

    def _step(self):
        """Take one whole move, or one option of the opponent's."""
        game, before = self.game, self.game.copy()
        asked, index = game.decision, choose(game)
        option = asked.options[index]
        game.choose(index)
        while (now := game.decision) and now.kind not in (ours.PRIORITY, ours.MULLIGAN):
            if now.kind in (ours.ATTACK, ours.BLOCK) and now.kind != asked.kind:
                break
            game.choose(choose(game))
        if asked.seat == 0 and len(asked.options) > 1:
            self._ask(before, asked, option)
        self._send([*self._events(before, asked, option)])

    def _ask(self, before, asked, option):
        def action(each):
            one = arena_id(each.object) + PREPARED_COPY * (
                each.kind == ours.CAST and each.index == ours.BY_PREPARATION
            )
            ability = {"abilityGrpId": self._number(each.term)} if each.kind == ours.ACTIVATE else {}
            return {"actionType": f"ActionType_{VERBS[each.kind]}", "instanceId": one, **ability}

        if asked.kind == ours.PRIORITY:
            offered = [
                action(each._replace(object=one))
                for each in asked.options
                for one in (each.object, *each.twins)
            ]
            self.parts.append(told("ActionsAvailableReq", actionsAvailableReq={"actions": offered}))
            self.parts.append(said("PerformActionResp", performActionResp={"actions": [action(option)]}))
            self.made += [(before.turn, option.label(0))] * (option.kind != ours.PASS)
        elif asked.kind == ours.MULLIGAN:
            answer = "AcceptHand" if option.kind == ours.KEEP else "Mulligan"
            self.parts += [
                told("MulliganReq"),
                said("MulliganResp", mulliganResp={"decision": f"MulliganOption_{answer}"}),
            ]
        elif asked.kind == ours.ATTACK:
            self._declare(
                "Attackers", [self._attacker(one, at) for one, at in possible_attacks(before).items()]
            )
        else:
            self._declare("Blockers", [self._blocker(one, at) for one, at in possible_blocks(before).items()])

    def _declare(self, kind, creatures):
        self.parts += [
            told(f"Declare{kind}Req", **{f"declare{kind}Req": {kind.lower(): creatures}}),
            said(f"Submit{kind}Req"),
        ]

    def _attacker(self, one, defenders):
        def recipient(each):
            return {
                "playerSystemSeatId" if each in places.SEATS else "planeswalkerInstanceId": arena_id(each)
            }

        at = self.game.find(one).attacking if self.game.find(one) else places.NOBODY
        chosen = {"selectedDamageRecipient": recipient(at)} if at in defenders else {}
        return {
            "attackerInstanceId": arena_id(one),
            "legalDamageRecipients": [*map(recipient, defenders)],
            **chosen,
        }

    def _blocker(self, one, attackers):
        at = self.game.find(one).blocking if self.game.find(one) else places.NOBODY
        chosen = {"selectedAttackerInstanceIds": [arena_id(at)]} if at in attackers else {}
        return {
            "blockerInstanceId": arena_id(one),
            "attackerInstanceIds": [*map(arena_id, attackers)],
            **chosen,
        }

    def _events(self, before, asked, option):
        game, cause = self.game, None
        if option.kind == ours.PASS and before.passed and before.stack:
            cause = before.stack[-1]
            yield annotation("ResolutionStart", [arena_id(cause.id)], grpid=self._item_grp_id(cause))
        if option.kind == ours.ACTIVATE:
            item = next(item for item in game.stack[::-1] if item.ability is option.term)
            yield annotation("UserActionTaken", [arena_id(item.id)], asked.seat + 1, actionType=2)
        source = arena_id(cause.id) if cause else 0
        yield from self._moves(before, option, source)
        for effect in game.effects if cause else ():
            if effect not in before.effects:
                self._causes[effect] = cause
                if isinstance(boost := effect.change, Boost):
                    affected = [*map(arena_id, effect.affected)]
                    yield annotation(
                        "PowerToughnessModCreated",
                        affected,
                        source,
                        power=boost.power,
                        toughness=boost.toughness,
                    )
        for seat, (was, now) in enumerate(zip(before.players, game.players, strict=True), 1):
            if before.turn == game.turn:
                more = {key: amount - was.tally.get(key, 0) for key, amount in now.tally.items()}
                if more.get(tallies.LIFE_GAINED):
                    yield annotation("ModifiedLife", [seat], source, life=more[tallies.LIFE_GAINED])
                if more.get(tallies.SURVEILS):
                    yield annotation("MultistepEffectStarted", [seat], source, SubCategory=11)
                if more.get(tallies.NONCOMBAT_DAMAGE_TAKEN):
                    yield annotation(
                        "DamageDealt", [seat], source, damage=more[tallies.NONCOMBAT_DAMAGE_TAKEN], type=2
                    )

    def _moves(self, before, option, source):
        game = self.game
        origins = {new: old for old, new in game.became.items()}
        for one, obj in game.live.items():
            if one in before.live or obj.zone in (places.LIBRARY, places.COMMAND):
                continue
            was = before.live.get(option.object if obj.zone == places.STACK else origins.get(one))
            if was is None and obj.types & traits.IS_TOKEN and obj.zone == places.BATTLEFIELD:
                continue
            origin = self._zone_of(was) if was else f"library{obj.owner + 1}"
            category = "CastSpell" if obj.zone == places.STACK else "Put"
            category = (
                "PlayLand" if was and option.kind == ours.PLAY and was.id == option.object else category
            )
            category = "Draw" if obj.zone == places.HAND and was is None else category
            zones = {"zone_src": ZONES[origin], "zone_dest": ZONES[self._zone_of(obj)]}
            yield annotation("ZoneTransfer", [arena_id(one)], source, category=category, **zones)

    def _zone_of(self, obj):
        return obj.zone if obj.zone in ZONES else f"{obj.zone}{obj.owner + 1}"

    def _item_grp_id(self, item):
        return self._number(item.ability) if item.ability else self._grp_id(item.card)

    def _object(self, obj):
        kind = "Emblem" if obj.zone == places.COMMAND else "Card"
        kind = "Token" if obj.types & traits.IS_TOKEN and obj.zone == places.BATTLEFIELD else kind
        abilities = [
            1027 if isinstance(each, Enchant) else self._number(each) for each in obj.ability_set.abilities
        ]
        facts = {
            "instanceId": arena_id(obj.id),
            "grpId": self._grp_id(obj.card),
            "type": f"GameObjectType_{kind}",
            "zoneId": ZONES[self._zone_of(obj)],
            "ownerSeatId": obj.owner + 1,
            "controllerSeatId": obj.controller + 1,
            "cardTypes": [
                f"CardType_{name}"
                for name in traits.names_of(obj.types & ~traits.IS_TOKEN, traits.TYPE_NAMES)
            ],
            "subtypes": [f"SubType_{name}" for name in obj.subtypes],
            "color": [f"CardColor_{NAME[colour].title()}" for colour in bits(obj.colours)],
            "power": {"value": obj.power},
            "toughness": {"value": obj.toughness},
            "damage": obj.damage,
            "isTapped": obj.tapped,
            "hasSummoningSickness": bool(obj.status & SICK),
            "isCopy": bool(obj.types & traits.IS_TOKEN and not obj.card.is_token),
            "uniqueAbilities": [{"grpId": each} for each in abilities],
        }
        if kind == "Emblem":
            facts["objectSourceGrpId"] = self._grp_id(definition_of(obj.name.removesuffix(" Emblem")))
        if obj.attacking != places.NOBODY:
            facts |= {
                "attackState": "AttackState_Attacking",
                "attackInfo": {"targetId": arena_id(obj.attacking)},
            }
            facts |= {"blockState": "BlockState_Blocked"} if obj.status & BLOCKED else {}
        if obj.blocking != places.NOBODY:
            facts |= {
                "blockState": "BlockState_Blocking",
                "blockInfo": {"attackerIds": [arena_id(obj.blocking)]},
            }
        return {key: value for key, value in facts.items() if value}

    def _visible(self):
        game = self.game
        for obj in game.live.values():
            if obj.known & 1 and self._zone_of(obj) not in ("hand2", "library2"):
                yield self._object(obj)
            if obj.zone == places.BATTLEFIELD and obj.status & PREPARED:
                copy = {
                    "instanceId": arena_id(obj.id) + PREPARED_COPY,
                    "grpId": self._grp_id(obj.face.prepare_spell),
                }
                yield copy | {"type": "GameObjectType_Card", "zoneId": ZONES["exile"], "isCopy": True}
        for item in game.stack:
            if item.ability:
                facts = {
                    "instanceId": arena_id(item.id),
                    "grpId": self._item_grp_id(item),
                    "parentId": arena_id(item.source),
                }
                facts |= {
                    "objectSourceGrpId": self._grp_id(item.card),
                    "controllerSeatId": item.controller + 1,
                }
                yield facts | {"type": "GameObjectType_Ability", "zoneId": ZONES["stack"]}

    def _lasting(self):
        game = self.game
        for obj in game.permanents:
            one = arena_id(obj.id)
            for kind, amount in obj.counters.items():
                yield annotation("Counter", [one], counter_type=COUNTERS.get(kind, 999), count=amount)
            if obj.attached != places.NOBODY:
                yield annotation("Attachment", [arena_id(obj.attached)], one)
            if obj.status & ENTERED:
                yield annotation("EnteredZoneThisTurn", [one])
            if obj.status & PREPARED:
                yield annotation(
                    "Designation", [one], one, DesignationType=24, PreparedCopyZcid=one + PREPARED_COPY
                )
            if obj.face is not obj.card:
                yield annotation("CopiedObject", [one], copyFromGrpid=self._grp_id(obj.face))
            for colour in bits(obj.chosen):
                yield annotation("LinkInfo", [1, colour.bit_length()], one, ChooseLinkType="Color")
        for effect in game.effects:
            if cause := self._causes.get(effect):
                ability = {"sourceAbilityGRPID": self._item_grp_id(cause)} if cause.ability else {}
                yield annotation(
                    "LayeredEffect",
                    [*map(arena_id, effect.affected)],
                    arena_id(cause.id),
                    effect_id=effect.stamp,
                    **ability,
                )
        for item in game.stack:
            for index, chosen in enumerate(item.targets, 1):
                yield annotation("TargetSpec", [*map(arena_id, chosen)], arena_id(item.id), index=index)
            if item.subjects and not isinstance(item.ability, Activated):
                yield annotation("TriggeringObject", [*map(arena_id, item.subjects)], arena_id(item.id))

    def _zone_lists(self, objects):
        game, lists = self.game, {key: [] for key in ZONES}
        for seat, player in enumerate(game.players, 1):
            for name in ("hand", "library", "graveyard", "battlefield", "exile"):
                lists[name if name in lists else f"{name}{seat}"] += [
                    arena_id(t.id) for t in player.zone(name)[::-1]
                ]
            lists["command"] += [arena_id(each.id) for each in player.emblems]
        lists["stack"] = [arena_id(item.id) for item in game.stack[::-1]]
        lists["exile"] += [one for one in objects if one > PREPARED_COPY]
        return lists

    def _send(self, events, **parts):
        """A state with only what has changed, as Arena's are."""
        game, state = self.game, next(self._states)
        objects = {each["instanceId"]: each for each in self._visible()}
        lists = self._zone_lists(objects)
        notes = {
            repr(each): self._notes.get(repr(each)) or each | {"id": next(self._note_ids)}
            for each in self._lasting()
        }
        players = [
            {"systemSeatNumber": seat, "lifeTotal": player.life, "mulliganCount": player.mulligans}
            | {
                "manaPool": [
                    {"color": f"ManaColor_{NAME[bits(mana.kinds)[0]].title()}"} for mana in player.pool
                ]
            }
            for seat, player in enumerate(game.players, 1)
        ]
        message = {
            "type": "GameStateType_Diff",
            "gameStateId": state,
            "prevGameStateId": state - 1,
            "turnInfo": {
                "turnNumber": game.turn,
                "activePlayer": game.active + 1,
                "step": f"Step_{STEPS[game.step]}",
            },
            "players": players,
            "zones": [zone(key, ids) for key, ids in lists.items() if ids != self._zones.get(key)],
            "gameObjects": [each for one, each in objects.items() if each != self._objects.get(one)],
            "diffDeletedInstanceIds": [one for one in self._objects if one not in objects],
            "annotations": events,
            "persistentAnnotations": [each for key, each in notes.items() if key not in self._notes],
            "diffDeletedPersistentAnnotationIds": [
                each["id"] for key, each in self._notes.items() if key not in notes
            ],
        }
        self._objects, self._zones, self._notes = objects, lists, notes
        self.parts.append(told("GameStateMessage", gameStateMessage=message | parts))
