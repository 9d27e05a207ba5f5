import type { ComponentChildren } from "preact";
import { figure, formatNumber, signedMoney, t } from "../i18n";
import { Die } from "../table/centre/Die";
import type { GameName } from "../transport";
import { Icon, type IconName, MARKS, SeatMark } from "../ui";

type Drawing = (props: { game: GameName }) => ComponentChildren;
interface Parent {
  children?: ComponentChildren;
}

const EXAMPLES: Record<GameName, { roll: number[]; raiseCash: IconName; end: string }> = {
  monopoly: { roll: [1, 2], raiseCash: "lock", end: "last" },
  championspoly: { roll: [3], raiseCash: "sell", end: "target" },
};

const times = (count: number) => [...Array(count).keys()];

/** Draws a small deed or square. `set` is the colour of its top. */
function Tile({ set, label, children }: Parent & { set?: string; label?: string }) {
  return (
    <span class="figure-tile" data-deed={set !== undefined} style={{ "--set": `var(--${set})` }}>
      <span class="figure-inside">{children}</span>
      {label && <b dir="auto">{label}</b>}
    </span>
  );
}

const Group = ({ children }: Parent) => <span class="figure-group">{children}</span>;
const Pile = ({ children }: Parent) => <span class="figure-pile">{children}</span>;
const Sign = ({ name = "forward" }: { name?: IconName }) => <Icon name={name} class="figure-sign" />;
const Pin = ({ mark }: { mark: number }) => (
  <span class="figure-pin">
    <SeatMark mark={mark} size={16} />
  </span>
);
const Repeated = ({ name, count }: { name: IconName; count: number }) =>
  times(count).map((nth) => <Icon key={nth} name={name} size={14} class={`figure-${name}`} />);
const Roll = ({ faces }: { faces: number[] }) => faces.map((face, nth) => <Die key={nth} face={face} />);

const Start: Drawing = () => MARKS.map((mark) => <Pin key={mark} mark={mark} />);

const Turn: Drawing = ({ game }) => (
  <>
    <Pile>
      <Roll faces={EXAMPLES[game].roll} />
    </Pile>
    <Group>
      <Tile set="dark-blue">
        <SeatMark mark={0} hollow />
      </Tile>
      <Tile label={signedMoney(200, game)}>
        <Icon name="forward" />
      </Tile>
      <Tile set="brown" />
      <Tile set="brown">
        <SeatMark mark={0} />
      </Tile>
    </Group>
  </>
);

const Buy: Drawing = ({ game }) => (
  <>
    <Tile set="orange" label={figure(200, game)} />
    <Sign name="gavel" />
    {[110, 130, 150].map((bid, mark) => (
      <Pile key={bid}>
        <Pin mark={mark} />
        <b data-best={mark === 2}>{figure(bid, game)}</b>
      </Pile>
    ))}
  </>
);

const Rent: Drawing = () => (
  <>
    <Tile set="green" label={figure(26)}>
      <SeatMark mark={1} />
    </Tile>
    <Sign />
    <Group>
      {[52, 52, 56].map((rent, nth) => (
        <Tile key={nth} set="green" label={figure(rent)}>
          <SeatMark mark={1} />
        </Tile>
      ))}
    </Group>
  </>
);

const Cards: Drawing = ({ game }) => (
  <>
    <Tile label={signedMoney(50, game)}>
      <Icon name="note" />
    </Tile>
    <Tile label={signedMoney(-100, game)}>
      <Icon name="tax" />
    </Tile>
    <Tile label={t("rules-figure-salary")}>
      <Icon name="forward" />
    </Tile>
  </>
);

const Jail: Drawing = () => (
  <>
    <Icon name="jail" size={48} />
    <Sign />
    <Tile label={figure(50)}>
      <Icon name="note" />
    </Tile>
    <Tile>
      <Icon name="key" />
    </Tile>
    <Pile>
      <Roll faces={[4, 4]} />
    </Pile>
  </>
);

const Build: Drawing = () =>
  [
    [2, 1, 1],
    [3, 1, 0],
  ].map((houses, wrong) => (
    <Pile key={wrong}>
      <Group>
        {houses.map((count, nth) => (
          <Tile key={nth} set="red">
            {times(count).map((house) => (
              <i key={house} class="figure-house" />
            ))}
          </Tile>
        ))}
      </Group>
      <Sign name={wrong ? "x" : "check"} />
    </Pile>
  ));

const Mortgage: Drawing = () => (
  <>
    <Tile set="pink" label={figure(160)} />
    <Sign />
    <Tile set="pink" label={signedMoney(80)}>
      <Icon name="lock" />
    </Tile>
    <Sign />
    <Tile set="pink" label={signedMoney(-88)}>
      <Icon name="key" />
    </Tile>
  </>
);

const hand = (mark: number, sets: string[]) => (
  <Pile>
    <Group>
      {sets.map((set, nth) => (
        <Tile key={nth} set={set}>
          <SeatMark mark={mark} size={14} />
        </Tile>
      ))}
    </Group>
  </Pile>
);

const Trade: Drawing = () => (
  <>
    {hand(0, ["orange", "orange", "light-blue"])}
    <Sign name="swap" />
    {hand(1, ["orange", "light-blue", "light-blue"])}
  </>
);

const Debt: Drawing = ({ game }) => (
  <>
    <Tile label={figure(120, game)}>
      <Icon name="note" />
    </Tile>
    <Sign name="plus" />
    <Tile set="yellow" label={figure(130, game)}>
      <Icon name={EXAMPLES[game].raiseCash} />
    </Tile>
    <Sign />
    <Tile label={figure(250, game)}>
      <Icon name="tax" />
    </Tile>
  </>
);

const Last: Drawing = () => (
  <>
    <SeatMark mark={1} size={24} hollow />
    <Pile>
      <Icon name="cup" size={44} class="figure-cup" />
      <Pin mark={0} />
    </Pile>
    <SeatMark mark={2} size={24} hollow />
  </>
);

const Target: Drawing = () =>
  [5, 4, 3].map((cups, nth) => (
    <Pile key={cups}>
      <b dir="ltr">
        <Icon name="people" /> {formatNumber(nth + 2)}
        {cups === 3 && "+"}
      </b>
      <Group>
        <Repeated name="cup" count={cups} />
      </Group>
    </Pile>
  ));

const Speed: Drawing = () => times(6).map((nth) => <Die key={nth} face={nth + 1} kind="speed" />);

const Club = ({ stars, set }: { stars: number; set: string }) => (
  <Tile set={set}>
    <Repeated name="star" count={stars} />
  </Tile>
);

const Clubs: Drawing = () =>
  ["brown", "pink", "red", "green", "dark-blue"].map((set, nth) => (
    <Club key={set} set={set} stars={nth + 1} />
  ));

const side = (set: string, faces: number[], best: boolean) => (
  <Pile>
    <Club set={set} stars={faces.length} />
    <Group>
      <Roll faces={faces} />
    </Group>
    <b data-best={best}>{formatNumber(faces.reduce((sum, face) => sum + face))}</b>
  </Pile>
);

const Cups: Drawing = () => (
  <>
    {side("red", [2, 4, 1, 5], false)}
    <Icon name="cup" size={36} class="figure-cup" />
    {side("light-blue", [6, 3, 5], true)}
  </>
);

const Stars: Drawing = () => (
  <>
    <Club set="light-blue" stars={3} />
    <Icon name="star" size={36} class="figure-star" />
    <Sign />
    <Group>
      <Roll faces={[3, 5, 2]} />
      <Die face={6} kind="star" />
    </Group>
  </>
);

const DRAWINGS: Record<string, Drawing> = {
  start: Start,
  turn: Turn,
  buy: Buy,
  rent: Rent,
  cards: Cards,
  jail: Jail,
  build: Build,
  mortgage: Mortgage,
  trade: Trade,
  debt: Debt,
  last: Last,
  target: Target,
  speed: Speed,
  clubs: Clubs,
  cups: Cups,
  stars: Stars,
};

/** Shows a chapter's picture, if it has one. The caption says the same in words. */
export function Figure({ game, chapter }: { game: GameName; chapter: string }) {
  const name = chapter === "end" ? EXAMPLES[game].end : chapter;
  const Drawn = DRAWINGS[name];
  if (!Drawn) return null;
  return (
    <figure class="figure">
      <div class="figure-picture" data-game={game} aria-hidden="true">
        <Drawn game={game} />
      </div>
      <figcaption>{t(`rules-figure-${name}`)}</figcaption>
    </figure>
  );
}
