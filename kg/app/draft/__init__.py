"""Drafts against bots, Sealed pools and the Limited deck builder."""
