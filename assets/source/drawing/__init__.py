"""Generators of the game's images; `scripts/art` runs them."""
