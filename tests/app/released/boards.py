def seen_by_the_player(game):
    """What seat 0 sees and is asked, in terms that the first release and this one share."""
    view, decision = game.view(0), game.decision
    return {
        "turn": [view.turn, view.active, [player.life for player in view.players]],
        "hand": sorted(card.name for card in view.players[0].hand),
        "battlefield": [
            [card.name, card.controller, card.power, card.toughness, bool(card.tapped)]
            for player in view.players
            for card in player.battlefield
        ],
        "stack": [item.name for item in view.stack],
        "question": [decision.kind, len(decision.options)],
    }
