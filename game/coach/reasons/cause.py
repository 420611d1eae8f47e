"""What a choice of card turns on: found by playing it and its rivals out, or else from the plan of the hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.outcomes import outcomes
from game.ai.player import Player
from game.coach.ideas.bags import why_shed
from game.coach.ideas.catalogue import IDEAS, serves
from game.coach.ideas.idea import FOR_TRICKS, Stake
from game.coach.ideas.situation import FEW_BAGS, Situation, bags_now
from game.coach.plan import plan
from game.coach.reasons.comparison import Difference, differences
from game.rules import Play
from game.rules.cards import Card

_A_SHARE = 0.6  # of the largest gain, for another to count as a cause too


@dataclass(frozen=True)
class Cause:
    stakes: tuple[Stake, ...]  # the weightiest first
    rival: Card  # the card that it is set against
    gain: float = 0.0  # in points; 0 where no difference was measured
    differences: tuple[Difference, ...] = ()
    is_close: bool = False  # it was played out, and no rival did clearly worse

    def figures(self, principle: str | None = None) -> str:
        """The largest difference, among those that the idea named can account for."""
        idea = IDEAS.get(principle or "")
        fitting = (each for each in self.differences if not idea or not each.stake or serves(idea, each.stake))
        return next((each.words for each in fitting), "")


def rivals_of(at: Situation, card: Card, ranked: Sequence[Card] = ()) -> list[Card]:
    """The cards that a player would think of instead, the most tempting first. `ranked` is the search's order."""
    others = [each for each in dict.fromkeys((*ranked, *reversed(at.proper))) if not at.equal(each, card)]
    if at.led and at.on_nil(at.seat) and not at.wins(card):  # nobody on nil is tempted to win
        others, opposite = [each for each in others if not at.wins(each)] or others, []
    elif at.led:
        opposite = [each for each in others if at.wins(each) != at.wins(card)]
    else:
        opposite = [each for each in others if at.is_master(each) != at.is_master(card)]
    other_suit = [each for each in others if at.suit(each) != at.suit(card)]
    same_suit = [each for each in others if at.suit(each) == at.suit(card)]
    return list(dict.fromkeys((*opposite[:1], *other_suit[:1], *same_suit[:1])))


def planned(at: Situation) -> tuple[Stake, ...]:
    """What a player would take to be at stake, by counting alone."""
    if at.on_nil(at.seat):
        return (Stake.NIL,)
    nils = (Stake.COVER,) * at.on_nil(at.partner) + (Stake.ATTACK,) * bool(at.rival_nils)
    aim, bags = plan(at.view).aim, (Stake.BAGS, Stake.GIVE) * bool(why_shed(at))
    tricks = (Stake.MAKE,) * at.short + (Stake.SET,) * bool(at.settable) + (Stake.TRICKS,)
    if not at.counts_for_the_bid and 0 < at.needs <= at.tricks_left:
        return (*nils, Stake.MAKE, *bags)
    if at.bid_in_doubt:
        is_near = any(0 < at.rules.bag_limit - bags_now(at.table, side) <= FEW_BAGS for side in at.rules.sides)
        return (*nils, *tricks, *(bags if is_near and (aim == "duck" or not at.settable) else ()))
    if bags and (aim == "duck" or not (at.short or at.settable)):
        return (*nils, *bags)
    return (*nils, *tricks, *bags) if aim == "set" else (*nils, *bags, *tricks)


def cause_of(at: Situation, card: Card, rivals: Sequence[Card], player: Player | None) -> Cause:
    """Against the first rival that the card clearly beats. Without a `player`, nothing is played out."""
    if player:
        plays = [Play(at.seat, each) for each in (card, *rivals)]
        ours, *others = zip(plays, outcomes(at.view, plays, player), strict=True)
        for rival, theirs in zip(rivals, others, strict=True):
            is_better = sum(one.value - other.value for one, other in zip(ours[1], theirs[1], strict=True)) > 0
            found = differences(at.view, at.names, ours, theirs) if is_better else []
            if at.on_nil(at.seat) and (at.to_come or not at.wins(card)):  # the rest is partner's business
                found = [each for each in found if each.stake in (None, Stake.NIL)]
            if means := [each for each in found if each.stake]:
                stakes = tuple(each.stake for each in means if each.stake and each.gain >= _A_SHARE * means[0].gain)
                return Cause(stakes, rival, found[0].gain, tuple(found))
    return Cause(planned(at), rivals[0], is_close=player is not None)


def wants_tricks(cause: Cause) -> bool:
    return cause.stakes[0] in FOR_TRICKS
