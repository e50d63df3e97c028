"""Everything that a player can do at the table. `kg.table.actions.apply` is the way in."""
