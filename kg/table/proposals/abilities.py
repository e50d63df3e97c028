"""What a card on the table offers: mana, or a search for lands."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, product

from kg.cards.card import Card, Face
from kg.cards.mana.scene import Scene
from kg.cards.mana.sources import fetched_arrival, finds, taps_by_hand
from kg.cards.reading.reader import read_face, read_ramp
from kg.cards.reading.wording import description_text
from kg.mana.cost import cost_text
from kg.mana.description import described
from kg.mana.reading import Fetch, Toll
from kg.table.actions.arguments import Payment
from kg.table.log import listed, symbols
from kg.table.pieces import Piece
from kg.table.proposals.entering import Way, toll_note, ways_to_enter
from kg.table.proposals.proposal import (
    Bill,
    Payer,
    Proposal,
    action_of,
    bill_for_use,
    floating,
    located,
    mana_letters,
    permanent_of,
    scene_of,
)
from kg.table.view import View

MAX_FETCH_CHOICES = 120


def ways_to_make_mana(view: View, id: int) -> list[Proposal]:
    """What one of your permanents can add to the pool now. Auto-tap feeds one that needs mana put in."""
    piece, seat, zone = located(view, id)
    if zone != "battlefield" or seat != view.seat:
        return []
    proposals = []
    for use in taps_by_hand(permanent_of(piece), scene_of(view)):
        made, own = mana_letters(use.makes), bill_for_use(id, use)
        if use.only:
            own = own.plus(Bill(notes=(f"This mana is only for {description_text(use.only)} spells.",)))
        label, adding = f"Add {symbols(made)}", floating(use.makes, use)
        unfed = {"do": "mana"} | own.plus(adding).arguments()
        feed = Payer(view, id).bill(use.pay) if use.pay.mana_value else Bill()
        proposal = Proposal(
            label, None, unfed if use.pay.mana_value else None, cost_text(use.pay), notes=own.notes
        )
        if feed:
            bill = own.plus(feed)
            action = {"do": "mana"} | bill.plus(adding).arguments()
            proposal = proposal._replace(
                action=action, uses=bill.uses, preview=bill.preview(view), notes=bill.notes
            )
        proposals.append(proposal)
    return proposals


def ways_to_fetch(view: View, id: int) -> list[Proposal]:
    """What cracking a fetchland, or another card's search for lands, can find; last, finding nothing."""
    piece, seat, zone = located(view, id)
    if seat != view.seat or zone != ("battlefield" if piece.shown.is_permanent else "graveyard"):
        return []
    if fetch := read_face(piece.shown).fetch:
        return _searches(view, fetch, _price(fetch, piece), id)
    return ways_to_search(view, piece.shown) if zone == "graveyard" or piece.new else []


def ways_to_search(view: View, face: Face) -> list[Proposal]:
    """What a spell that has just been cast finds as it resolves or enters. Empty if it doesn't search."""
    ramp = read_ramp(face)
    if not ramp or not ramp.search or ramp.leaves or ramp.from_hand is not None:
        return []
    lands = toll_note(Toll("sacrifice", ramp.sacrifices, described("land")))
    return _searches(view, ramp.search, Bill(notes=(lands,) * bool(ramp.sacrifices)), 0)


def _searches(view: View, fetch: Fetch, own: Bill, id: int) -> list[Proposal]:
    mana = Payer(view, id).bill(fetch.pay) if fetch.pay.mana_value else Bill()
    scene = scene_of(view, without=id * fetch.sacrifices)
    choices = _choices(fetch, view, scene._replace(life=scene.life - fetch.life))
    proposals = []
    for ways in [*islice(choices, MAX_FETCH_CHOICES), ()]:
        bill, found = own, [{key: part for key, part in way.arguments.items() if part} for way in ways]
        for way in ways:
            bill = bill.plus(way.bill)
        label = f"Fetch {listed([way.words for way in ways])}" if ways else "Find nothing"
        free = action_of("fetch", bill, found=found) if fetch.pay.mana_value else None
        proposal = Proposal(label, None, free, cost_text(fetch.pay), notes=bill.notes)
        if mana:
            bill = bill.plus(mana)
            action = action_of("fetch", bill, found=found)
            proposal = proposal._replace(
                action=action, uses=bill.uses, preview=bill.preview(view), notes=bill.notes
            )
        proposals.append(proposal)
    return proposals


def _price(fetch: Fetch, piece: Piece) -> Bill:
    is_land = piece.shown.is_land
    taps = is_land and not piece.tapped and not fetch.sacrifices
    notes = ("It is tapped.",) * (is_land and piece.tapped) + (fetch.other_cost,) * bool(fetch.other_cost)
    return Bill(Payment((piece.id,) * taps, (piece.id,) * fetch.sacrifices, life=fetch.life), notes)


def _choices(fetch: Fetch, view: View, scene: Scene) -> Iterator[tuple[Way, ...]]:
    """Each set of finds: as many as the search allows and the library has, and then single cards."""
    stock = {card: count for card, count in view.library if finds(fetch, card)}
    onto = {card: _ways_onto_battlefield(fetch, card, scene) for card in stock}
    entering = min(fetch.number, sum(stock.values()))
    to_hand = min(fetch.to_hand, sum(stock.values()) - entering)
    for cards in combinations_with_replacement(stock, entering) if entering else ():
        if fetch.alike and not _share_a_type(cards):
            continue
        for kept in combinations_with_replacement(stock, to_hand):
            if all((cards + kept).count(card) <= stock[card] for card in cards + kept):
                held = [[Way(f"{card.name} to hand", {"name": card.name, "to": "hand"})] for card in kept]
                yield from product(*(onto[card] for card in cards), *held)
    if entering + to_hand > 1:
        yield from ((way,) for ways in onto.values() for way in ways)


def _share_a_type(cards: tuple[Card, ...]) -> bool:
    types = [set(card.front.type_line.partition("—")[2].split()) for card in cards]
    return len(cards) == 1 or bool(set.intersection(*types))


def _ways_onto_battlefield(fetch: Fetch, card: Card, scene: Scene) -> list[Way]:
    arrival = fetched_arrival(fetch, card.front, scene)
    toll = Bill(notes=(toll_note(arrival.toll),) if arrival.toll else ())
    return [
        Way(card.front.name + way.words, {"name": card.name} | way.arguments, way.bill.plus(toll))
        for way in ways_to_enter(arrival, card.front, scene.life)
    ]
