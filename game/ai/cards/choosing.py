"""How every level chooses a card: what is certain, what is likely best, and what is the habit."""

from game.ai.cards.card_search import CardSearch
from game.ai.cards.certainty import counted_out
from game.ai.cards.habits import CLOSE, Habits
from game.ai.cards.turn import Turn
from game.ai.decision import Decision
from game.ai.levels import Player
from game.ai.race import Estimate, close_to_best, decided
from game.rules.state import View


def choose_card(view: View, player: Player) -> Decision:
    turn = Turn(view, player)
    cards = turn.candidates
    if len(cards) == 1:
        return decided(cards[0], "habit", {}, turn.plays, "equals")

    # 1. What is certain. A card goes if another is never worse however the unseen cards lie, and sometimes better.
    if turn.counts_out:
        cards, counted = counted_out(turn)
        if len(cards) == 1:
            return decided(cards[0], "certain", counted, turn.plays)

    # 2. What is likely best. Those left are tried on imagined deals, until more deals would not change the choice.
    habits = Habits(turn, cards)
    found: dict[int, Estimate] = {}
    if player.now(view, player.row.searches, "searches"):
        search = CardSearch(turn)
        found = search.race(cards, lambda so_far: habits.choose(so_far, search.policy)[0])
        card, habit = habits.choose(found, search.policy)
    else:
        card, habit = habits.choose(found)
    if close_to_best(found, cards, CLOSE) == [card]:
        return decided(card, "likely", found, turn.plays)

    # 3. What is the habit. It has chosen among the cards that the search could not clearly tell apart.
    return decided(card, "habit", found, turn.plays, habit)
