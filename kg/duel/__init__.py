"""The duel: two players and enforced rules, for the cards that it defines. Start at `game.Game`."""
