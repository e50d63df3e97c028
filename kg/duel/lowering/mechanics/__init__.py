"""Tokens, counters, keyword actions, triggered keywords, coins and dice."""
