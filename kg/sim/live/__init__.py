"""Live odds: can each spell in hand be cast now, and if not, how likely is it on its turn?"""
