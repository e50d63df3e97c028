"""What a person does aside from the options: the rest of an unread card, and tapping for mana."""
