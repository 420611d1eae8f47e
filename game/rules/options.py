"""The rules in force: one accepted combination of options, and the seats, sides and pack that follow from it."""

from dataclasses import dataclass

from game.rules.cards import Pack, pack_for
from game.rules.conflicts import refuse_conflicts
from game.rules.declaration import options_of
from game.rules.declared import DeclaredRules
from game.rules.seats import SEAT_LETTERS, SEATS_FOR, Seat, Side, round_from


@dataclass(frozen=True)
class Rules(DeclaredRules):
    """One accepted combination of options; any other raises RulesError."""

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            object.__setattr__(self, key, option.parse(getattr(self, key)))
        refuse_conflicts(vars(self))

    @property
    def pack(self) -> Pack:
        return pack_for(self.trumps, self.twos_out, self.players)

    @property
    def has_stock(self) -> bool:
        """Whether the hands are drawn from a stock, not dealt."""
        return self.players == 2

    @property
    def hand_size(self) -> int:
        """The cards in each hand, and so the tricks."""
        return len(self.pack.cards) // (4 if self.has_stock else self.players)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those that are taken, clockwise."""
        return SEATS_FOR[self.players]

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return round_from(seat, self.seats)

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[1]

    def right_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[-1]

    def partner_of(self, seat: Seat) -> Seat | None:
        return (seat + 2) % 4 if self.partners else None

    def opponents_of(self, seat: Seat) -> tuple[Seat, ...]:
        """Clockwise from the seat's left."""
        return tuple(other for other in self.clockwise_from(seat)[1:] if other != self.partner_of(seat))

    @property
    def sides(self) -> range:
        return range(2 if self.partners else self.players)

    @property
    def side_letters(self) -> tuple[str, ...]:
        return ("NS", "EW") if self.partners else tuple(SEAT_LETTERS[seat] for seat in self.seats)

    def side_of(self, seat: Seat) -> Side:
        return seat % 2 if self.partners else self.seats.index(seat)

    def seats_of(self, side: Side) -> tuple[Seat, ...]:
        return (side, side + 2) if self.partners else (self.seats[side],)

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        """The seat, and then its partner if it has one."""
        partner = self.partner_of(seat)
        return (seat,) if partner is None else (seat, partner)

    @property
    def trick_word(self) -> str:
        """Those who bid as a team call a trick a book."""
        return "book" if self.bidding == "team" else "trick"

    def applies(self, key: str) -> bool:
        """False for an option that the others leave without effect."""
        return {
            "nil_pass": self.nil > 0,
            "blind_nil_pass": self.blind_nil != "off",
            "failed_nil_helps": self.nil > 0,
            "bag_penalty": self.bag_limit > 0,
            "failed_dime": self.dime,
            "twos_out": "BJ" in self.pack and self.players != 3,
            "least_bid": self.bidding in ("individual", "suicide"),
            "blind_behind": self.blind_six or self.blind_nil == "behind",
            "blind_least": self.blind_six,
            "blind_nil_points": self.blind_nil != "off",
            "dime_value": self.dime,
            "trump_first_trick": self.first_lead != "all-low-clubs",
            "renege_penalty": self.reneges,
        }.get(key, True)


OPTIONS = options_of(Rules)
