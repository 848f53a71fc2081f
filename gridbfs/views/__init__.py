"""Everything that draws: figures, the player and the report card."""
