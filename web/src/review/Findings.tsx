import type { ComponentChildren } from "preact";
import { formatNumber, formatPercent, t } from "../i18n";
import { PlayerName } from "../table/Symbols";
import { saySide } from "../table/trade/words";
import type { PlayerResult } from "../transport";
import { Icon } from "../ui";
import type { ReviewProps } from "./turns";
import { points, sayAction, sayCause, signedPoints } from "./words";

type Props = ReviewProps & { onMove: (move: number) => void };

interface PartProps {
  name: string;
  rows: ComponentChildren[];
  note?: string;
}

function Part({ name, rows, note }: PartProps) {
  return (
    <section class="review-part" data-part={name}>
      <h2>{t(`review-${name}`)}</h2>
      {rows.length ? <ul class="rows">{rows}</ul> : <p class="muted">{t(`review-${name}-none`)}</p>}
      {note && <small class="muted">{note}</small>}
    </section>
  );
}

interface FindingProps {
  turn: number;
  number?: number;
  onOpen: () => void;
  children: ComponentChildren;
}

/** Shows one finding, which opens its move on the board. */
function Finding({ turn, number, onOpen, children }: FindingProps) {
  return (
    <li>
      <button type="button" class="row" onClick={onOpen}>
        {number && <b class="review-number">{formatNumber(number)}</b>}
        <span class="row-words">
          <small>{t("review-turn", { turn })}</small>
          {children}
        </span>
        <Icon name="next" size={20} />
      </button>
    </li>
  );
}

const Change = ({ by }: { by: number }) => (
  <b class="review-change" data-sign={Math.sign(points(by))}>
    {signedPoints(by)}
  </b>
);

export function TurningPoints({ review, snapshot, onMove }: Props) {
  const rows = review.turning_points.map((point, nth) => (
    <Finding key={point.move} turn={point.turn} number={nth + 1} onOpen={() => onMove(point.move)}>
      <strong>{sayCause(snapshot, point)}</strong>
      <span class="review-detail">
        {t("review-swing", {
          name: snapshot.name(point.seat),
          before: formatPercent(point.before),
          after: formatPercent(point.after),
        })}
      </span>
    </Finding>
  ));
  return <Part name="turning" rows={rows} />;
}

const sharesOf = ({ luck, own_decisions, decisions }: PlayerResult) => ({
  luck,
  own: own_decisions,
  others: decisions - own_decisions,
});

/** Says for each winner whether luck, their own play or the others' play helped most. */
export function sayVerdicts({ review, snapshot }: ReviewProps): string[] {
  return review.winners.slice(0, 2).flatMap((seat) => {
    const result = review.results[seat];
    const [most] = Object.entries(result ? sharesOf(result) : {}).sort(([, a], [, b]) => b - a);
    return most && points(most[1]) > 0 ? t(`review-verdict-${most[0]}`, { name: snapshot.name(seat) }) : [];
  });
}

export function Luck({ review, snapshot }: Props) {
  const all = review.results.map(sharesOf);
  const widest = Math.max(0.1, ...all.flatMap((shares) => Object.values(shares).map(Math.abs)));
  const rows = review.results.map((result, seat) => (
    <li key={seat} class="review-luck" data-seat={seat}>
      <PlayerName snapshot={snapshot} seat={seat} />
      <small class="muted">
        {t("review-from-to", { before: formatPercent(result.start), after: formatPercent(result.end) })}
      </small>
      {Object.entries(sharesOf(result)).map(([name, share]) => (
        <div key={name} data-share={name}>
          <small>{t(`review-share-${name}`)}</small>
          <span
            class="review-bar"
            data-sign={Math.sign(share)}
            style={{ "--size": `${(50 * Math.abs(share)) / widest}%` }}
          />
          <Change by={share} />
        </div>
      ))}
    </li>
  ));
  return <Part name="luck" rows={rows} note={t("review-luck-note")} />;
}

/**
 * Lists the mistakes. Each opens the board as it stood before the decision, so that it can be played
 * again.
 */
export function Mistakes({ review, snapshot, onMove }: Props) {
  const mistakes = review.results.flatMap((result) => result.mistakes).sort((a, b) => b.cost - a.cost);
  const rows = mistakes.map((mistake) => (
    <Finding
      key={`${mistake.seat} ${mistake.move}`}
      turn={mistake.turn}
      onOpen={() => onMove(mistake.move - 1)}
    >
      <span class="review-sides">
        <PlayerName snapshot={snapshot} seat={mistake.seat} /> <Change by={-mistake.cost} />
      </span>
      <strong>{sayAction(snapshot, mistake.action, mistake)}</strong>
      <span class="review-detail">
        {t("review-better", {
          action: mistake.better ? sayAction(snapshot, mistake.better, mistake) : t("review-undone"),
        })}
      </span>
    </Finding>
  ));
  return <Part name="mistakes" rows={rows} />;
}

export function Trades({ review, snapshot, onMove }: Props) {
  const rows = review.trades.map(({ move, turn, offer: { by, to, give, get }, changes }) => (
    <Finding key={move} turn={turn} onOpen={() => onMove(move)}>
      {t("review-trade", {
        name: snapshot.name(by),
        other: snapshot.name(to),
        give: saySide(snapshot, give),
        get: saySide(snapshot, get),
      })}
      <span class="review-sides">
        {[by, to].map((seat) => (
          <span key={seat}>
            <PlayerName snapshot={snapshot} seat={seat} /> <Change by={changes[seat] ?? 0} />
          </span>
        ))}
      </span>
    </Finding>
  ));
  return <Part name="trades" rows={rows} />;
}
