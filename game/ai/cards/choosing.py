"""How every level chooses a card: what is certain, what is likely best, and what is the habit."""

from game.ai.cards.card_search import CardSearch
from game.ai.cards.certainty import counted_out
from game.ai.cards.habits import CLOSE, Habits
from game.ai.cards.turn import Turn
from game.ai.decision import Decision
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.levels import Player
from game.ai.race import close_to_best, decided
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
    search = CardSearch(turn) if player.searches_now(view) else None
    habits = Habits(turn, cards, search.policy if search else heuristic_card)
    found = search.race(cards, lambda so_far: habits.choose(so_far)[0]) if search else {}

    # 3. What is the habit. It chooses among the cards that the search cannot clearly tell apart.
    card, habit = habits.choose(found)
    if close_to_best(found, cards, CLOSE) == [card]:
        return decided(card, "likely", found, turn.plays)
    return decided(card, "habit", found, turn.plays, habit)
