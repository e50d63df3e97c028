"""Reading Arena's log: from its bytes to games and drafts."""
