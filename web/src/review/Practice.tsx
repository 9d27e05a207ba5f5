import { useEffect, useState } from "preact/hooks";
import { MessagePage, Page } from "../app/Page";
import { shownBoard, t } from "../i18n";
import { Snapshot } from "../table/snapshot";
import { Button } from "../ui";
import { type Exercise, exercises, forget, noteAnswer } from "./kept-mistakes";
import { onFirstTap, Question, QuestionBoard } from "./Question";

interface Round {
  list: Exercise[];
  at: number;
  asked: number;
  right: number;
}

const roundOf = (list: Exercise[]): Round => ({ list, at: 0, asked: 0, right: 0 });
const due = () => exercises().filter((each) => each.due <= Date.now());

function Done({ round: { asked, right }, onRound }: { round: Round; onRound: (round: Round) => void }) {
  const [waiting, all] = [due(), exercises()];
  const score = asked ? t("practice-score", { right, count: asked }) : "";
  const outlook = all.length ? t("practice-rest") : asked ? "" : t("practice-empty");
  return (
    <MessagePage title={t("home-practice")} text={waiting.length ? score : `${score} ${outlook}`}>
      {all.length > 0 && (
        <Button
          kind="primary"
          data-do="again"
          onClick={onFirstTap(() => onRound(roundOf(waiting.length ? waiting : all)))}
        >
          {t(waiting.length ? "practice-again" : "practice-anyway")}
        </Button>
      )}
    </MessagePage>
  );
}

/** Goes through the mistakes that are due, from what this device has kept. */
export function PracticePage() {
  const [round, setRound] = useState(() => roundOf(due()));
  const { list, at, asked, right } = round;
  const exercise = list[at];
  // No table is open here to give messages the board's own names.
  shownBoard.squares = exercise?.game.edition.squares;
  useEffect(
    () => () => {
      shownBoard.squares = undefined;
    },
    [],
  );
  if (!exercise) return <Done round={round} onRound={setRound} />;
  const { game, mistake, moment } = exercise;
  const snapshot = new Snapshot(game.edition, moment.view, game.seats, null);
  const next = () => setRound({ ...round, at: at + 1 });
  const onAnswer = (isRight: boolean) => {
    noteAnswer(exercise, isRight);
    setRound({ ...round, asked: asked + 1, right: right + Number(isRight) });
  };
  const drop = () => {
    forget(exercise);
    next();
  };
  return (
    <Page
      screen="practice"
      title={t("home-practice")}
      game={game.edition.game}
      hero={<QuestionBoard key={at} snapshot={snapshot} mistake={mistake} moment={moment} />}
    >
      <div class="practice-heading">
        <h1>{t("home-practice")}</h1>
        <small>{t("practice-place", { number: at + 1, count: list.length })}</small>
      </div>
      <Question key={at} snapshot={snapshot} mistake={mistake} onAnswer={onAnswer}>
        <Button kind="primary" data-do="next" onClick={onFirstTap(next)}>
          {t("practice-next")}
        </Button>
      </Question>
      <Button kind="quiet" data-do="forget" onClick={onFirstTap(drop)}>
        {t("practice-forget")}
      </Button>
    </Page>
  );
}
