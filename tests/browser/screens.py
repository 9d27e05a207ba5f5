"""Lists every screen of a game, with the steps that lead to it."""

from dataclasses import dataclass

from tests.browser.positions import CHAMPIONS, TEHRAN, changed
from tests.support.audit import Display
from tests.support.driver import Driver

SCREENS = {}
SPEEDY = {"speed_die": True}
ONE_HOUSE_LEFT = {1: 4, 3: 4, 6: 3, 8: 3, 9: 3, 11: 1, 13: 1, 14: 1, 16: 3, 18: 4, 19: 4}


@dataclass
class Visit:
    """Seats a device at new tables. The other seats are played over HTTP, through `table`."""

    server: object
    sit: object
    open_page: object
    display: Display
    table: object = None

    def start(self, position, seats=(), dice=(), here=(0,), settings=None, tips=False, **facts):
        position = changed(position, seats, self.display.language, **facts)
        self.table = self.server.seed(position, dice, **(settings or {}))
        return self.sit(self.table, *here, display=self.display, tips=tips)

    def rolled(self, position, dice, kind, **more):
        player = self.start(position, dice=dice, **more)
        player.act("roll")
        player.expect(kind)
        return player

    def after(self, player, moves, kind):
        for seat, action in moves:
            self.table.act(seat, action)
        player.expect(kind)
        return player

    def lifting(self):
        return self.after(self.start(TEHRAN), [(0, "offer 3 give $200 get 34"), (3, "accept 0 1")], "lift")

    def placing(self):
        moves = [(1, "build 16"), (0, "bid 40"), (1, "pass"), (2, "pass")]
        return self.after(self.start(TEHRAN, buildings=ONE_HOUSE_LEFT), moves, "place")

    def matched(self):
        moves = [(0, "roll"), (1, "enter 17"), (2, "enter 22 star"), (3, "enter 28")]
        return self.after(self.start(CHAMPIONS, dice=[4, 1, 2, 3, 2]), moves, "match")

    @property
    def position(self):
        return self.table.get()["position"]


def screen(way):
    """Registers a generator that yields a name and a `Driver` at each screen on its way."""
    SCREENS[way.__name__] = way
    return way


@screen
def purchase(visit):
    player = visit.start(TEHRAN, dice=[5, 3], tips=True, settings={"minutes": 60, "decision_seconds": 600})
    yield "roll", player
    player.act("roll")
    player.tap("[data-do=dismiss]")
    player.expect("buy")
    yield "buy", player
    player.tap("[data-do=hint]")
    player.page.wait_for_selector("[data-note=hint]")
    yield "hint", player


@screen
def auction(visit):
    player = visit.rolled(TEHRAN, [5, 3], "buy")
    player.act("decline")
    for seat, action in [(1, "bid 120"), (3, "pass"), (2, "bid 310")]:
        visit.table.act(seat, action)
    player.page.wait_for_selector('[data-act="bid 320"]')
    yield "auction", player
    player.tap("[data-open=trade]")
    yield "refusal", player
    player.act("pass")
    visit.table.act(1, "pass")
    player.act("end")
    yield "waiting", player
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.tap("[data-open=log]")
    yield "log", player


@screen
def bidding_up_to_a_limit(visit):
    player = visit.rolled(
        TEHRAN,
        [5, 3],
        "buy",
        seats={0: {"cash": 1950}},
        settings={"decision_seconds": 600, "auction_seconds": 600},
    )
    player.act("decline")
    visit.table.act(2, "bid 1000")
    player.page.wait_for_selector('[data-act="bid 1010"]')
    yield "high-bid", player
    player.tap("[data-do=name-limit]")
    player.page.locator(".bidding input").fill("1250")
    player.tap("[data-act^=limit]")
    player.page.wait_for_selector(".bidders li:first-child[data-state=leads]")
    yield "up-to", player


@screen
def asking_a_bot(visit):
    player = visit.start(TEHRAN, mortgaged=[15], settings={"bots": {1: "medium"}})
    for part in "[data-open=trade]", '[data-item="15"]':
        player.tap(part)
    player.page.wait_for_selector(".consequences .loss")
    yield "ask-price", player
    player.tap("[data-do=price]")
    player.page.wait_for_selector(".trade-price p")
    yield "price", player


@screen
def nobody_has_a_set(visit):
    players = [{"owns": [16, 18, 24], "cash": 9000}, {"owns": [19, 21, 23], "cash": 9000}]
    table = visit.server.seed(changed({"edition": "tehran", "players": players}, (), visit.display.language))
    while not (now := table.get())["table"]["no_sets"] or not now["view"]["trading"]:
        legal = table.get(seat := now["waiting"][0])["legal"]
        table.act(seat, next(verb for verb in ("decline", "pass", "roll", "end") if verb in legal))
    player = visit.sit(table, 0, display=visit.display)
    yield "no-sets", player
    player.tap("[data-do=suggest-deal]")
    player.page.wait_for_selector(".consequences li")
    yield "deal-drafted", player


@screen
def own_deeds(visit):
    player = visit.start(TEHRAN)
    player.tap("[data-open=build]")
    yield "build", player
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.tap("[data-open=mortgage]")
    yield "mortgage", player
    player.tap('[data-player="2"]')
    yield "player", player
    player.tap('[data-player="0"]')
    player.tap("[data-act=resign]")
    yield "resign", player


@screen
def trading(visit):
    player = visit.start(TEHRAN, {0: {"jail_cards": ["chest"]}})
    player.tap("[data-open=trade]")
    for item in ['[data-item="21"]', '[data-item="15"]', '[data-item="35"]', "[name=cash] [value=get]"]:
        player.tap(item)
    yield "compose", player
    player.act("offer")
    visit.table.act(1, "offer 0 give 15 $60 get 21")
    player.page.wait_for_selector(".notes .button-primary")
    yield "offered", player
    player.tap(".notes [data-open=offer]")
    yield "offer", player
    visit.table.act(1, "offer 0 give $90 get 21")
    player.page.wait_for_selector("[data-open=newer]")
    yield "replaced", player
    player.tap("[data-open=newer]")
    player.tap("[data-act^=accept]")
    player.page.wait_for_selector(".deal")
    yield "deal", player


@screen
def enlarged(visit):
    player = visit.start(TEHRAN, {0: {"at": 11}})
    yield "danger", player
    player.tap("[data-do=zoom]")
    yield "enlarged", player


@screen
def odds(visit):
    player = visit.start(TEHRAN)
    player.tap("[data-do=menu]")
    player.tap("[data-do=odds]")
    player.tap('[data-heat][data-square="24"]')
    yield "odds", player


@screen
def debts(visit):
    player = visit.rolled(TEHRAN, [2, 3], "debt", seats={0: {"at": 13, "cash": 90}})
    player.page.wait_for_selector("[data-do=settle]:enabled")
    yield "debt", player
    player.tap("[data-open=plan]")
    player.page.wait_for_selector("[data-step]")
    yield "plan", player
    poor = {0: {"at": 13, "cash": 90, "owns": [5]}}
    yield "bankrupt", visit.rolled(TEHRAN, [2, 3], "debt", seats=poor, buildings={"16": 3, "18": 3, "19": 4})


@screen
def cards(visit):
    yield "card", visit.rolled(TEHRAN, [1, 2], "end", seats={0: {"at": 19}}, decks={"chance": ["free"]})
    yield "jail", visit.start(TEHRAN, {0: {"at": 10, "jail": 1, "jail_cards": ["chest"]}})


@screen
def speed_die(visit):
    yield "bus", visit.rolled(TEHRAN, [3, 5, 4], "bus", options=SPEEDY)
    yield "triple", visit.rolled(TEHRAN, [2, 2, 2], "triple", options=SPEEDY)


@screen
def lifting_and_placing(visit):
    yield "lift", visit.lifting()
    yield "place", visit.placing()


@screen
def football(visit):
    yield "star", visit.rolled(CHAMPIONS, [1], "end")
    player = visit.matched()
    yield "match", player
    player.tap("[data-open=cups]")
    yield "cups", player
    yield "bench", visit.start(CHAMPIONS, {0: {"at": 20, "benched": True}})


@screen
def banker(visit):
    player = visit.start(TEHRAN, {0: {"at": 19}}, here=range(4), settings={"banker": True})
    player.tap('[data-key="1"]')
    yield "typed-dice", player
    player.tap('[data-key="2"]')
    player.page.wait_for_selector("[data-card]")
    yield "typed-card", player
    player.tap("[data-do=another-card]")
    player.page.locator("[name=amount]").fill("75")
    yield "another-card", player
    player.tap("dialog [type=submit]")
    player.expect("end")
    yield "next-roll", player
    player.tap("[data-do=by-hand]")
    yield "by-hand", player


@screen
def choices(visit):
    board = {"edition": "tests/samples/monopoly-every-card.toml", "players": [{"at": 9}, {}]}
    yield "tax-choice", visit.rolled(board, [1, 2], "choice")
    decks = {"chest": ["fine-or-chance"]}
    yield "card-choice", visit.rolled(board, [3, 4], "choice", decks=decks)


@screen
def bankers_host(visit):
    player = visit.start(TEHRAN, turn=3, settings={"banker": True, "minutes": 60})
    yield "dead-phone", player
    player.tap("[data-do=play-for]")
    visit.table.act(3, "roll", dice=[1, 3])
    player.tap("[data-do=undo]:enabled")
    player.page.wait_for_selector("[data-note=undone]")
    yield "undone", player


@screen
def crowd(visit):
    """Seats the most players on the largest boards, one of them with the longest name."""
    for game in ["monopoly", "championspoly"]:
        position = {"edition": f"tests/samples/{game}-60.toml", "players": [{} for _ in range(8)]}
        yield (
            f"crowd-{game}",
            visit.start(position, {1: {"name": "Amirhossein Mohammadizadeh Tabatabaei Jr"}}),
        )
    yield "small", visit.start({"edition": "tests/samples/monopoly-20.toml", "players": [{}, {}]})


@screen
def crowded_decisions(visit):
    others = range(1, 8)
    position = {"edition": "classic", "players": [{} for _ in range(8)]}
    player = visit.rolled(position, [5, 6], "buy")
    bids = [(seat, f"bid {100 + seat}") for seat in others]
    yield "crowd-auction", visit.after(player, [(0, "decline"), *bids], "auction")
    clubs = [[12, 13, 17, 18, 21, 22, 23, 26, 27], [28], [31], [32], [33], [36], [37], [38]]
    position = {**CHAMPIONS, "players": [{"at": 29, "owns": owns} for owns in clubs]}
    entries = [(seat, f"enter {clubs[seat][0]} star") for seat in others]
    yield "crowd-match", visit.after(visit.start(position, dice=[1]), [(0, "roll"), *entries], "match")


@screen
def ending(visit):
    player = visit.start(TEHRAN, settings={"bots": {1: "medium", 2: "medium", 3: "medium"}})
    visit.table.order(0, "step_away", seat=0)
    player.page.wait_for_selector(".highlights li")
    yield "story", player
    player.tap("[data-do=back]")
    yield "over", player


@screen
def watching(visit):
    yield "spectator", visit.start(CHAMPIONS, here=())
    visit.rolled(TEHRAN, [5, 3], "buy")
    page = visit.open_page(visit.display)
    page.goto(f"{visit.table.link}/tv")
    page.wait_for_selector("[data-layout=tv]")
    yield "tv", Driver(page)
