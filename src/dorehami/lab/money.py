"""Amounts of an edition's money in one language. `web/src/i18n/money.ts` words them in the same way."""

import re
from statistics import fmean
from unicodedata import category

from dorehami.editions.board import Card, local
from dorehami.editions.schema import Edition
from dorehami.translation import Translation

# From this average price on, a board writes its amounts out in full, as 2,000,000.
LARGE_PRICE = 10_000
NUMBER = r"(?<!\S)([MG]?)(\d+(?:[,٬]\d+)*)"
END_OF_WORD = r"[.,،؛!?؟]?(?:\s|$)"


class Money:
    def __init__(self, edition: Edition, say: Translation) -> None:
        self._say = say
        self._currency = local(edition.get("currency", ""), say.language)
        own_unit = "sign" if _is_sign(self._currency) else "word"
        self._unit = own_unit if self._currency else edition["game"]
        average = fmean(square["price"] for square in edition["squares"] if "price" in square)
        self._prices = "large" if average >= LARGE_PRICE else "usual"

    def __call__(self, amount: int) -> str:
        """An amount for a sentence, with its unit."""
        return self._worded("money", amount)

    def figure(self, amount: int) -> str:
        """An amount that stands alone where room is short. It keeps a sign, as in M120, but has no word."""
        return self._worded("figure", amount)

    def _worded(self, form: str, amount: int) -> str:
        return self._say(f"{form}-{self._unit}", amount=amount, currency=self._currency, prices=self._prices)

    def card_text(self, card: Card) -> str:
        """A card's own text, with the edition's unit on the card's amounts.

        A game's hashes cover its texts, so the unit is added only here. An amount that the author may have
        given a unit is left alone.
        """
        text = local(card["text"], self._say.language)
        amounts = {
            self._say.number(card[key]): card[key] for key in ("amount", "house", "hotel") if key in card
        }

        def with_unit(number: re.Match[str]) -> str:
            sign, digits, rest = number[1], number[2], text[number.end() :]
            word = re.match(rf" (\S+?){END_OF_WORD}", rest)
            lacks_unit = (
                re.match(END_OF_WORD, rest) if sign else word and word[1] in self._say.words_after_amount
            )
            return self(amounts[digits]) if digits in amounts and lacks_unit else number[0]

        return re.sub(NUMBER, with_unit, text)


def _is_sign(currency: str) -> bool:
    """A currency such as $, R$ or Q is a sign. Any other is a word."""
    return bool(re.fullmatch("(Lu)*Sc|Lu", "".join(map(category, currency))))
