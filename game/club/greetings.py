"""A hello from someone who remembers how their last games with the player went."""

from collections.abc import Mapping

from game.club.ladder import Meetings, Pairing
from game.club.remarks import Remark
from game.rules.seats import NORTH
from game.rules.shuffle import Chance
from game.storage.games.record import Record
from game.text.grammar import capital, spelt

_RUN = 3  # games in a row that are worth mentioning
_PLAIN = 3  # one game in so many opens with an ordinary hello all the same

# What each says after: beating the player, losing to them, winning with them, and losing with them.
_MEMORIES = {
    "ruby": "Back for another try?|You got me last time.|Same as last time, partner.|We owe them one, partner.",
    "leon": "My luck held last time.|You had all my luck last time.|The winning team rides again.|We’re due, partner.",
    "iris": "No hard feelings, I hope?|You were too quick for me last time.|We did so nicely last time.|"
    "More carefully this time, dear.",
    "otis": "Back for another lesson?|I haven’t forgotten last time.|We showed them last time.|We’ll mend it today.",
    "mina": "Want to lose again?|I want my rematch.|Let’s win it bigger.|Last time never happened.",
    "felix": "I predict the same result.|I have studied our last game.|Our method is proven.|I found our error.",
    "dee": "Still sore, baby?|Auntie remembers last time.|There’s my good partner.|We don’t lose twice, baby.",
    "marcus": "A repeat customer.|I’m here to collect.|A profitable partnership.|Let’s recover our losses.",
    "zora": "You return. Good.|Last time, the wind was yours.|We flowed well last time.|The last game is gone.",
    "jun": "Again? Okay.|Remember you.|Same plan.|New plan.",
    "carmen": "Back for another dance?|Tonight, my revenge!|We were glorious last time.|This time, follow my lead.",
    "priya": "My notes say I won last.|I have you down for a rematch.|Last time got a gold star.|A clean page today.",
    "walt": "I banked that last one.|You owe me a game.|We turned a profit last time.|That last one cost us.",
    "sal": "I beat you! I tell everyone.|Double or nothing?|My lucky partner!|We can’t lose twice!",
    "hana": "I still can’t believe I won.|I’ve practised since you beat me.|We won last time!|I’ll do better, promise.",
    "theo": "Here for another loss?|Last time was lag.|Dream team’s back.|Redemption arc. Let’s go.",
}


def _words(pairing: Pairing, past: Meetings) -> str:
    if abs(past.run) < _RUN:
        return _MEMORIES[pairing.who].split("|")[2 + (past.run < 0) if pairing.as_partner else past.run > 0]
    run = capital(spelt(abs(past.run)))
    if pairing.as_partner:
        return f"{run} wins running, partner." if past.run > 0 else f"{run} losses running. Not today."
    return f"{run} in a row to you. Not today." if past.run > 0 else f"{run} in a row to me, so far."


def greeting(record: Record, past: Mapping[Pairing, Meetings]) -> Remark | None:
    seated = {
        seat: Pairing(record.characters[seat], record.rules.partners and seat == NORTH) for seat in record.rules.seats
    }
    remarks = [Remark(seat, _words(pairing, past[pairing])) for seat, pairing in seated.items() if pairing in past]
    luck = Chance(record.id, "greeting")
    return remarks[luck.below(len(remarks))] if remarks and luck.below(_PLAIN) else None
