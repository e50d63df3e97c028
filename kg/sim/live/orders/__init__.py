"""Whether some legal order of land drops pays a cost, for many shuffles at once."""
