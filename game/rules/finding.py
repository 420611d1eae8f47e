"""Finding an option by what players call it."""

import re

from game.rules.declaration import Option, tidy
from game.rules.options import OPTIONS

# What other tables and other programs call each option.
OTHER_NAMES = {
    "trumps": "big joker, little joker, deuces wild, twos high, JJDD, JJA, wild cards",
    "partners": "solo, cutthroat, cut-throat, individual, teams, pairs, partnership",
    "bidding": "whiz, wiz, mirrors, suicide, team bidding, partnership bidding",
    "board": "minimum team bid, minimum contract",
    "first_hand_bids_itself": "no bid on the first hand, free first hand",
    "nil": "nill, nello, nullo, null, naught, zero bid",
    "blind_nil": "double nil, blind nill, blind nello, blind zero",
    "nil_pass": "passing, swapping, trading or exchanging cards",
    "blind_nil_pass": "passing, swapping, trading or exchanging cards",
    "failed_nil_helps": "busted nil, broken nil",
    "blind_six": "blind 6, blind 7, blind seven, blind bids",
    "overtrick": "sandbags, sandbagging, overbooks, overtricks, extra tricks, quicksand",
    "bag_limit": "bags, sandbags, sandbagging, bagging out, overbooks, overtricks, 10 bags",
    "bag_penalty": "bags, sandbags, sandbagging, bagging out",
    "set_penalty": "bump, bumped, going set, going back, undertricks, missed bid",
    "dime": "10 for 200, 10 for 2, 10-4-2, wheels, big ten, bonus",
    "dime_value": "10 for 200, 10 for 2, 10-4-2, wheels",
    "failed_dime": "10 for 200, 10 for 2, 10-4-2, wheels",
    "boston_wins": "shooting the moon, shoot the moon, slam, sweep, all 13",
    "lead_spades": "breaking spades, break spades, breaking trumps",
    "first_lead": "opening lead, 2 of clubs, two of clubs, who starts",
    "target": "winning score, points to win, game to, play to, game length",
    "floor": "mercy rule, minus score, negative score",
    "sets_to_lose": "bumps, strikes",
    "minutes": "time limit, timer, timed game",
    "no_spades_throw_in": "misdeal, redeal, re-deal, void in spades",
    "no_faces_throw_in": "misdeal, redeal, re-deal, no face cards, no pictures",
    "reneges": "reneging, renig, revoke, revoking, cheating",
    "renege_penalty": "reneging, renig, revoke, revoking",
    "table_talk": "talking across the board, signals, cheating, chat",
    "cards_stick": "card laid is card played, take back, takebacks",
    "players": "three-handed, two-handed, 3 players, 2 players, honeymoon, heads up",
    "least_bid": "minimum bid, lowest bid",
    "table_total": "hook, screw the dealer, stick the dealer",
    "hands": "rounds, number of deals, game length",
    "sets_in_a_row": "bumps, strikes, back to back",
}
_SAME = {"book": "trick", "books": "tricks", "ten": "10", "six": "6", "seven": "7"}


def _words(*texts: str) -> list[str]:
    return [_SAME.get(word, word) for word in re.findall(r"[^\W_]+", tidy(" ".join(texts)))]


def _rank(option: Option, wanted: list[str]) -> int | None:
    """0 for a match with its label, 1 with another name, 2 with anything said of it."""
    label, others = option.label, OTHER_NAMES.get(option.key, "")
    everything = (label, others, option.key, option.help, *option.choices.values(), *option.says.values())
    for rank, texts in enumerate(((label,), (label, others), everything)):
        # Both forms, so that a word is still found while it is half typed.
        text = " ".join([*_words(*texts), tidy(" ".join(texts))])
        if all(word in text for word in wanted):
            return rank
    return None


def find(words: str) -> list[Option]:
    """The options that mention every word: those named by them first, and a switch before what it turns on."""
    wanted = _words(words)
    ranks = {key: rank for key, option in OPTIONS.items() if wanted and (rank := _rank(option, wanted)) is not None}
    return [OPTIONS[key] for key in sorted(ranks, key=lambda key: (ranks[key], not OPTIONS[key].common))]
