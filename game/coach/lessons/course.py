"""The five lessons. Ruby is the partner, Mina sits East and Otis West."""

from dataclasses import replace

from game.coach.lessons.script import Ask, Exercise, Lesson, PlayOn, Say, They
from game.rules import preset
from game.rules.seats import EAST

_CLASSIC, _STANDARD = preset("classic"), preset("standard")
_CHAMPS = replace(preset("champs"), minutes=0)  # nobody should learn against the clock

# fmt: off
_TRICKS = Exercise(
    _CLASSIC, ("K73.AT42.A8.Q976", "T962.Q65.J75.AJ2", "AJ4.K73.Q96432.5", "Q85.J98.KT.KT843"), already="2 3 2 3",
    steps=(
        Say("Spades is played in two teams. You and Ruby, across the table, play against Otis and Mina. Everyone "
            "has 13 cards, and yours are at the bottom."),
        Say("Going clockwise, each player puts down one card. Those four cards are a trick. Otis plays the first "
            "card, which is called leading."),
        They("H8 HT HQ"),
        Ask("Otis led a heart, so you must play a heart if you have one: that is following suit. The highest heart "
            "wins, and cards run from 2 up to 10, jack, queen, king, ace. Beat Mina’s queen: click a card, or use "
            "the arrows and Enter.", "HK", "That one is lower than the queen. Your king beats her."),
        Say("Your king takes the trick for your team. Whoever wins a trick leads to the next."),
        Ask("You may lead any suit but spades, for now. Lead your only diamond: running out of a suit is about to "
            "be useful.", "D5", "Lead the 5 of diamonds this time, and see what it brings."),
        They("D3 DQ DA"),
        Say("Mina’s ace wins that one. But now you have no diamonds."),
        They("DJ"),
        Ask("When you cannot follow suit you may play anything. Spades are trumps: even the lowest spade beats "
            "every card of the other suits. Trump Mina’s jack.", "S4",
            "Only a spade can win this, and your smallest is enough. Play the 4."),
        They("D4 D6"),
        Say("Your spade wins. If two players trump, the higher spade wins. And now that one has been played, spades "
            "are broken: anyone may lead them."),
        Ask("Your lead. With no sure winner in a suit, lead low and give your partner a chance. Lead a low club.",
            "C2 C3 C4 C6", "Try one of your small clubs."),
        They("CT CA C5 HA H5"),
        Ask("Ruby won that, and now her ace of hearts is winning. Her tricks count for you both, so there is no "
            "need to spend a good card. Play your lowest heart.", "H3", "Keep the 7. The 3 does just as well here."),
        They("H9"),
        Say("That is all there is to the play: follow suit, the highest card wins, and spades beat the rest. A hand "
            "is 13 tricks. Next comes what they are worth."),
    ))

_COUNTING = Exercise(
    _CLASSIC, ("JT52.Q82.A7.KQ94", "763.9765.9864.T6", "AK9.AT3.KQ52.872", "Q84.KJ4.JT3.AJ53"),
    steps=(
        Say("Before the play, each player bids: they say how many tricks they expect to win. Your bid and Ruby’s "
            "add up to your team’s contract."),
        Say("Make the contract and you score 10 for each trick bid, plus 1 for each extra. Fall short and you are "
            "set: you lose 10 for each trick bid. The first team to 500 wins."),
        They("3 3 1"),
        Ask("Count one trick for each ace. Count one for each king that has a smaller card beside it, to give up "
            "when the ace is played. How many is that?", "4",
            "You have two aces, and two kings with smaller cards beside them. That makes 4."),
        Say("Ruby’s 3 and your 4 make a contract of 7. It does not matter who wins them: seven tricks score 70, "
            "eight score 71, and six lose 70."),
    ))

_LONG_SPADES = Exercise(
    _CLASSIC, ("J94.Q83.AK7.Q963", "T62.T75.J84.AT72", "KQ873.A64.9652.4", "A5.KJ92.QT3.KJ85"), scored=True,
    steps=(
        Say("A new hand, with five spades. Small spades win tricks too, once the others have run out or you can "
            "trump. Count one for each spade after your third."),
        They("3 2 1"),
        Ask("Count your ace, your king, and your fourth and fifth spades. What do you bid?", "4 5",
            "The ace of hearts, the king of spades and two long spades make 4."),
        Say("Now play the whole hand, choosing your own cards. The dots by each name fill as tricks are won. Press "
            "H for a hint whenever you want one."),
        PlayOn("Win enough tricks, with Ruby, to make your contract. H gives a hint."),
    ))

_NIL = Exercise(
    _CLASSIC, ("AKT4.K98.A97.QT6", "J863.T75.J6.9752", "52.Q6432.K8432.3", "Q97.AJ.QT5.AKJ84"),
    steps=(
        Say("A bad hand can be worth a lot. Bid nil and you promise to win no tricks at all: 100 points if you "
            "manage it, and 100 lost if you take even one."),
        They("3 5 1"),
        Ask("Nil needs few spades, all low, and small cards in every suit. Your queen and king are well hidden "
            "behind small ones. Bid nil.", "nil", "This hand might win one trick, for 10 points. Nil is worth 100."),
        They("HA H8 H5"),
        Ask("The ace is winning, so any heart is safe. On nil, play the highest card that still loses.", "HQ",
            "That loses too, but you will want it later. Be rid of the queen while it is safe."),
        They("DA D6 D2"),
        Ask("Follow suit with your only diamond.", "D3"),
        They("DK DT D5"),
        Ask("You are out of diamonds, so you may throw anything. Which card is most likely to win a trick later?",
            "CK", "A spade would win this trick, and your small cards are safe. The king of clubs is the danger."),
        Say("Both dangers are gone, and this nil is nearly home. Ruby must still make her own bid. Now see it from "
            "her side."),
    ))

_COVER = Exercise(
    _CLASSIC, ("643.9.87532.8642", "J872.QT76.J96.Q5", "AK9.AKJ4.KQ4.AT7", "QT5.8532.AT.KJ93"), already="3 nil 2 5",
    steps=(
        Say("This time Ruby has bid nil. Your job is to cover her: play over her cards, so that she never wins. "
            "The other team will play low to catch her."),
        They("H2 H9 H6"),
        Ask("Ruby’s 9 is winning! Take the trick from her, as cheaply as you can.", "HJ",
            "The 4 leaves her on top, and the ace and king will be needed later. The jack is enough."),
        Ask("When you lead, lead high, so that she can get underneath. Lead the ace of hearts.", "HA",
            "Try the ace of hearts: no heart of hers can beat it."),
        They("H3 C8 H7"),
        Say("Ruby was out of hearts, and threw a club she feared. Every heart you lead now lets her throw another. "
            "Her nil is worth more than your bid, so protect it first."),
    ))

# One ending, bid two ways: the same four cards are played low for bags and high for a set.
_ENDING = ("T74.JT72.AT5.A54", "85.983.KQJ93.JT2", "AK92.K64.64.KQ73", "QJ63.AQ5.872.986")
_NINE_TRICKS = ("C2 CA C3 C4  DA D2 D7 D8  C5 CK C6 C7  H3 H6 HQ HT  C8 CT CJ S2  SA S3 S4 S5  SK S6 S7 S8  "
                "S9 SQ ST CQ  SJ HJ DJ DK")

_BAGS = Exercise(
    _STANDARD, _ENDING, already=f"3 2 1 3 {_NINE_TRICKS}", scores=(249, 227), bags=(9, 7), scored=True,
    steps=(
        Say("Many tables, and our Standard rules, count each trick beyond your contract as a bag. Bags add up from "
            "hand to hand, and every tenth costs 100 points."),
        Say("Four tricks are left. Both teams have made their contracts, and you already have 9 bags. One more "
            "trick would cost you 100, so lose them all."),
        They("HA H7 H8"),
        Ask("The ace is winning. Which heart do you want to be rid of?", "HK",
            "Keep the king and it will win the next heart trick. Drop it under the ace."),
        They("D9 D5 DT"),
        Ask("You could win this one. Should you?", "D3", "The queen wins your tenth bag. Duck with the 3."),
        They("H9"),
        Ask("This is why you kept the 4.", "H4"),
        They("H5 H2 C9"),
        Ask("Your queen cannot win a club trick. Throw it.", "DQ"),
        They("D6 D4"),
        Say("No bags for you, and four for them, which takes them past ten. See what that does to the score."),
    ))

_SETTING = Exercise(
    _STANDARD, _ENDING, already=f"5 2 3 3 {_NINE_TRICKS}", scores=(242, 227), bags=(2, 7), scored=True,
    steps=(
        Say("The same cards, but now they have bid 8 and need all four tricks, and you have only 2 bags. One trick "
            "sets them: they lose 80 instead of scoring 80. That is well worth a bag."),
        They("HA H7 H8"),
        Ask("You cannot beat the ace. This time, keep the card that can win later.", "H4",
            "Once the ace has gone, your king is the top heart. Play the 4."),
        They("H5 H2 H9"),
        Ask("Here is your chance. Set them.", "HK"),
        Say("They are set. When the four bids add up to 12 or 13, fight for every trick. When they add up to 10 or "
            "less, there are bags to spare: watch out for them."),
        Ask("The job is done, so go back to dodging bags. Lead your low diamond.", "D3",
            "The queen would win a bag that you do not need. Lead the 3."),
        They("D6 D4 DT C9"),
        Ask("Your queen cannot win a club trick, so that is another bag dodged.", "DQ"),
        They("D9 D5"),
    ))

_TEAM_BID = Exercise(
    _CHAMPS, ("LQ53.Q93.A72.Q97", "T984.T76.J65.A84", "B2K7.A85.K94.T63", "AJ6.KJ4.QT83.KJ5"), dealer=EAST,
    steps=(
        Say("Champs is the tournament game, where a trick is called a book. Three trumps rank above the ace of "
            "spades: the Big Joker, the Little Joker, then the 2 of spades."),
        Say("A team makes one bid, of at least 4. There is no nil, and extra books score nothing. Bid and make 10, "
            "a dime, for 200. The game is to 350, or 30 minutes."),
        They("2+1"),
        Ask("Partners first count aloud. Ruby has two and a possible. Your Big Joker, 2 of spades and ace look "
            "sure, and your two kings are possibles. Give your count.", "3+2 3+1 4+1 4+0",
            "Three sure books and two possibles is a fair count."),
        Ask("That is about five sure books between you, and three possibles. Count on a little under half "
            "of those, and write the team’s bid.", "6", "Five sure books and one of the three possibles come to 6."),
        They("3+1 1+1 5"),
        Ask("Spades may be led at any time, so draw their trumps: lead the Big Joker. Cards stick in Champs, which "
            "means there is no undo.", "BJ", "Lead the Big Joker, the highest card in the pack."),
        They("S6 S3 S4"),
        Ask("Jokers are spades, so everyone had to follow with one. Now lead your low spade towards Ruby.", "S7",
            "Keep your high cards for now, and lead the 7 of spades."),
        They("SJ SQ S8 S5 ST"),
        Ask("Otis plays after you, and may hold the ace. Which of your spades beats it?", "S2",
            "The ace would take your king. Here the 2 of spades is higher than the ace."),
        They("SA"),
        Say("Your 2 takes his ace. One more thing sets Champs apart: the referee."),
    ))

_RENEGE = Exercise(
    _CHAMPS, ("L93.J87.AQ5.KQ84", "QT754.93.K984.AT", "BAK8.AT4.T62.J53", "2J6.KQ65.J73.976"), dealer=EAST, scored=True,
    already=("4+0 3+0 7 3+0 3+0 6  C2 C3 CA C4  C5 CK C6 C7  DA D5 D7 D8  H3 HT HK HJ  D9 DK DT DJ  CQ C8 CT CJ  "
             "S3 S5 SK S2  S6 LJ S7 S8  S9 ST SA SJ  BJ HQ DQ SQ"),
    steps=(
        Say("In Champs a player can fail to follow suit when they could have. That is a renege, and it stands "
            "unless the other team catches it. Watch closely."),
        Ask("This is book 11, and you need one more. Lead your ace of hearts.", "HA", "The ace is your best hope."),
        They("H5 H7 S4"),
        Say("Mina has trumped book 11, so she must be out of hearts. Remember that: books are racked face down, "
            "and nobody may look back."),
        They("H9"),
        Say("A heart! Mina had one all along. Finish the hand, and you will get your chance to tell the referee."),
        Ask("Follow suit.", "H4"),
        They("H6 H8 C9"),
        Ask("Play your last card.", "D3"),
        They("D6 D4"),
        Ask("Challenge, and name the book in which Mina failed to follow suit, not the one that gave her away. If "
            "you are right they give you 3 books; if you are wrong, you give them 3.", "!11",
            "Mina trumped your ace of hearts in book 11. That is the book to name."),
        Say("Three books change hands: your bid is made and theirs is set. The referee also punishes telling or "
            "signalling your cards: two warnings, and then you are out."),
    ))

LESSONS = (
    Lesson("tricks", "Tricks and trumps", "Follow suit, win a trick, and see what spades can do.",
           ("HQ", "HK", "S4"), (_TRICKS,)),
    Lesson("bidding", "Bidding", "Count your tricks, then play a whole hand to make them.",
           ("CK", "HA", "SA"), (_COUNTING, _LONG_SPADES)),
    Lesson("nil", "Nil and covering", "Score 100 by winning nothing, and shield a partner who tries.",
           ("C4", "D3", "H2"), (_NIL, _COVER)),
    Lesson("bags", "Bags and setting", "When to lose a trick on purpose, and when to fight for it.",
           ("D3", "DT", "DQ"), (_BAGS, _SETTING)),
    Lesson("champs", "Champs", "Jokers, one bid for the team, and catching a renege.",
           ("S2", "LJ", "BJ"), (_TEAM_BID, _RENEGE)),
)
# fmt: on
