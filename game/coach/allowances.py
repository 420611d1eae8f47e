"""When knowing a player is why a choice was made. That is found by choosing again without knowing."""

from collections import deque
from dataclasses import replace

from game.ai.bids.counting import count_aloud
from game.ai.bids.heuristic_bids import usual_bid
from game.ai.player import Player, decide
from game.ai.reading.allowing import making_up, partner_of
from game.ai.tendencies import STRANGERS, USUAL
from game.club.impressions import causes, tricks_in_words
from game.rules import Action, Count, PlaceBid, Play, View, apply
from game.rules.seats import NORTH, SOUTH, put
from game.storage.games.record import Record
from game.storage.games.replays import last_hand_start, state_after

_WORTH_SAYING = 0.3  # tricks
_SHOWN = 3  # of partner's last choices: "Why?" goes back no further than a bid, or one trick


def _but_for(player: Player, names: list[str]) -> Player:
    south = player.knows[SOUTH]._replace(**{name: getattr(USUAL, name) for name in names})
    return replace(player, knows=put(player.knows, SOUTH, south))


def _hangs_on(view: View, action: Action, player: Player, names: list[str]) -> bool:
    """Any change to a search may tip a close card, so that must hold on a second set of deals too."""
    seeds = [player.seed, player.seed + 1] if player.searches and isinstance(action, Play) else [player.seed]
    unknowing = (decide(view, replace(_but_for(player, names), seed=seed)).action for seed in seeds)
    knowing = (decide(view, replace(player, seed=seed)).action for seed in seeds[1:])
    return action not in unknowing and all(each == action for each in knowing)


def allowed_for(view: View, action: Action, player: Player) -> str:
    """What the player's tendencies had to do with a computer player's choice; empty if nothing."""
    south = player.knows[SOUTH]
    names = [name for name in USUAL._fields if getattr(south, name) != getattr(USUAL, name)]
    if not names or not _hangs_on(view, action, player, names):
        return ""
    each = [name for name in names if names[1:] and _hangs_on(view, action, player, [name])]
    cause = causes(each or names, south, view.rules)
    if _said(action) and (alone := _said(decide(view, _but_for(player, names)).action)):
        return f"That is {'more' if _said(action) > alone else 'less'} than the cards call for, to allow for {cause}."
    return f"It would have been another {'card' if isinstance(action, Play) else 'bid'}, but for {cause}."


def last_allowances(record: Record, partner: Player) -> dict[Action, str]:
    start = last_hand_start(record.actions)
    state, chosen = state_after(record.rules, record.actions[:start]), deque[tuple[View, Action]](maxlen=_SHOWN)
    for action in record.actions[start:]:
        if isinstance(action, PlaceBid | Play) and action.seat == NORTH and NORTH in state.table.actors:
            chosen.append((state.view(NORTH), action))
        state, _ = apply(state, action)
    return {action: words for view, action in chosen if (words := allowed_for(view, action, partner))}


def _said(action: Action) -> float:
    if isinstance(action, Count):
        return action.sure + action.possible / 2
    return action.bid.tricks if isinstance(action, PlaceBid) else 0


def bid_allowance(view: View, action: Action, player: Player) -> str:
    """For a bid or count that differs from the usual one for these cards, the way that partner's habit calls for."""
    partner, stranger = partner_of(view, player.knows), replace(player, knows=STRANGERS)
    if not (abs(partner.overbid) > _WORTH_SAYING and _said(action) and view.hand and view.legal_bids):
        return ""
    if view.rules.bidding in ("whiz", "mirror") or any(map(view.table.is_nil, view.rules.team_of(view.seat))):
        return ""
    counts = isinstance(action, Count)
    usual = _said(count_aloud(view, stranger)) if counts else usual_bid(view, stranger, list(view.legal_bids)).tricks
    if (_said(action) - usual) * making_up(partner) <= 0:
        return ""
    theirs, ours = ("over", "lower") if partner.overbid > 0 else ("under", "higher")
    doing = "counting" if view.rules.bidding == "team" else "bidding"
    return (
        f"Partner is {doing} about {tricks_in_words(partner.overbid)} {theirs} at present, so this is {ours} to match."
    )
