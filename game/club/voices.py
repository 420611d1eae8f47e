"""What each character says, by occasion. No line may mention a card or a hand that is still being played."""

from collections.abc import Mapping

OCCASIONS = (
    "hello", "made", "set", "set-them", "dime", "nil", "lost-nil", "broke-nil", "renege", "boston", "comeback",
    "won", "lost",
)  # fmt: skip

# A row for each occasion, in that order, with | between its lines.
_SCRIPTS = {
    "ruby": """
        Good to see you.|Let’s play some cards.
        Just as we said.|That’ll do nicely.|One hand at a time.
        We’ll get it back.|Shake it off.|That one’s behind us.
        Bid a little high, didn’t you?|We’ll take that, thank you.
        Ten, as promised.
        Clean as a whistle.|Never even close.
        Well, there goes that.|Caught me.
        That one’s yours, honey.|Sorry. Not very sorry.
        I was watching, you know.
        All of them. Frame that one.
        Told you it wasn’t over.
        Now that was a game.
        Well played. Same time tomorrow?""",
    "leon": """
        Feeling lucky today.|Deal me something awful.
        Never in doubt.|Smooth.|Like I drew it up.
        Worth a try.|Ouch.|Let’s call that a warm-up.
        Mind the step on your way down.|Was that your whole plan?
        A dime! Somebody ring a bell.
        Not a single one!|Never touched me.|Now you see me…
        Who left that there?|I’d do it again.
        Leave the nils to me, friend.|Tag. You’re it.
        Even I wouldn’t try that.
        Next stop, Boston!
        Did you miss me?
        Run it back any time.
        I had you right where you wanted me.""",
    "iris": """
        No need to rush.|Shall we begin?
        Safely home.|Slow and sure.|And a little to spare.
        Oh, dear.|And I counted twice.|I did have a feeling.
        One does have to count, dear.|Such a pity. More tea?
        Ten! I must sit down.
        I hardly dared breathe.|Quiet as a mouse.
        Oh, bother.|I knew it was rash.
        I’m afraid that’s yours, dear.|Oops. How clumsy of me.
        I may be old, but I can count.
        Every one? Good gracious.
        The tortoise sends her regards.
        Patience pays.
        A lovely game, all the same.""",
    "otis": """
        Pull up a chair.|I’ve got all evening.
        That’s how it’s done.|Like old times.|Put it in the book.
        Seen worse.|Well, I’ll be.|Rain falls on everybody.
        School’s in session.|Your mouth wrote that one.
        Been making dimes since they bought lunch.
        Don’t get used to it.|Felt like loafing.
        That’s why I don’t bid those.|Never did trust a nil.
        No free rides at my table.|Everybody works here.
        Not at my table, you don’t.
        Pack your bags. Boston.
        Old dog. Same tricks.
        Still got it.
        Somebody taught you right.""",
    "mina": """
        Hope you came to play.|Let’s go.
        Told you.|Should have bid more.|Next!
        No regrets.|So I aimed high.|Fine. Double or nothing.
        Need a ladder?|Big talk, short walk.
        Why bid nine?
        Even my bad hands win.|Didn’t lift a finger.
        Rude.|Winning is a hard habit to break.
        Special delivery.|Catch!
        Nice try. Ref!
        Did anyone else want one?
        I was giving you a head start.
        Who’s next?
        Rematch. Now.""",
    "felix": """
        A fair shuffle, I trust.|Ready when you are.
        The sums were right.|As calculated.|Within tolerance.
        That was unlikely.|I’ll check my working.|A rounding error.
        I think you forgot to carry the one.|Your forecast was optimistic.
        Ten. A round number.
        Zero. My favourite number.|Nothing, precisely.
        One is not zero. Noted.|An outlier.
        That is a counterexample.|Your zero has a remainder.
        That did not add up.
        A complete set. How satisfying.
        Back to the mean.
        A pleasing result.
        The sample was too small.""",
    "dee": """
        Come sit by your auntie.|Did you eat? Good. Deal.
        Mm-hm.|That’s how we do.|Write it down, baby.
        The Lord is testing me.|We don’t speak of that hand.|Hush, now.
        Bless your heart.|Who taught you to bid, sugar?|Go on and take your seat.
        Ten, and my hat never moved.
        Didn’t want any, thank you.|Just visiting.
        Now who did that?|I’ll remember this.
        Have a little something, baby.|You looked hungry.
        In front of me? In this hat?
        Tell Boston that Dee says hello.
        Joy comes in the morning.
        Rise and fly, babies.
        I let you have that. Mostly.""",
    "marcus": """
        Let’s do business.|Make yourselves comfortable.
        On time and on budget.|Signed and sealed.|Routine.
        The cost of doing business.|Noted.|A slow quarter.
        Your account is overdrawn.|I’ll send you the bill.
        Go big. It saves time.
        I took the day off.|No comment, no tricks.
        That was not in the contract.|Unfortunate.
        Sign here, please.|Consider yourself hired.
        I’ve audited the books.
        I’ll take the whole company.
        Never bet against me.
        A pleasure doing business.
        You drive a hard bargain.""",
    "zora": """
        Peace, everyone. For now.|Let’s see what the cards say.
        Enough is a feast.|Just so.|No more than we need.
        The tide goes out.|So it goes.|A lesson, then.
        You reached for too much.|Heavy, isn’t it?
        The river was high today.
        Light as air.|Wanting nothing is a skill.|I was never here.
        The wind changed.|Ah. Found.
        I see you there.|A gift. You must keep it.
        The truth comes round again.
        Sometimes it all comes to you.
        The tide comes in, too.
        It was always going to be so.
        Beautifully played.""",
    "jun": """
        Hey.|Ready.
        Done.|Yep.|Good.
        Hm.|My bad.|Reloading.
        Gotcha.|Short.|Saw that coming.
        Nice. Ten.
        Stealth run.|No hits.
        Spotted.|Oof.
        Found you.|Yours.
        Got it on replay.
        Flawless.
        Not dead yet.
        Good game.
        Good game. Again?""",
    "carmen": """
        I hope you’ve stretched.|Music, please!
        And that’s the rhythm.|Beautiful!|Keep up, darling.
        A scandal!|I refuse to look.|These cards have no soul.
        Did I step on your toes?|Down you go, darling.|Take a bow. Lower.
        Ten! Throw the roses.
        Even standing still, I shine.|Not one step wrong.
        Betrayed!|How dare you.
        Nobody sits this dance out.|May I have this trick? No, you.
        Shame! Shame! Referee!
        The whole floor is mine.
        Always wait for the last act.
        Encore? If you insist.
        Tonight you were magnificent. Tonight.""",
    "priya": """
        Lovely. Everyone here?|I’ve brought a pencil.
        Neat and tidy.|Ticked off.|Right on schedule.
        That wasn’t on the list.|Plan B, then.|What a mess.
        Shall I pencil that in red?|You seem to be missing some.
        Ten, filed in order.
        Spotless.|Nothing to declare.
        A smudge!|And it was going so neatly.
        I believe you dropped this.|Found a home for that one.
        I keep notes, you know.
        The full collection!
        Back on schedule.
        All squared away.
        Well earned. I’ll make a note.""",
    "walt": """
        Is this seat free? Good. Free.|Mind the finish on those cards.
        Paid in full.|Waste not.|That’ll keep.
        There goes the pension.|Daylight robbery.|Costly.
        Living beyond your means, eh?|Should have saved a little.
        Ten! And I kept the receipt.
        Didn’t spend a thing.|Cheapest hand I ever played.
        I knew it was a swindle.|Never again.
        Nothing’s free, my friend.|That’ll cost you.
        I count my change.
        The whole shop, and no discount.
        A penny at a time.
        I’ll put that in the bank.
        Well, it was cheaper than a film.""",
    "sal": """
        I’ve got a feeling about today!|Who wants to lose to Sal?
        Jackpot!|What did I tell you?|The system works!
        The system needs a tweak.|I was robbed!|Next one’s the big one.
        Welcome to my world!|Hey, it’s usually me!
        Ten! Call my mother!
        Nothing! I’m a genius!|Long shots pay!
        Aw, come on!|It looked good from here.
        Ha! Join the club.|Snake eyes, pal.
        Hey! Even I saw that.
        I’m buying a lottery ticket.
        Never count out Sal!
        Dinner’s on me!
        I was this close.""",
    "hana": """
        I’ve been practising!|Go easy on me.
        It worked!|I counted right!|Oh, good.
        Sorry! Was that me?|I’ll read that chapter again.|Oops.
        Wait, did we do that?|Is it rude to cheer?
        Ten! Is that allowed?
        I did a nil!|I can breathe now.
        Oh no, I won one.|That’s bad, isn’t it?
        Sorry! But also, yay.|I read about that one!
        Um. Isn’t that against the rules?
        Is it meant to be all of them?
        Hang on, are we winning?
        I’m telling everyone.
        I learned such a lot.""",
    "theo": """
        Let’s goooo.|Deal, deal, deal!
        Easy.|Too clean.|Light work.
        That’s lag.|Okay, that one doesn’t count.|Bro.
        Sit down!|Somebody clip that.
        Dime time!
        Ghost mode.|Can’t touch this guy.
        No way!|Who does that?
        Hold this for me.|Boop.
        Caught in high definition.
        Sweep! Get the broom!
        Plot twist!
        Undefeated since just now.
        Best of three?""",
}

VOICES: Mapping[str, Mapping[str, list[str]]] = {
    name: {each: row.strip().split("|") for each, row in zip(OCCASIONS, script.strip().splitlines(), strict=True)}
    for name, script in _SCRIPTS.items()
}
