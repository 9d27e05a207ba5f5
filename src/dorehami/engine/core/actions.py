"""What a player or the table intends, and its text."""

from typing import Final, final

from dorehami.engine.core.board import indexes
from dorehami.engine.core.illegal import IllegalAction

ROLL: Final = 0
END: Final = 1
BUY: Final = 2
DECLINE: Final = 3
PASS: Final = 4
PAY: Final = 5
BANKRUPT: Final = 6
RESIGN: Final = 7
BAIL: Final = 8
KEEP: Final = 9
PLAY_CARD: Final = 10
STAR: Final = 11
TIME: Final = 12
EXTEND: Final = 13
# From here on a verb takes a number: an amount, then a seat, then a square.
BID: Final = 14
MOVE: Final = 15
OFFER: Final = 16
ACCEPT: Final = 17
REJECT: Final = 18
WITHDRAW: Final = 19
SELL: Final = 20
BUILD: Final = 21
PLACE: Final = 22
MORTGAGE: Final = 23
UNMORTGAGE: Final = 24
GOTO: Final = 25
ENTER: Final = 26

WORDS: Final[list[str]] = [
    *("roll", "end", "buy", "decline", "pass", "pay", "bankrupt", "resign", "bail", "keep", "card", "star"),
    *("time", "extend", "bid", "move", "offer", "accept", "reject", "withdraw", "sell", "build", "place"),
    *("mortgage", "unmortgage", "goto", "enter"),
]
VERBS: Final[dict[str, int]] = {word: verb for verb, word in enumerate(WORDS)}

NO_ID: Final = -1
LONGEST_TEXT: Final = 1000
MOST_DIGITS: Final = 15
MOST_SQUARES: Final = 60


@final
class Bundle:
    """One side of a trade."""

    def __init__(self, deeds: int, cash: int, tokens: int) -> None:
        self.deeds: Final = deeds
        self.cash: Final = cash
        self.tokens: Final = tokens

    @property
    def squares(self) -> list[int]:
        return indexes(self.deeds)

    def with_cash(self, cash: int) -> "Bundle":
        return Bundle(self.deeds, cash, self.tokens)

    def is_empty(self) -> bool:
        return self.deeds == 0 and self.cash == 0 and self.tokens == 0

    def words(self, token: str) -> list[str]:
        cash = [f"${self.cash}"] if self.cash else []
        return [str(index) for index in self.squares] + cash + [token] * self.tokens

    def facts(self) -> dict[str, object]:
        return {"squares": self.squares, "cash": self.cash, "tokens": self.tokens}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bundle) and self.facts() == other.facts()

    def __hash__(self) -> int:
        return hash((self.deeds, self.cash, self.tokens))

    def __repr__(self) -> str:
        return f"Bundle(squares={self.squares}, cash={self.cash}, tokens={self.tokens})"


NOTHING: Final = Bundle(0, 0, 0)


@final
class Action:
    """An action. `str()` gives its text, and `Action.parse` reads one."""

    def __init__(
        self,
        verb: int,
        number: int = 0,
        offer_id: int = NO_ID,
        token: str = "",
        give: Bundle = NOTHING,
        get: Bundle = NOTHING,
    ) -> None:
        self.verb: Final = verb
        self.number: Final = number
        self.offer_id: Final = offer_id
        self.token: Final = token  # "card" or "star", where the action names one
        self.give: Final = give
        self.get: Final = get

    @staticmethod
    def parse(text: str) -> "Action":
        words = text.split() if len(text) <= LONGEST_TEXT else []
        verb = VERBS.get(words[0], -1) if words else -1
        if 0 <= verb < BID and len(words) == 1:
            return BARE[verb]
        if verb < BID or len(words) < 2:
            raise IllegalAction("malformed")
        number, rest = _number(words[1]), words[2:]
        if verb == OFFER:
            return _offer(number, rest)
        if not rest:
            return Action(verb, number)
        if verb == ACCEPT and len(rest) == 1:
            return Action(verb, number, offer_id=_number(rest[0]))
        if verb == ENTER and rest == ["star"]:
            return Action(verb, number, token="star")
        raise IllegalAction("malformed")

    def __str__(self) -> str:
        word = WORDS[self.verb]
        if self.verb < BID:
            return word
        words = [word, str(self.number)]
        if self.verb == OFFER:
            words += ["give", *self.give.words(self.token), "get", *self.get.words(self.token)]
        elif self.offer_id != NO_ID:
            words.append(str(self.offer_id))
        elif self.token:
            words.append(self.token)
        return " ".join(words)

    def __repr__(self) -> str:
        return f"Action.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _parse, (str(self),)


BARE: Final[list[Action]] = [Action(verb) for verb in range(BID)]


def _parse(text: str) -> Action:
    return Action.parse(text)


def _number(word: str) -> int:
    if not word.isdecimal() or len(word) > MOST_DIGITS:
        raise IllegalAction("malformed")
    return int(word)


def _offer(seat: int, words: list[str]) -> Action:
    if not words or words[0] != "give" or "get" not in words or ("card" in words and "star" in words):
        raise IllegalAction("malformed")
    middle = words.index("get")
    token = "card" if "card" in words else "star" if "star" in words else ""
    return Action(OFFER, seat, NO_ID, token, _bundle(words[1:middle]), _bundle(words[middle + 1 :]))


def _bundle(words: list[str]) -> Bundle:
    deeds, tokens = 0, 0
    cash: list[int] = []
    for word in words:
        if word == "card" or word == "star":
            tokens += 1
        elif word.startswith("$"):
            cash.append(_number(word[1:]))
        elif _number(word) >= MOST_SQUARES:
            raise IllegalAction("no_such_square")
        elif deeds >> int(word) & 1:
            raise IllegalAction("malformed")
        else:
            deeds |= 1 << int(word)
    if len(cash) > 1:
        raise IllegalAction("malformed")
    return Bundle(deeds, sum(cash), tokens)
