import { useState } from "preact/hooks";
import { formatPercent, t } from "../i18n";
import { PlayerName } from "../table/Symbols";
import { Snapshot } from "../table/snapshot";
import type { BestDecision, Mistake } from "../transport";
import { Button, Segmented, Sheet } from "../ui";
import { Effect, Finding, MistakeWords, Part, type Props } from "./Findings";
import { sayFacts } from "./facts";
import { Question, QuestionBoard } from "./Question";
import { useMoment } from "./useMoment";
import { sayLine, sayOffer, titleOfLine } from "./words";

function TryAgain({ table, snapshot, mistake, onClose }: Props & { mistake: Mistake; onClose: () => void }) {
  const moment = useMoment(table.id, mistake.move - 1);
  const then = moment && new Snapshot(snapshot.edition, moment.view, table.seats, null);
  return (
    <Sheet
      title={t("review-turn", { turn: mistake.turn })}
      class="review-sheet question-sheet"
      onClose={onClose}
    >
      {moment && then ? (
        <>
          <QuestionBoard snapshot={then} mistake={mistake} moment={moment} />
          <Question snapshot={then} mistake={mistake} />
        </>
      ) : (
        <p class="page-waiting">{t("app-loading")}</p>
      )}
    </Sheet>
  );
}

function Best({ snapshot, onMove, best }: Props & { best: BestDecision }) {
  return (
    <Finding turn={best.turn} onOpen={() => onMove(best.move - 1)}>
      <strong>{titleOfLine(snapshot, best.line, best)}</strong>
      {best.offer && <span class="review-detail">{sayOffer(snapshot, best.offer)}</span>}
      <span class="review-detail">
        {t("review-rather", { action: sayLine(snapshot, best.worse_line, best) })}
      </span>
      <span class="review-why">{sayFacts(snapshot, best.why)}</span>
      <small>{t("review-gain", { chance: formatPercent(best.gain) })}</small>
    </Finding>
  );
}

interface OwnProps extends Props {
  seat: number;
  /** These seats were played on this device. */
  mine: number[];
  onSeat: (seat: number) => void;
}

/** Shows one player's game: their luck, their best decision, and their mistakes to try again. */
export function OwnGame({ seat, mine, onSeat, ...props }: OwnProps) {
  const { review, snapshot, onMove } = props;
  const [trying, setTrying] = useState<Mistake | null>(null);
  const result = review.results[seat];
  if (!result) return null;
  const mistakes = result.mistakes.map((mistake) => {
    const again = (
      <Button icon="undo" data-do="try-again" onClick={() => setTrying(mistake)}>
        {t("practice-again")}
      </Button>
    );
    return (
      <Finding key={mistake.move} turn={mistake.turn} onOpen={() => onMove(mistake.move - 1)} action={again}>
        <MistakeWords snapshot={snapshot} mistake={mistake} />
        <small>{t("review-cost", { chance: formatPercent(mistake.cost) })}</small>
      </Finding>
    );
  });
  const note = mine.includes(seat) && mistakes.length ? t("practice-kept") : undefined;
  return (
    <section class="review-own" data-seat={seat}>
      <h2>
        {mine.join() === `${seat}` ? t("review-own-yours") : t("review-own", { name: snapshot.name(seat) })}
      </h2>
      <Segmented
        name="whose"
        label={t("review-own-whose")}
        value={seat}
        options={review.results.map((_, value) => ({
          value,
          label: <PlayerName snapshot={snapshot} seat={value} />,
        }))}
        onChange={onSeat}
      />
      <p class="review-own-shares">
        <span>
          {t("review-share-luck")}: <Effect change={result.luck} />
        </span>
        <span>
          {t("review-share-own")}: <Effect change={result.own_decisions} />
        </span>
      </p>
      <Part name="best" rows={result.best ? [<Best key={seat} {...props} best={result.best} />] : []} />
      <Part name="own-mistakes" rows={mistakes} note={note} />
      {trying && <TryAgain {...props} mistake={trying} onClose={() => setTrying(null)} />}
    </section>
  );
}
