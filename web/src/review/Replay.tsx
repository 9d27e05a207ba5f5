import { useState } from "preact/hooks";
import { downloadRecord } from "../fair/download-record";
import { formatPercent, t } from "../i18n";
import { LinkBox } from "../lobby/Invite";
import { linkOf } from "../lobby/links";
import { linesOf } from "../table/log/lines";
import { PlayerName } from "../table/Symbols";
import { Snapshot } from "../table/snapshot";
import { isOnDevice } from "../transport";
import { Button, IconButton, Sheet } from "../ui";
import { PlayOn } from "./PlayOn";
import { Position } from "./Position";
import { lastMove, type ReviewProps, turnAfter, turnBefore, turnOf } from "./turns";
import { useMoment } from "./useMoment";

type Props = ReviewProps & { move: number; onMove: (move: number) => void };

function Steps({ review, move, onMove }: Props) {
  const last = lastMove(review);
  const place = move === 0 ? t("review-start") : t("review-turn", { turn: turnOf(review, move) });
  // These buttons are never disabled, because a disabled button loses the keyboard's focus.
  const step = (name: "rewind" | "previous" | "following" | "skip", to: number) => (
    <IconButton
      icon={name}
      label={t(`review-step-${name}`)}
      data-do={name}
      aria-disabled={to === move}
      onClick={() => onMove(to)}
    />
  );
  return (
    <div class="review-steps" dir="ltr">
      {step("rewind", turnBefore(review, move))}
      {step("previous", Math.max(0, move - 1))}
      <strong dir="auto">{place}</strong>
      {step("following", Math.min(last, move + 1))}
      {step("skip", turnAfter(review, move))}
      <input
        type="range"
        min={0}
        max={last}
        value={move}
        aria-label={t("review-slider")}
        aria-valuetext={t("review-place", { place, move, last })}
        onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Shows the board after one move of the game, with controls to reach any other move. */
export function Replay(props: Props) {
  const { session, table, review, move } = props;
  const [sheet, setSheet] = useState<"share" | "play" | null>(null);
  const moment = useMoment(table.id, move);
  if (!moment) return <p class="page-waiting">{t("app-loading")}</p>;
  const snapshot = new Snapshot(props.snapshot.edition, moment.view, table.seats, null);
  // A review has chances only for the end of each turn.
  const chances = review.chances[review.moments.indexOf(moment.move)];
  const lines = linesOf(snapshot, { ...moment, seq: moment.move, by: "player" });
  const close = () => setSheet(null);
  return (
    <div class="review-replay" data-move={moment.move} aria-busy={moment.move !== move}>
      <Position snapshot={snapshot} moment={moment} />
      <div class="review-controls">
        <Steps {...props} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <p class="review-events" role="status" tabIndex={0}>
          {lines.map(({ text }) => text).join(" ")}
        </p>
        <ul class="review-players">
          {moment.view.players.map(({ cash, out }, seat) => (
            <li key={seat} data-seat={seat}>
              <PlayerName snapshot={snapshot} seat={seat} />
              <small>
                {out
                  ? t("review-out")
                  : t(chances ? "review-standing" : "review-cash", {
                      cash: snapshot.figure(cash),
                      chance: formatPercent(chances?.[seat] ?? 0),
                    })}
              </small>
            </li>
          ))}
        </ul>
      </div>
      <div class="review-actions">
        <Button
          kind="primary"
          icon="dice"
          data-do="play-on"
          disabled={!moment.view.pending}
          onClick={() => setSheet("play")}
        >
          {t("review-play-on")}
        </Button>
        <Button icon="share" data-do="share" onClick={() => setSheet("share")}>
          {t("review-share")}
        </Button>
      </div>
      {sheet === "play" && (
        <PlayOn session={session} table={table} snapshot={snapshot} move={moment.move} onClose={close} />
      )}
      {sheet === "share" && (
        <Sheet title={t("review-share-title")} onClose={close}>
          {isOnDevice(table.id) ? (
            <>
              <p>{t("device-share")}</p>
              <Button icon="download" data-do="record" onClick={() => downloadRecord(table.id)}>
                {t("fair-download")}
              </Button>
            </>
          ) : (
            <LinkBox link={`${linkOf(table)}/review#${moment.move}`} message={t("review-share-text")} />
          )}
        </Sheet>
      )}
    </div>
  );
}
