"""Games played for one spell at its true cost, with the cards that find lands for it or make it cheaper.

They are plain Python, one shuffle at a time, and remember each decision for the shuffles that follow.
"""
