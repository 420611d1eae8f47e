import hashlib
import json
import time
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.club.characters import CAST
from game.rules.cards import JOKERS, SUITS, pack_for
from game.storage.preferences.settings import PREFERENCES
from game.ui.art import pictures
from game.ui.art.deck import Deck
from game.ui.art.disk import DiskCache
from game.ui.art.felt import THEMES
from game.ui.art.gallery import Art
from game.ui.art.raster import drawing
from game.ui.art.shelf import Shelf
from game.ui.assets import FONT_FILES, asset
from game.ui.kit.palette import QUIET
from game.workers.child import Child

CARDS = (*pack_for("ace").cards, *JOKERS)
DEUCES = frozenset({"S2", "D2"})
DECKS = [Deck(), Deck(four_colour=True, jumbo=True), Deck(tiles=True), Deck(tiles=True, jumbo=True)]


@pytest.fixture(scope="module")
def shared_art():
    return Art(None, background=False)


@pytest.fixture
def art(shared_art):
    shared_art.deck = Deck()
    return shared_art


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def outline(surface):
    return pygame.mask.from_surface(surface, 127).get_bounding_rects()[0]


def face(art, card, height=140):
    piece = art.card(card, height, shadow=False)
    return piece.subsurface(outline(piece))


def corner(art, card):
    """What shows of a card in a tight fan."""
    whole = face(art, card)
    return whole.subsurface(0, 0, whole.width * 0.27, whole.height * 0.5)


def share_unlike(one, other):
    return 1 - pygame.mask.from_threshold(one, 0, (40, 40, 40, 255), other).count() / (one.width * one.height)


def count_of(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (12, 12, 12, 255)).count()


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def settle(art):
    """Polls until the background work ends, and says whether a redraw was ever asked for."""
    redraw, deadline = False, time.monotonic() + 60
    while art.busy:
        assert time.monotonic() < deadline
        redraw |= art.poll()
        time.sleep(0.005)
    return redraw


def sharpened_chip(cache):
    art = Art(cache)
    art.dealer_chip(400)
    assert settle(art)
    return pixels(art.dealer_chip(400))


def test_every_drawing_has_an_up_to_date_preview():
    names = [f"{path.parent.name}/{path.stem}" for path in asset().glob("*/*.svg")]
    digests = {name: hashlib.sha256(drawing(name).encode()).hexdigest()[:16] for name in names}
    assert json.loads(asset("previews", "sources.json").read_text()) == digests, "run python build/art.py"
    assert all(asset("previews", name + ".png").is_file() for name in names)


def test_the_fonts_are_installed():
    assert all(path.is_file() for path in FONT_FILES.values())


@pytest.mark.parametrize("deck", DECKS)
def test_every_piece_is_different_and_of_the_size_asked_for(art, deck):
    art.deck = deck
    assert len({pixels(art.card(card, 100)) for card in (*CARDS, None)}) == 55
    if not deck.tiles:
        assert {face(art, card, 100).size for card in CARDS} == {(round(100 * art.aspect), 100)}


@pytest.mark.parametrize("jumbo", [False, True])
def test_the_corner_alone_tells_cards_apart_without_colour(art, jumbo):
    art.deck = Deck(jumbo=jumbo)
    corners = {card: pygame.transform.grayscale(corner(art, card)) for card in CARDS}
    for one, other in combinations(CARDS, 2):
        assert share_unlike(corners[one], corners[other]) > 0.01, (one, other)
    assert share_unlike(corners["BJ"], corners["LJ"]) > 0.15


def test_no_court_is_a_recolouring_of_another(art):
    edges = {}
    for card in (suit + rank for suit in SUITS for rank in "KQJ"):
        head = face(art, card, 280).subsurface(60, 15, 125, 85)
        edges[card] = pygame.transform.laplacian(pygame.transform.grayscale(head))
    for one, other in combinations(edges, 2):
        assert share_unlike(edges[one], edges[other]) > 0.3, (one, other)


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_pips(art, rank):
    middle = face(art, "D" + "23456789T"[rank - 2], 350).subsurface(67, 0, 116, 350)
    assert len(pygame.mask.from_threshold(middle, "#B82835", (30, 30, 30, 255)).connected_components(50)) == rank


@pytest.mark.parametrize("card", sorted(DEUCES))
def test_a_promoted_deuce_is_marked_in_the_corner_and_on_a_tile(art, card):
    plain, other = corner(art, card), pixels(art.card("C2", 140))
    art.deck = Deck(promoted=DEUCES)
    assert count_of(corner(art, card), "#181E2B") > count_of(plain, "#181E2B") + 100
    assert pixels(art.card("C2", 140)) == other
    art.deck = Deck(tiles=True)
    tile = art.card(card, 140)
    art.deck = Deck(tiles=True, promoted=DEUCES)
    assert share_unlike(art.card(card, 140), tile) > 0.2


@pytest.mark.parametrize("tiles", [False, True])
@pytest.mark.parametrize(("card", "colour"), [("C7", "#187A43"), ("DK", "#1B62BD")])
def test_four_colours(art, card, colour, tiles):
    art.deck = Deck(tiles=tiles)
    assert count_of(art.card(card, 140), colour) == 0
    art.deck = Deck(tiles=tiles, four_colour=True)
    assert count_of(art.card(card, 140), colour) > 100


def test_jumbo_indices_are_larger(art):
    regular = count_of(corner(art, "H8"), "#B82835")
    art.deck = Deck(jumbo=True)
    assert count_of(corner(art, "H8"), "#B82835") > 1.4 * regular


@pytest.mark.parametrize("tiles", [False, True])
def test_the_backs_differ(art, tiles):
    backs = []
    for back in PREFERENCES["back"].choices:
        art.deck = Deck(back=back, tiles=tiles)
        backs.append(art.card(None, 140))
    assert all(share_unlike(*pair) > 0.1 for pair in combinations(backs, 2))


@pytest.mark.parametrize("angle", [0, 0.5, 10, -30, 45, 90, 100, 180, -170, 725])
def test_a_turned_card_is_centred_opaque_and_turned_clockwise(art, angle):
    piece = art.card("HA", 200, angle, shadow=False)
    centre = pygame.Vector2(piece.size) / 2
    assert centre.distance_to(outline(piece).center) <= 1.5
    assert piece.get_at(centre).a == 255
    index_pip = piece.get_at(centre + (pygame.Vector2(-91, -83) * 200 / 350).rotate(angle))
    assert index_pip.r > 150 > 70 > index_pip.g


@pytest.mark.parametrize("angle", [0, 90])
def test_a_standing_tile_shows_its_top(art, angle):
    art.deck = Deck(tiles=True)
    standing, flat = (art.card("SA", 200, angle, shadow=False, standing=up) for up in (True, False))
    assert standing.height / 2 - outline(standing).top > flat.height / 2 - outline(flat).top + 15


def test_dim_darkens_and_glow_adds_an_edge(art):
    plain, dim = art.card("H3", 140), art.card("H3", 140, dim=True)
    assert pygame.transform.average_color(dim)[1] < 0.8 * pygame.transform.average_color(plain)[1]
    assert outline(art.card("H3", 140, glow=True)).width >= outline(plain).width + 4


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("height", [0, 1, 5, 9.5])
def test_tiny_sizes_still_draw(art, deck, height):
    art.deck = deck
    assert all(art.card(card, height, 20, glow=True, standing=True).width for card in ("SK", "LJ", "HT", None))
    assert art.icon("menu", height, "white").width and art.felt((height, height), "green", rays=deck.tiles).width


def test_switching_decks_keeps_both(art):
    first = art.card("SK", 120, 5)
    art.deck = Deck(tiles=True)
    assert art.card("SK", 120, 5) is not first
    art.deck = Deck()
    assert art.card("SK", 120, 5) is first


def test_portraits_are_round_and_all_different(art):
    portraits = [art.portrait(name, 64) for name in (*CAST, "ref", "you")]
    assert all(each.get_at((2, 2)).a == 0 and each.get_at((32, 32)).a > 250 for each in portraits)
    assert all(share_unlike(*pair) > 0.2 for pair in combinations(portraits, 2))


def test_icons_take_their_colour(art):
    icons = [art.icon(path.stem, 48, "#F1D896") for path in asset("icons").glob("*.svg")]
    assert len({pixels(icon) for icon in icons}) == len(icons) > 30
    assert all(count_of(icon, "#F1D896") == 48 * 48 and icon.get_bounding_rect(200).width > 10 for icon in icons)


@pytest.mark.parametrize("rays", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_quiet_text_keeps_its_contrast_on_the_felt(art, theme, rays):
    felt = art.felt((480, 800) if rays else (960, 600), theme, rays)
    # Patches about the size of a letter, since a hairline of brass is not what the text is read against.
    patches = pygame.transform.smoothscale(felt, (felt.width // 12, felt.height // 12))
    brightest = max(luminance(patches.get_at((x, y))) for x in range(patches.width) for y in range(patches.height))
    assert (luminance(QUIET) + 0.05) / (brightest + 0.05) >= 4.5


def test_the_shelf_drops_what_was_used_longest_ago():
    shelf = Shelf(100_000)

    def get(key):
        return shelf.get(key, lambda: pygame.Surface((100, 100), pygame.SRCALPHA))

    first, second = get(1), get(2)
    get(1), get(3)
    assert shelf.images.currsize <= 100_000
    assert get(1) is first and get(2) is not second


def test_a_1080p_window_needs_no_rasterising(monkeypatch):
    monkeypatch.setattr(pictures, "rasterise", None)
    art = Art(None, background=False)
    for deck in DECKS:
        art.deck = deck
        assert all(art.card(card, 310, 5, glow=True, standing=True) for card in ("SK", "SA", "H5", "BJ", None))


@pytest.mark.parametrize("deck", DECKS)
def test_a_prepared_deck_orders_nothing_more_at_4k(deck, monkeypatch):
    monkeypatch.setattr(pictures, "rasterise_apart", lambda jobs: iter(()))
    art = Art(None)
    art.deck = replace(deck, promoted=DEUCES)
    art.prepare(570)
    settle(art)
    for card in ("SK", "SA", "HA", "H5", "S2", "BJ", None):
        art.card(card, 570, 3, glow=True, standing=True)
    assert not art.busy


def test_large_art_is_scaled_at_once_and_sharp_later(tmp_path, monkeypatch):
    sharp, children = pixels(Art(None, background=False).dealer_chip(400)), []
    monkeypatch.setattr("game.workers.child.Child", lambda niceness: children.append(Child(niceness)) or children[-1])
    art = Art(tmp_path)
    assert pixels(art.dealer_chip(400)) != sharp
    assert settle(art)
    assert pixels(art.dealer_chip(400)) == sharp
    assert children and all(child.process.poll() is not None for child in children)

    monkeypatch.setattr(pictures, "rasterise_apart", None)
    assert sharpened_chip(tmp_path) == sharp


def test_a_garbled_or_unwritable_cache_is_only_slower(tmp_path):
    sharp = sharpened_chip(tmp_path)
    (stored,) = (tmp_path / "art").iterdir()
    stored.write_bytes(stored.read_bytes()[:200])
    assert sharpened_chip(tmp_path) == sharp
    assert sharpened_chip(stored) == sharp  # a file where the folder should be


def test_a_failed_child_leaves_the_previews_in_use(monkeypatch):
    monkeypatch.setattr(pictures, "rasterise_apart", lambda jobs: iter(()))
    art = Art(None)
    art.dealer_chip(400)
    assert not settle(art)
    assert art.dealer_chip(401).size == (401, 401) and not art.busy


def test_the_disk_cache_stays_within_its_limit(tmp_path):
    disk = DiskCache(tmp_path, 3500)
    for number in range(10):
        disk.write(str(number), bytes([number]) * 1000)
    assert len(list(tmp_path.iterdir())) == 3
