import random
from dataclasses import replace

import pytest

from game.coach.review.fairness import follows_from_number, high_cards, shares
from game.coach.review.hands import lead_of, practice_record, split
from game.coach.review.transcript import transcript
from game.rules import Deal, Play, preset, replay
from game.rules.actions import Cut, Draw
from game.rules.dealing import deal_hands
from game.rules.presets import PRESETS
from tests.coach.reasons.positions import NAMES
from tests.coach.review.games import at_random, played
from tests.random_play import random_rules


def test_a_game_splits_into_the_hands_that_were_scored():
    record = played()
    game = split(record)
    assert [hand.result for hand in game.hands] == list(game.last.table.results)
    assert all(sum(isinstance(action, Play) for action in hand.actions) == 52 for hand in game.hands)
    unfinished = split(replace(record, actions=record.actions[: game.hands[2].first + 20]))
    assert len(unfinished.hands) == 2
    with pytest.raises(ValueError, match="hand 3 of this game has not been finished"):
        unfinished.hand(3)


def test_a_misdeal_is_no_part_of_the_hand():
    rules = preset("champs")
    hands = deal_hands(rules, 1, 1, 0)
    short = Deal((hands[0][1:], (*hands[1], hands[0][0]), *hands[2:]))
    record = played("champs", hands=1)
    dealer = record.actions[0].dealer
    again = (Draw((dealer - 1) % 4), Cut((dealer - 2) % 4), short, *record.actions[1:])
    (hand,) = split(replace(record, actions=again)).hands
    assert hand.dealt.hands == split(record).hands[0].dealt.hands
    assert not any(isinstance(action, Deal) for action in hand.actions)


def test_practice_starts_from_the_same_deal_and_score():
    record = played()
    hand = split(record).hand(3)
    practice = practice_record(record, hand)
    assert replay(practice.rules, practice.actions) == hand.dealt
    assert practice.id != record.id


def test_a_lead_is_over_the_other_side_or_the_average_rival():
    for name, rivals in (("classic", [1]), ("solo", [0, 1, 3])):
        result, side = split(played(name, hands=1)).hands[0].result, preset(name).side_of(2)
        theirs = sum(result.sides[each].points for each in rivals) / len(rivals)
        assert lead_of(result, side) == result.sides[side].points - theirs


def test_shares_add_up_and_fair_deals_are_usually_in_the_usual_range():
    assert len(high_cards(preset("champs").pack)) == 19
    game = split(played("champs"))
    high, trumps = shares(game.hands)
    assert (sum(high.dealt), trumps.expected) == (19 * len(game.hands), 7.5 * len(game.hands))
    rules = preset("classic")
    low, top = shares(split(played()).hands[:1])[0].usual
    counts = [sum(c[1] in "JQKA" for h in deal_hands(rules, n, 1, 0)[::2] for c in h) for n in range(1500)]
    assert sum(low <= count <= top for count in counts) >= 0.95 * 1500 > sum(low < count < top for count in counts)


def test_a_deal_is_checked_against_the_number():
    for name in ("classic", "champs"):
        hands = split(played(name)).hands
        assert all(follows_from_number(hand, 1) and not follows_from_number(hand, 2) for hand in hands)


def test_hands_for_three_and_two_are_split_checked_and_copied():
    for name, each in (("three-handed", 17), ("two-handed", 13)):
        game = split(at_random(preset(name), 1))
        assert [len(hand.dealt.hands[2]) for hand in game.hands] == [each] * 3
        assert all(follows_from_number(hand, 1) and not follows_from_number(hand, 2) for hand in game.hands)
        _, trumps = shares(game.hands)
        assert sum(trumps.dealt) == 39 and trumps.usual[0] < trumps.expected < trumps.usual[1]
        text = transcript(game, game.hand(1), NAMES)
        assert (text.count("won by"), "South discarded" in text) == (each, name == "two-handed")


def test_the_copied_hand_holds_the_deal_the_play_and_the_score():
    game = split(played(number=31337))
    hand = game.hand(2)
    lines = transcript(game, hand, NAMES).splitlines()
    assert lines[0] == "Spades, Classic: game 31337, hand 2"
    south = next(line for line in lines if line.startswith("South (You)"))
    spades = [card[1].replace("T", "10") for card in hand.dealt.hands[2] if card[0] == "S"]
    assert f"♠ {' '.join(spades)}  ♥" in south
    assert sum("won by" in line for line in lines) == 13
    assert sum(" bid " in line for line in lines) == 4
    assert lines[-2].endswith(f"total {hand.result.sides[0].total}")


def test_the_number_is_kept_back_until_the_game_is_over():
    game = split(played(number=31337, hands=2))
    assert game.shown_number is None
    assert "31337" not in transcript(game, game.hand(1), NAMES)


def test_any_hand_under_any_rules_can_be_copied():
    every = [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(12))]
    games = [split(at_random(rules, seed)) for seed, rules in enumerate(every)]
    text = "".join(transcript(game, hand, NAMES) for game in games for hand in game.hands)
    assert all(words in text for words in ("marks a renege", "challenged", "counted", "passed the", "Rules: "))
