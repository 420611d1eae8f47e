"""Every rule option. The defaults are Classic."""

from dataclasses import dataclass

from game.rules.cards import Pack, pack_for
from game.rules.conflicts import refuse_conflicts
from game.rules.declaration import declare, options_of
from game.rules.seats import SEAT_LETTERS, Seat, Side

DEAL, BIDS, NIL, PLAY, SCORE, END, REFEREE = GROUPS = (
    "Cards and deal", "Bidding", "Nil", "Play", "Scoring", "Ending", "Referee",
)  # fmt: skip


@dataclass(frozen=True)
class Rules:
    """One accepted combination of options; any other raises RulesError."""

    # fmt: off
    trumps: str = declare(
        "ace", DEAL, "Top trumps", "The highest trumps. Jokers and promoted deuces are spades in every respect.",
        choices={"ace": "Ace high", "joker-joker-ace": "Jokers, ace", "joker-joker-deuce": "Jokers, deuce",
                 "joker-joker-deuce-deuce": "Jokers, two deuces"},
        says={"ace": "There are 52 cards, ace high, and spades are trumps.",
              "joker-joker-ace": "Trumps run Big Joker, Little Joker, then the spades from the ace down. "
              "The red 2s are out.",
              "joker-joker-deuce": "Trumps run Big Joker, Little Joker, 2 of spades, then the spades from the ace "
              "down. The red 2s are out.",
              "joker-joker-deuce-deuce": "Trumps run Big Joker, Little Joker, 2 of diamonds, 2 of spades, then the "
              "spades from the ace down. The other 2s are out."})
    partners: bool = declare(
        True, DEAL, "Partners", "Off: all four players bid and score alone.",
        says={True: "Partners sit opposite each other and share a score.", False: "Everyone bids and scores alone."})
    first_dealer: str = declare(
        "high-card", DEAL, "First dealer", "How the first dealer is found. The deal then moves to the left.",
        choices={"high-card": "High card", "first-diamond": "First diamond", "random": "At random"},
        says={"high-card": "Each player draws a card and the highest deals first.",
              "first-diamond": "Cards are turned up one to a player, and the first diamond deals.",
              "random": "The first dealer is chosen at random."})
    bidding: str = declare(
        "individual", BIDS, "Bidding", "Who bids, and what they may bid.",
        choices={"individual": "Each player", "team": "One team bid", "whiz": "Whiz", "mirror": "Mirror",
                 "suicide": "Suicide"},
        says={"individual": "Each player bids once, from the dealer's left. A contract is at most 13.",
              "team": "Partners say their counts aloud and make one bid, which cannot change. The team that did not "
              "deal bids first.",
              "whiz": "You bid your number of spades, or nil.",
              "mirror": "You bid your number of spades; with none, that is nil.",
              "suicide": "Exactly one player of each team bids nil."})
    board: int = declare(
        0, BIDS, "Board", "The least a team may contract for.", between=(0, 6, 1), choices={0: "None"},
        says={0: "", None: "A team's contract must be at least {} (board)."})
    first_hand_bids_itself: bool = declare(
        False, BIDS, "First hand bids itself", "No bids on the first hand: every trick scores 10.",
        says={True: "The first hand is not bid: every trick scores 10."})
    nil: int = declare(
        100, NIL, "Nil", "Points won for bidding and taking no tricks, or lost for failing.",
        between=(0, 200, 10), choices={0: "No nil"},
        says={0: "There is no nil bid.", None: "Nil wins {0} if that player takes no trick, and loses {0} otherwise."})
    blind_nil: str = declare(
        "off", NIL, "Blind nil", "Nil bid before looking at your cards, for double.",
        choices={"off": "Off", "behind": "When 100 behind", "always": "Always"},
        says={"behind": "A player whose team is 100 or more behind may bid nil unseen, for double.",
              "always": "Any player may bid nil unseen, for double."})
    nil_pass: int = declare(
        0, NIL, "Cards passed for nil", "A nil bidder gives partner this many cards, then gets as many back.",
        between=(0, 4, 1), choices={0: "None"},
        says={0: "", 1: "A nil bidder exchanges a card with partner.",
              None: "A nil bidder exchanges {} cards with partner."})
    blind_nil_pass: int = declare(
        2, NIL, "Cards passed for blind nil", "A blind nil bidder gives partner this many, then gets as many back.",
        between=(0, 4, 1), choices={0: "None"},
        says={0: "", 1: "A blind nil bidder exchanges a card with partner.",
              None: "A blind nil bidder exchanges {} cards with partner."})
    failed_nil_helps: bool = declare(
        False, NIL, "Failed nil helps partner", "On: a failed nil's tricks count towards the team's contract.",
        says={True: "A failed nil's tricks count towards the contract.",
              False: "A failed nil's tricks do not count towards the contract; each is an overtrick."})
    blind_six: bool = declare(
        False, BIDS, "Blind six", "A team 100 behind may bid 6 or more unseen, for double won or lost.",
        says={True: "A team 100 or more behind may bid 6 or more unseen, for double won or lost."})
    overtrick: int = declare(
        1, SCORE, "Overtrick", "Points for each trick beyond the contract.", between=(-1, 1, 1),
        says={1: "A made contract scores 10 a trick, and each overtrick adds 1.",
              0: "A made contract scores 10 a trick; overtricks score nothing.",
              -1: "A made contract scores 10 a trick, and each overtrick costs 1."})
    bag_limit: int = declare(
        0, SCORE, "Bag limit", "Every overtrick is a bag, and this many bring the penalty.",
        between=(0, 10, 1), choices={0: "No bags"},
        says={0: "There is no bag penalty.", None: "Each overtrick is a bag, and every {} bring a penalty."})
    bag_penalty: int = declare(
        100, SCORE, "Bag penalty", "Points lost on reaching the bag limit.", between=(10, 200, 10),
        says={None: "The bag penalty is {}; bags left over carry on."})
    set_penalty: str = declare(
        "bid", SCORE, "Being set", "What a side loses for falling short of its contract.",
        choices={"bid": "10 a trick bid", "none": "Nothing"},
        says={"bid": "A side that falls short is set, and loses 10 for each trick bid.",
              "none": "A side that falls short is set, and scores nothing for its contract."})
    dime: bool = declare(
        False, SCORE, "Dime", "A made contract of 10 scores 200, plus 10 for each trick bid over 10.",
        says={True: "Bidding and making 10 (a dime) scores 200, plus 10 for each trick bid over 10."})
    failed_dime: str = declare(
        "bid", SCORE, "Failed dime", "What a failed contract of 10 to 13 loses.",
        choices={"bid": "10 a trick bid", "100": "100", "200": "200"}, says={None: "A failed dime loses {}."})
    boston_wins: bool = declare(
        False, END, "Boston wins", "Taking all 13 tricks wins the game on the spot.",
        says={True: "Taking all 13 tricks (a Boston) wins the game."})
    lead_spades: str = declare(
        "broken", PLAY, "Leading spades", "Whether spades must have been played before one is led.",
        choices={"broken": "Once broken", "anytime": "At any time"},
        says={"broken": "Spades cannot be led until one has been played, unless you hold nothing else.",
              "anytime": "Spades may be led at any time."})
    first_lead: str = declare(
        "dealer-left", PLAY, "First lead", "Who leads to the first trick.",
        choices={"dealer-left": "Dealer's left", "lowest-club": "Lowest club"},
        says={"dealer-left": "The player on the dealer's left leads first.",
              "lowest-club": "Whoever holds the lowest club leads it to the first trick."})
    target: int = declare(
        500, END, "Target", "The score that wins the game.", between=(100, 1000, 50),
        says={None: "The first to {} wins. If more than one side gets there, the higher score wins; a tie plays on."})
    floor: int = declare(
        0, END, "Losing score", "A side at or below this score loses.", between=(-1_000_000, 0, 50),
        choices={0: "None"}, says={0: "", None: "A side at {} or below loses."})
    sets_to_lose: int = declare(
        0, END, "Sets to lose", "A side that is set this many times in a game loses.", between=(0, 5, 1),
        choices={0: "No limit"}, says={0: "", 1: "A side that is set loses.", None: "A side set {} times loses."})
    minutes: int = declare(
        0, END, "Minutes", "When time runs out, the hand is finished and the leader wins.", between=(0, 120, 5),
        choices={0: "No clock"},
        says={0: "", None: "When the {}-minute clock runs out, the hand is finished and the leader wins."})
    no_spades_throw_in: bool = declare(
        False, DEAL, "Throw in with no spades", "A player dealt no spades may throw the hand in before bidding.",
        says={True: "A player dealt no spades may throw the hand in before the bidding; nobody scores."})
    books_made: str = declare(
        "off", BIDS, "Books made", "When the bids are this low, both sides may agree to score them without play.",
        choices={"off": "Off", "exactly-10": "Bids total 10", "10-or-fewer": "10 or fewer"},
        says={"exactly-10": "When the bids total 10, the sides may agree to score them without play.",
              "10-or-fewer": "When the bids total 10 or fewer, the sides may agree to score them without play."})
    cut: bool = declare(
        False, DEAL, "Cut", "The player on the dealer's right cuts before each deal.",
        says={True: "The player on the dealer's right cuts before each deal."})
    misdeals: bool = declare(
        False, REFEREE, "Misdeals", "Computer dealers slip now and then, and a misdeal loses the deal.",
        says={True: "A miscount, or a dealer's second flipped card of the game, is a misdeal and loses the deal."})
    reneges: bool = declare(
        False, REFEREE, "Reneges", "Failing to follow suit is possible, and costs 3 books if it is called.",
        says={True: "A renege (not following suit when able) stands unless the other team names its book to the "
              "referee. Right: the offenders give 3 books. Wrong: the accusers do. You may take your own back "
              "until the next card is played. Racked books cannot be looked through.",
              False: "A card that fails to follow suit cannot be played while you can follow."})
    table_talk: bool = declare(
        False, REFEREE, "Table talk", "You can talk to your partner, and the referee can disqualify you for it.",
        says={True: "Telling, signalling or showing your cards, and disrespect, are offences: a warning, a final "
              "warning, then disqualification."})
    cards_stick: bool = declare(
        False, PLAY, "Cards stick", "A card once released stays played: there is no undo.",
        says={True: "Cards stick: once released, a card cannot be taken back."})
    # fmt: on

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            object.__setattr__(self, key, option.parse(getattr(self, key)))
        refuse_conflicts(vars(self))

    @property
    def pack(self) -> Pack:
        return pack_for(self.trumps)

    @property
    def sides(self) -> range:
        return range(2 if self.partners else 4)

    @property
    def side_letters(self) -> tuple[str, ...]:
        return ("NS", "EW") if self.partners else SEAT_LETTERS

    @property
    def trick_word(self) -> str:
        """Those who bid as a team call a trick a book."""
        return "book" if self.bidding == "team" else "trick"

    def side_of(self, seat: Seat) -> Side:
        return seat % 2 if self.partners else seat

    def seats_of(self, side: Side) -> tuple[Seat, ...]:
        return (side, side + 2) if self.partners else (side,)

    def applies(self, key: str) -> bool:
        """False for an option that the others leave without effect."""
        return {
            "nil_pass": self.nil > 0,
            "blind_nil_pass": self.blind_nil != "off",
            "failed_nil_helps": self.nil > 0,
            "bag_penalty": self.bag_limit > 0,
            "failed_dime": self.dime,
        }.get(key, True)


OPTIONS = options_of(Rules)
