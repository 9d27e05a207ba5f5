import { formatNumber, t } from "../../i18n";
import { Icon } from "../../ui";
import { useController } from "../controller";
import { Kit } from "../Kit";
import { withoutUndone } from "../log/entries";
import { Cup, PlayerName } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { Die, sayRoll } from "./Die";
import {
  type Commentary,
  commentaryOn,
  contendersOf,
  leadersOf,
  type Scores,
  scoresOf,
  type Throw,
} from "./match-scores";
import "./match.css";

interface Props {
  snapshot: Snapshot;
  scores: Scores;
}

function sayCommentary(snapshot: Snapshot, { say, ...facts }: Commentary): string {
  return t(`match-${say}`, { ...facts, name: "seat" in facts ? snapshot.name(facts.seat) : "" });
}

/** A star token buys the last die of a throw. */
function Thrown({ thrown: { dice, star } }: { thrown: Throw }) {
  const fallen = dice.filter((face) => face !== undefined);
  return (
    <span class="dice" role="img" aria-label={sayRoll(fallen, () => "white") || t("board-to-come")}>
      {dice.map((face, nth) => (
        <Die key={nth} face={face} kind={star && nth === dice.length - 1 ? "star" : "white"} />
      ))}
    </span>
  );
}

function Entrant({ snapshot, scores, seat, up }: Props & { seat: number; up: boolean }) {
  const { rounds, winner } = scores;
  const throws = rounds.flatMap((round) => round.filter((thrown) => thrown.seat === seat));
  const [first, last] = [throws[0], throws.at(-1)];
  const replayed = throws.length > 1;
  const leads = last !== undefined && leadersOf(rounds.at(-1) ?? []).includes(last);
  return (
    <li
      data-entrant={seat}
      data-now={up || undefined}
      data-beaten={(winner === null ? !contendersOf(scores).includes(seat) : seat !== winner) || undefined}
    >
      <span class="match-kit">{first && <Kit kit={snapshot.square(first.club).kit} />}</span>
      <p>
        <PlayerName snapshot={snapshot} seat={seat} />
        <span class="match-club">{first && snapshot.shortTitle(first.club)}</span>
      </p>
      {last && <Thrown key={throws.length} thrown={last} />}
      <span class="match-score">
        <strong data-leads={(leads && !replayed) || undefined}>
          {first ? formatNumber(first.total) : t("board-to-come")}
        </strong>
        {replayed && (
          <small class="match-replay" data-leads={leads || undefined}>
            <Icon name="redo" />
            <span class="sr-only">{t("board-replay")}</span>
            {formatNumber(last?.total ?? 0)}
          </small>
        )}
        {leads && <span class="sr-only">{t(seat === winner ? "board-wins" : "board-leads")}</span>}
      </span>
    </li>
  );
}

/** Shows a cup match die by die, with a line of commentary. A replay's total stands beside the first. */
export function Match() {
  const { snapshot, session, animator } = useController();
  const { pending } = snapshot.view;
  const next = animator.match.unshown.value[0];
  const read = scoresOf(
    withoutUndone(session.log.value).flatMap((entry) => entry.events),
    next,
  );
  if (!read) return null;
  // Only the view names the entrants who have yet to throw.
  const open = pending?.kind === "match" && pending.square === read.cup;
  const scores = { ...read, entrants: (open && pending.entrants) || read.entrants };
  const { cup, entrants, rounds } = scores;
  const { prize = 0, fee = 0 } = snapshot.square(cup);
  const commentary = commentaryOn(scores);
  const up = next ? next.event.code !== "cup_won" && next.event.seat : open && pending.seat;
  return (
    <article class="match" data-entrants={entrants.length > 4 ? "many" : entrants.length}>
      <header>
        <Cup />
        <div>
          <h2>{snapshot.title(cup)}</h2>
          <p>{t("deed-stakes", { prize: snapshot.money(prize), fee: snapshot.money(fee) })}</p>
        </div>
      </header>
      <ol>
        {entrants.map((seat) => (
          <Entrant key={seat} {...{ snapshot, scores, seat }} up={seat === up} />
        ))}
      </ol>
      <p key={commentary.say} class="match-commentary" data-say={commentary.say}>
        {rounds.length > 1 && (
          <span class="match-replay">
            <Icon name="redo" />
            {t("board-replay")}
          </span>
        )}
        {sayCommentary(snapshot, commentary)}
      </p>
    </article>
  );
}
