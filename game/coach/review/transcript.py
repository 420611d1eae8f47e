"""A whole hand as plain text, for the clipboard."""

from game.coach.review.hands import Game, PlayedHand
from game.rules import Play
from game.rules.presets import PRESETS, closest_preset, differences
from game.rules.seats import SEAT_LETTERS, SEAT_NAMES
from game.text.actions import narrate
from game.text.cards import holding, short
from game.text.grammar import counted
from game.text.players import Company, Names
from game.text.scores import item_words


def transcript(game: Game, hand: PlayedHand, names: Names) -> str:
    """Plain text that another player could lay out and replay."""
    start, end, rules = hand.dealt.table, hand.states[-1].table, game.record.rules
    sides, company = rules.side_letters, Company(rules, game.record.characters, SEAT_NAMES)
    number = "" if game.shown_number is None else f"game {game.shown_number}, "
    lines = [f"Spades, {game.record.rules_name}: {number}hand {hand.number}"]
    base = closest_preset(rules)
    if changed := differences(rules, PRESETS[base]):
        lines.append(f"Rules: {base}, with " + ", ".join(f"{key} = {getattr(rules, key)}".lower() for key in changed))
    bags = [f" ({counted(count, 'bag')})" if rules.bag_limit else "" for count in start.bags]
    lines.append("Score: " + ", ".join(f"{sides[s]} {start.scores[s]}{bags[s]}" for s in rules.sides))
    lines += [f"Dealer: {SEAT_NAMES[start.dealer]}", ""]
    rows = {f"{SEAT_NAMES[seat]} ({names[seat]})": hand.dealt.hands[seat] for seat in rules.seats}
    if rules.has_stock:
        rows |= {f"{SEAT_NAMES[seat]} discarded": rules.pack.sort(hand.dealt.discards[seat]) for seat in rules.seats}
    lines += [f"{label:{max(map(len, rows))}}  {holding(rules.pack, cards)}" for label, cards in rows.items()]

    said = [
        text
        for before, action, after in zip(hand.states, hand.actions, hand.states[1:], strict=False)
        if not isinstance(action, Play) and (text := narrate(before, action, after, SEAT_NAMES))
    ]
    lines += ["", *said] if said else []
    lines += [""] if end.tricks else []
    for count, trick in enumerate(end.tricks, 1):
        reneged = {seat for at, seat in hand.states[-1].reneges if at == count}
        cards = "  ".join(f"{SEAT_LETTERS[s]} {short(card) + '!' * (s in reneged):4}" for s, card in trick.plays)
        lines.append(f"{count:2}. {cards}  won by {SEAT_LETTERS[trick.winner or 0]}")
    lines += ["! marks a renege"] if hand.states[-1].reneges else []
    lines.append("")
    for side, score in enumerate(hand.result.sides):
        items = ", ".join(f"{item_words(company, item)} {item.points:+}" for item in score.items) or "no score"
        took = f"took {score.tricks}; " if hand.result.how == "played" else ""
        lines.append(f"{sides[side]}: {took}{items}; total {score.total}")
    return "\n".join(lines) + "\n"
