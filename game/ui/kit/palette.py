"""The game's colours. Every pairing of text and ground here has a contrast of 4.5:1 or more."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (7, 31, 25)  # the ground of screens away from the table
PANEL_TOP, PANEL = (15, 51, 41), (9, 35, 28)
TILE, TILE_HOVER = (17, 52, 42), (24, 70, 56)
CHOSEN_TOP, CHOSEN = (26, 88, 67), (17, 62, 48)
EDGE = (52, 92, 77)
BRONZE_EDGE = (104, 100, 56)
GILT, BRASS, BRONZE = (241, 216, 150), (210, 169, 85), (150, 113, 44)
IVORY, QUIET = (251, 246, 233), (186, 210, 198)
FADED = (128, 156, 143)  # what cannot be used just now
INK, CRIMSON = (24, 30, 43), (184, 40, 53)
US, THEM = (142, 220, 198), (248, 180, 154)
AMBER = (244, 185, 66)


def _rgb(code: str) -> Colour:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:], 16)


# Screens name the green table's colours, and the canvas swaps them for another table's.
_GREENS = (NIGHT, PANEL_TOP, PANEL, TILE, TILE_HOVER, CHOSEN_TOP, CHOSEN, EDGE, BRONZE_EDGE, QUIET, FADED)
_OTHERS = {
    "midnight": "#091326 #14264A #0C1932 #162A4E #1F3966 #264A80 #1A335C #3B5480 #68644E #C4D2E8 #8C9DBA",
    "contrast": "#000000 #0E0E0E #000000 #161616 #2C2C2C #3A3A3A #222222 #9A9A9A #F1D896 #FFFFFF #A8A8A8",
}
THEMES: dict[str, dict[Colour, Colour]] = {"green": {}} | {
    theme: {green: _rgb(other) for green, other in zip(_GREENS, others.split(), strict=True)}
    for theme, others in _OTHERS.items()
}
