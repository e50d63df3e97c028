"""The Arena screen: the log being read, the game under way, and the games and drafts kept."""
