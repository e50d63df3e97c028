"""Playing the bot."""
