"""The Persian and everyday English words that a file may use in place of the format's own.

Each table lists them by the format's word, with commas between. Spaces, hyphens and letter case are ignored.
"""

from collections.abc import Collection
from functools import cache

from dorehami.editions.spelling import LONGEST_COMPARED, squeezed

_HEADINGS = {
    "section": "بخش, قسمت",
    "id": "شناسه, کد, شماره",
    "kind": "type, square type, نوع, نوع خانه",
    "name": "title, square name, نام, اسم, عنوان, نام خانه, اسم خانه",
    "short": "short name, نام کوتاه, اسم کوتاه, کوتاه, مخفف",
    "label": "برچسب",
    "icon": "نماد, آیکون, آیکن",
    "group": "set, colour group, color group, colour set, color set, league, گروه, مجموعه, لیگ",
    "groups": "sets, leagues, گروه‌ها, مجموعه‌ها, لیگ‌ها",
    "clubs": "باشگاه‌ها, تیم‌ها",
    "stars": "star, ستاره, ستاره‌ها",
    "price": "cost, قیمت, بها, قیمت خرید",
    "rent": "اجاره, کرایه, اجاره‌بها",
    "house": "house price, house cost, خانه, قیمت خانه, هزینهٔ خانه, هزینهٔ ساخت",
    "hotel": "hotel price, hotel cost, هتل, قیمت هتل, هزینهٔ هتل",
    "fee": "entry fee, ورودی, ورودیه",
    "prize": "جایزه",
    "deck": "pile, دسته, دسته کارت",
    "draw": "کشیدن از",
    "effect": "action, اثر, کار, دستور",
    "amount": "مبلغ, مقدار",
    "percent": "درصد",
    "times": "multiplier, ضریب, برابر",
    "to": "destination, مقصد, به",
    "steps": "قدم, قدم‌ها, گام",
    "text": "card text, متن, متن کارت",
    "colour": "color, رنگ",
    "kit": "پیراهن, لباس",
    "currency": "واحد پول",
    "game": "بازی",
    "format": "قالب, نسخه",
}
_LANGUAGES = {"en": "english, انگلیسی, لاتین", "fa": "persian, farsi, فارسی"}
_SECTIONS = {
    "edition": "board, نسخه, صفحه, صفحهٔ بازی, بازی",
    "square": "squares, space, خانه, خانه‌ها",
    "group": "groups, set, گروه, مجموعه",
    "set-rent": "اجارهٔ مجموعه, اجارهٔ گروه",
    "card": "cards, کارت, کارت‌ها",
    "amount": "amounts, setting, مبلغ, مقدار, تنظیم, تنظیمات",
}
_DECKS = {
    "chance": "شانس, کارت شانس, بخت, اقبال",
    "chest": "community chest, community, صندوق, کارت صندوق, صندوقچه, صندوق مشترک, صندوق عمومی",
}
_TO_JAIL = "send to jail, to jail, برو به زندان, به زندان برو, برو زندان, به زندان, رفتن به زندان"
_TO_LOCKER_ROOM = "red card, برو به رختکن, به رختکن, رفتن به رختکن, کارت قرمز"
_KINDS = {
    "start": "go, شروع, آغاز, حرکت",
    "card": f"cards, کارت, chance, chest, {', '.join(_DECKS.values())}",
    "rest": "free parking, parking, free, استراحت, پارکینگ, پارکینگ رایگان, پارکینگ آزاد, توقف آزاد",
    "street": "property, road, avenue, city, خیابان, ملک, زمین, محله, شهر",
    "station": "railroad, railway, rail, train, train station, airport, "
    "ایستگاه, راه‌آهن, ایستگاه قطار, قطار, مترو, فرودگاه, پایانه, ترمینال",
    "utility": "utilities, company, electric company, water works, شرکت, خدمات, خدماتی, شرکت خدماتی",
    "tax": "income tax, luxury tax, super tax, fine, مالیات, جریمه, عوارض",
    "bonus": "reward, پاداش, جایزه",
    "jail": "prison, just visiting, in jail, زندان, ملاقات",
    "go-to-jail": _TO_JAIL,
    "club": "team, باشگاه, تیم",
    "cup": "trophy, tournament, جام, کاپ",
    "locker-room": "bench, dressing room, رختکن, نیمکت",
    "go-to-locker-room": _TO_LOCKER_ROOM,
}
_EFFECTS = {
    "advance": "advance to, go to, move, move to, forward, برو, برو به, حرکت, جلو, جلو برو",
    "back": "go back, move back, عقب, برگرد, عقب برو",
    "collect": "receive, get, take, دریافت, بگیر",
    "pay": "fine, پرداخت, بپرداز, بده, جریمه",
    "collect-each": "collect from each, دریافت از همه, از همه بگیر",
    "pay-each": "پرداخت به همه, به همه بده",
    "pay-or-draw": "پرداخت یا کارت",
    "roll-again": "تاس دوباره, دوباره بریز",
    "next-station": "nearest station, next railroad, nearest railroad, ایستگاه بعدی",
    "next-utility": "nearest utility, شرکت بعدی",
    "repairs": "repair, تعمیرات, تعمیر",
    "go-to-jail": _TO_JAIL,
    "jail-card": "get out of jail, get out of jail free, کارت آزادی, آزادی از زندان, آزادی",
    "next-cup": "nearest cup, جام بعدی",
    "pay-per-club": "پرداخت برای هر باشگاه",
    "collect-per-club": "دریافت برای هر باشگاه",
    "collect-per-cup": "دریافت برای هر جام",
    "go-to-locker-room": _TO_LOCKER_ROOM,
    "gain-star": "گرفتن ستاره, ستاره بگیر",
    "lose-star": "دادن ستاره, ستاره بده",
}
_COLOURS = {
    "brown": "قهوه‌ای",
    "light-blue": "sky blue, pale blue, cyan, آبی روشن, آبی کم‌رنگ, آبی آسمانی, آسمانی",
    "pink": "magenta, صورتی",
    "orange": "نارنجی",
    "red": "قرمز, سرخ",
    "yellow": "زرد",
    "green": "سبز",
    "dark-blue": "blue, navy, navy blue, آبی, آبی تیره, آبی پررنگ, سرمه‌ای, سورمه‌ای",
    "#7545c4": "purple, violet, بنفش, ارغوانی",
    "#008a8c": "turquoise, teal, فیروزه‌ای",
    "#8a8f9c": "grey, gray, silver, خاکستری, طوسی, نقره‌ای",
    "#d4a017": "gold, طلایی",
    "#1c1c1c": "black, مشکی, سیاه",
    "#ffffff": "white, سفید",
}
_GAMES = {"monopoly": "مونوپولی, مونوپلی", "championspoly": "چمپیونزپولی, چمپیونزپلی, چمپیونپولی"}
_AMOUNTS = {
    "starting_cash": "starting money, start cash, پول اولیه, پول شروع, سرمایهٔ اولیه",
    "salary": "حقوق",
    "note": "smallest note, کوچک‌ترین اسکناس",
    "bail": "jail fee, وثیقه, جریمهٔ زندان",
    "houses": "خانه‌ها, تعداد خانه‌ها",
    "hotels": "هتل‌ها, تعداد هتل‌ها",
    "stars": "ستاره‌ها, تعداد ستاره‌ها",
    "star_price": "قیمت ستاره",
    "minutes": "دقیقه",
}
_TABLES = {
    "heading": _HEADINGS,
    "language": _LANGUAGES,
    "section": _SECTIONS,
    "deck": _DECKS,
    "kind": _KINDS,
    "effect": _EFFECTS,
    "colour": _COLOURS,
    "game": _GAMES,
    "amount": _AMOUNTS,
}


@cache
def _meanings(topic: str) -> dict[str, str]:
    table = _TABLES.get(topic, {})
    return {squeezed(word): own for own, words in table.items() for word in (own, *words.split(","))}


def meaning(text: str, topic: str, known: Collection[str] | None = None) -> str:
    """The format's own word for this one, or "" if it has none, or none that is `known`."""
    own = _meanings(topic).get(squeezed(text), "") if len(text) <= LONGEST_COMPARED else ""
    return own if known is None or own in known else ""
