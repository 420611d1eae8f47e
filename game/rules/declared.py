"""Every rule option, declared once. The defaults are Classic, and a new option goes last.

A sentence for the rulebook may name, in braces, any other option, `tricks` (in a hand) or `behind`.
"""

from dataclasses import dataclass

from game.rules.declaration import declare

DEAL, BIDS, NIL, PLAY, SCORE, END, REFEREE = GROUPS = (
    "Cards and deal", "Bidding", "Nil", "Play", "Scoring", "Ending", "Referee",
)  # fmt: skip


@dataclass(frozen=True)
class DeclaredRules:
    # fmt: off
    trumps: str = declare(
        "ace", DEAL, "Top trumps", "The highest trumps. Jokers and promoted deuces are spades in every respect.",
        choices={"ace": "Ace high", "joker-joker-ace": "Jokers, ace", "joker-joker-deuce": "Jokers, deuce",
                 "joker-joker-deuce-deuce": "Jokers, two deuces", "joker-joker-deuce-diamond": "Jokers, spade 2 first",
                 "deuce": "2 of spades", "deuces": "All four 2s"},
        says={"ace": "Aces are high, and spades are trumps.",
              "deuce": "Trumps run 2 of spades, then the spades from the ace down.",
              "deuces": "Trumps run 2 of hearts, 2 of clubs, 2 of diamonds, 2 of spades, then the spades from the ace "
              "down.",
              "joker-joker-ace": "Trumps run Big Joker, Little Joker, then the spades from the ace down.",
              "joker-joker-deuce": "Trumps run Big Joker, Little Joker, 2 of spades, then the spades from the ace "
              "down.",
              "joker-joker-deuce-deuce": "Trumps run Big Joker, Little Joker, 2 of diamonds, 2 of spades, then the "
              "spades from the ace down.",
              "joker-joker-deuce-diamond": "Trumps run Big Joker, Little Joker, 2 of spades, 2 of diamonds, then the "
              "spades from the ace down."},
        added={"deuce": 2, "deuces": 2, "joker-joker-deuce-diamond": 2}, common=True,
        also="big joker, little joker, deuces wild, twos high, JJDD, JJA, wild cards")
    partners: bool = declare(
        True, DEAL, "Partners", "Off: everyone bids and scores alone.",
        says={True: "Partners sit opposite each other and share a score.", False: "Everyone bids and scores alone."},
        common=True, also="solo, cutthroat, cut-throat, individual, teams, pairs, partnership")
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
        says={"individual": "Each player bids once, from the dealer's left. A contract is at most {tricks}.",
              "team": "Partners say their counts aloud and make one bid, which cannot change. The team that did not "
              "deal bids first.",
              "whiz": "You bid your number of spades, or nil.",
              "mirror": "You bid your number of spades; with none, that is nil.",
              "suicide": "Exactly one player of each team bids nil."}, common=True,
        also="whiz, wiz, mirrors, suicide, team bidding, partnership bidding")
    board: int = declare(
        0, BIDS, "Board", "The least a team may contract for.", between=(0, 6, 1), choices={0: "None"},
        says={0: "", None: "A team's contract must be at least {} (board)."}, common=True,
        also="minimum team bid, minimum contract")
    first_hand_bids_itself: bool = declare(
        False, BIDS, "First hand bids itself", "No bids on the first hand: every trick scores 10.",
        says={True: "The first hand is not bid: every trick scores 10."},
        also="no bid on the first hand, free first hand")
    nil: int = declare(
        100, NIL, "Nil", "Points won for bidding and taking no tricks, or lost for failing.",
        between=(0, 200, 10), choices={0: "No nil"},
        says={0: "There is no nil bid.", None: "Nil wins {0} if that player takes no trick, and loses {0} otherwise."},
        common=True, also="nill, nello, nullo, null, naught, zero bid")
    blind_nil: str = declare(
        "off", NIL, "Blind nil", "Nil bid before looking at your cards, for a higher stake.",
        choices={"off": "Off", "behind": "When behind", "always": "Always"},
        says={"behind": "A player whose team is {behind} may bid nil unseen.",
              "always": "Any player may bid nil unseen."}, common=True,
        also="double nil, blind nill, blind nello, blind zero")
    nil_pass: int = declare(
        0, NIL, "Cards passed for nil", "A nil bidder gives partner this many cards, then gets as many back.",
        between=(0, 4, 1), choices={0: "None"},
        says={0: "", 1: "A nil bidder exchanges a card with partner.",
              None: "A nil bidder exchanges {} cards with partner."},
        also="passing, swapping, trading or exchanging cards")
    blind_nil_pass: int = declare(
        2, NIL, "Cards passed for blind nil", "A blind nil bidder gives partner this many, then gets as many back.",
        between=(0, 4, 1), choices={0: "None"},
        says={0: "", 1: "A blind nil bidder exchanges a card with partner.",
              None: "A blind nil bidder exchanges {} cards with partner."},
        also="passing, swapping, trading or exchanging cards")
    failed_nil_helps: bool = declare(
        False, NIL, "Failed nil helps partner", "On: a failed nil's tricks count towards the team's contract.",
        says={True: "A failed nil's tricks count towards the contract.",
              False: "A failed nil's tricks do not count towards the contract; each is an overtrick."},
        also="busted nil, broken nil")
    blind_six: bool = declare(
        False, BIDS, "Blind six", "A team that is behind may bid unseen, for double won or lost.",
        says={True: "A team that is {behind} may bid {blind_least} or more unseen, for double won or lost."},
        also="blind 6, blind 7, blind seven, blind bids")
    overtrick: int = declare(
        1, SCORE, "Overtrick", "Points for each trick beyond the contract.", between=(-1, 1, 1), choices={-10: "−10"},
        says={1: "A made contract scores 10 a trick, and each overtrick adds 1.",
              0: "A made contract scores 10 a trick; overtricks score nothing.",
              -1: "A made contract scores 10 a trick, and each overtrick costs 1.",
              -10: "A made contract scores 10 a trick, and each overtrick costs 10."}, added={-10: 2},
        also="sandbags, sandbagging, overbooks, overtricks, extra tricks, quicksand")
    bag_limit: int = declare(
        0, SCORE, "Bag limit", "Every overtrick is a bag, or sandbag, and this many bring the penalty.",
        between=(0, 10, 1), choices={0: "No bags"},
        says={0: "There is no bag penalty.", None: "Each overtrick is a bag, and every {} bring a penalty."},
        common=True, also="bags, sandbags, sandbagging, bagging out, overbooks, overtricks, 10 bags")
    bag_penalty: int = declare(
        100, SCORE, "Bag penalty", "Points lost on reaching the bag limit.", between=(10, 200, 10),
        says={None: "The bag penalty is {}; bags left over carry on."}, also="bags, sandbags, sandbagging, bagging out")
    set_penalty: str = declare(
        "bid", SCORE, "Being set", "What a side loses for falling short of its contract.",
        choices={"bid": "10 a trick bid", "shortfall": "10 a trick short", "none": "Nothing"},
        says={"bid": "A side that falls short is set, and loses 10 for each trick bid.",
              "none": "A side that falls short is set, and scores nothing for its contract.",
              "shortfall": "A side that falls short is set, and loses 10 for each trick short."},
        added={"shortfall": 2}, also="bump, bumped, going set, going back, undertricks, missed bid")
    dime: bool = declare(
        False, SCORE, "Dime", "A made contract of 10 or more earns a bonus: “10 for 200”.", common=True,
        also="10 for 200, 10 for 2, 10-4-2, wheels, big ten, bonus")
    failed_dime: str = declare(
        "bid", SCORE, "Failed dime", "What a failed contract of 10 or more loses.",
        choices={"bid": "10 a trick bid", "100": "100", "150": "150", "200": "200"},
        says={None: "A failed dime loses {}."}, added={"150": 2}, also="10 for 200, 10 for 2, 10-4-2, wheels")
    boston_wins: bool = declare(
        False, END, "Boston wins", "Taking every trick wins the game on the spot.",
        says={True: "Taking all {tricks} tricks (a Boston) wins the game."},
        also="shooting the moon, shoot the moon, slam, sweep, all 13")
    lead_spades: str = declare(
        "broken", PLAY, "Leading spades", "Whether spades must have been played before one is led.",
        choices={"broken": "Once broken", "anytime": "At any time"},
        says={"broken": "Spades cannot be led until one has been played, unless you hold nothing else.",
              "anytime": "Spades may be led at any time."}, common=True,
        also="breaking spades, break spades, breaking trumps")
    first_lead: str = declare(
        "dealer-left", PLAY, "First lead", "Who leads to the first trick.",
        choices={"dealer-left": "Dealer's left", "dealer": "Dealer", "high-bidder": "High bidder",
                 "lowest-club": "Lowest club", "all-low-clubs": "All play low clubs"},
        says={"dealer-left": "The player on the dealer's left leads first.",
              "lowest-club": "Whoever holds the lowest club leads it to the first trick.",
              "dealer": "The dealer leads first.",
              "high-bidder": "The highest bidder leads first; in a tie, the first from the dealer's left.",
              "all-low-clubs": "To the first trick everyone plays their lowest club, or with none any card but a "
              "spade. The highest club wins it."},
        added={"dealer": 2, "high-bidder": 2, "all-low-clubs": 2},
        also="opening lead, 2 of clubs, two of clubs, who starts")
    target: int = declare(
        500, END, "Target", "The score that wins the game.", between=(100, 1000, 50),
        says={None: "The first to {} wins. If more than one side gets there, the higher score wins; a tie plays on."},
        common=True, also="winning score, points to win, game to, play to, game length")
    floor: int = declare(
        0, END, "Losing score", "A side at or below this score loses.", between=(-1_000_000, 0, 50),
        choices={0: "None"}, says={0: "", None: "A side at {} or below loses."},
        also="mercy rule, minus score, negative score")
    sets_to_lose: int = declare(
        0, END, "Sets to lose", "A side that is set this many times in a game loses.", between=(0, 5, 1),
        choices={0: "No limit"}, says={0: "", 1: "A side that is set loses.", None: "A side set {} times loses."},
        also="bumps, strikes")
    minutes: int = declare(
        0, END, "Minutes", "When time runs out, the hand is finished and the leader wins.", between=(0, 120, 5),
        choices={0: "No clock"},
        says={0: "", None: "When the {}-minute clock runs out, the hand is finished and the leader wins."},
        also="time limit, timer, timed game")
    no_spades_throw_in: bool = declare(
        False, DEAL, "Throw in with no spades", "A player dealt no spades may throw the hand in before bidding.",
        says={True: "A player dealt no spades may throw the hand in before the bidding; nobody scores."},
        also="misdeal, redeal, re-deal, void in spades")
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
        False, REFEREE, "Reneges", "Failing to follow suit is possible, and is punished if it is called.",
        says={True: "A renege (not following suit when able) stands unless the other team names its book to the "
              "referee. You may take your own back until the next card is played. Racked books cannot be looked "
              "through.",
              False: "A card that fails to follow suit cannot be played while you can follow."},
        also="reneging, renig, revoke, revoking, cheating")
    table_talk: bool = declare(
        False, REFEREE, "Table talk", "You can talk to your partner, and the referee can disqualify you for it.",
        says={True: "Telling, signalling or showing your cards, and disrespect, are offences: a warning, a final "
              "warning, then disqualification."}, also="talking across the board, signals, cheating, chat")
    cards_stick: bool = declare(
        False, PLAY, "Cards stick", "A card once released stays played: there is no undo.",
        says={True: "Cards stick: once released, a card cannot be taken back."},
        also="card laid is card played, take back, takebacks")
    players: int = declare(
        4, DEAL, "Players", "Three or two each play alone. Two draw their hands from a stock.", between=(2, 4, 1),
        says={3: "Three play, with {tricks} cards each.",
              2: "Two play, and there is no deal. In turn, each looks at the top card of the stock and keeps it and "
              "discards the next, or discards it and keeps the next, until both hold 13."}, since=2, common=True,
        also="three-handed, two-handed, 3 players, 2 players, honeymoon, heads up")
    twos_out: str = declare(
        "usual", DEAL, "2s left out", "Which two 2s make room for the jokers. Usually the red ones, unless the 2 of "
        "diamonds is a trump.",
        choices={"usual": "The usual", "hearts-clubs": "Hearts, clubs", "diamonds-clubs": "Diamonds, clubs"}, since=2)
    least_bid: int = declare(
        1, BIDS, "Least bid", "The least number that one player may bid. A plain zero is not nil: it has no bonus.",
        between=(0, 3, 1),
        says={0: "A player may bid a plain zero, which has no bonus and no penalty.", 1: "",
              None: "A player who bids a number must bid at least {}."}, since=2, also="minimum bid, lowest bid")
    table_total: str = declare(
        "any", BIDS, "Total of the bids", "What the last bidder must do about the table's total.",
        choices={"any": "Anything", "not-exact": "Never exact", "at-least-11": "At least 11"},
        says={"not-exact": "The last bidder may not make the bids total {tricks}, unless no other bid is left.",
              "at-least-11": "The last bidder must bring the bids to 11 or more, if any bid can."}, since=2,
        also="hook, screw the dealer, stick the dealer")
    blind_behind: int = declare(
        100, BIDS, "Behind, to bid blind", "How far behind a team must be to bid blind six, or blind nil when behind.",
        between=(0, 300, 50), since=2)
    blind_least: int = declare(
        6, BIDS, "Least blind bid", "The least that a team may bid unseen.", between=(6, 7, 1), since=2)
    blind_nil_points: int = declare(
        0, NIL, "Blind nil is worth", "Points won or lost on a blind nil.", between=(50, 400, 50),
        choices={0: "Double a nil"},
        says={0: "Blind nil wins or loses double.", None: "Blind nil wins or loses {}."}, since=2)
    dime_value: str = declare(
        "200-plus-10", SCORE, "A dime is worth", "What a made contract of 10 or more scores.",
        choices={"200-plus-10": "200, +10 each", "200": "200", "150": "150", "20-a-book": "20 a trick"},
        says={"200-plus-10": "Bidding and making 10 (a dime) scores 200, plus 10 for each trick bid over 10.",
              None: "Bidding and making 10 or more (a dime) scores {}."}, since=2,
        also="10 for 200, 10 for 2, 10-4-2, wheels")
    first_hand_dime_wins: bool = declare(
        False, END, "First-hand dime wins", "Bidding and making 10 on the first hand wins the game on the spot.",
        says={True: "A contract of 10 made on the first hand (or ten tricks, if it is not bid) wins the game."},
        since=2)
    trump_first_trick: bool = declare(
        True, PLAY, "Spades on the first trick", "Off: no spade on the first trick, unless you hold nothing else.",
        says={False: "No spade may be led or thrown on the first trick, unless you hold nothing else."}, since=2)
    hands: int = declare(
        0, END, "Hands", "After this many scored hands, the leader wins.", between=(0, 20, 1), choices={0: "No limit"},
        says={0: "", 1: "After one hand the leader wins.", None: "After {} hands the leader wins."}, since=2,
        also="rounds, number of deals, game length")
    sets_in_a_row: int = declare(
        0, END, "Sets in a row to lose", "A side that is set this many times running loses.", between=(2, 3, 1),
        choices={0: "No limit"}, says={0: "", None: "A side set {} times in a row loses."}, since=2,
        also="bumps, strikes, back to back")
    no_faces_throw_in: bool = declare(
        False, DEAL, "Throw in with no faces", "A hand with no jack, queen, king, ace or joker may be thrown in.",
        says={True: "A player dealt no jack, queen, king, ace or joker may throw the hand in before the bidding; "
              "nobody scores."}, since=2, also="misdeal, redeal, re-deal, no face cards, no pictures")
    renege_penalty: str = declare(
        "3-books", REFEREE, "Penalty for a renege", "What a renege that is called costs, and a wrong challenge too.",
        choices={"3-books": "3 books", "set": "Being set", "game": "The game"},
        says={"3-books": "If the challenge is right the offenders give 3 books; if it is wrong the accusers do.",
              "set": "If the challenge is right the offenders are set; if it is wrong the accusers are.",
              "game": "If the challenge is right the offenders lose the game; if it is wrong the accusers are set."},
        since=2, also="reneging, renig, revoke, revoking")
    # fmt: on
