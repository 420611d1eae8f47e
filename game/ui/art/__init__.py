"""The pictures: cards, tiles, portraits, icons and the felt."""
