import { useEffect, useState } from "preact/hooks";
import { Download } from "../device/Keeping";
import { formatList, formatNumber, formatPercent, t } from "../i18n";
import { boardTools, type Edition, type Remedy, type Result, type Trial, type Verdict } from "../transport";
import { Button, Icon, Labelled, notify, Segmented, Sheet, sayError } from "../ui";
import type { Editing } from "./editing";
import { sayKey } from "./words";

const [GAMES, MORE_GAMES] = [200, 1000];
const PLAYERS = [2, 3, 4, 5, 6];
const UNFAIR = ["favoured", "held-back"];

/** The worker plays only while it is asked, so closing the sheet stops the games. */
function useTrial(draft: Edition, players: number, games: number): Result<Trial> | null {
  const [trial, setTrial] = useState<Result<Trial> | null>(null);
  useEffect(() => {
    let isWanted = true;
    const ask = async () => {
      const answer = await boardTools.test(draft, players, games);
      if (!isWanted) return;
      setTrial(answer);
      if (answer.ok && !answer.value.done) void ask();
    };
    setTrial(null);
    void ask();
    return () => {
      isWanted = false;
    };
  }, [draft, players, games]);
  return trial;
}

function Line({ good, name, title, text }: { good: boolean; name: string; title: string; text: string }) {
  return (
    <div class="editor-verdict" data-good={good} data-verdict={name}>
      <Icon name={good ? "check" : "warn"} />
      <span class="row-words">
        <strong>{title}</strong>
        <small>{text}</small>
      </span>
    </div>
  );
}

function Shares({ shares }: Pick<Verdict, "shares">) {
  const most = Math.max(...shares.map(({ high }) => high));
  const width = (share: number) => `${(100 * share) / most}%`;
  return (
    <figure class="editor-shares">
      {shares.map(({ value, low, high }, place) => (
        <div key={place}>
          <small>{t("editor-test-place", { number: place + 1 })}</small>
          <span class="editor-share">
            <span style={{ inlineSize: width(value) }} />
            <span style={{ insetInlineStart: width(low), inlineSize: width(high - low) }} />
          </span>
          <small>{formatPercent(value)}</small>
        </div>
      ))}
      <figcaption class="muted">
        <small>{t("editor-test-shares")}</small>
      </figcaption>
    </figure>
  );
}

function VerdictLines({ verdict }: { verdict: Verdict }) {
  const { games, minutes, problems, fairness, shares } = verdict;
  const [least, usual, most] = minutes;
  const problem = problems.find((code) => !UNFAIR.includes(code));
  const values = shares.map(({ value }) => value);
  const facts = {
    games,
    number: values.indexOf(Math.max(...values)) + 1,
    share: formatPercent(Math.max(...values)),
    fair: formatPercent(1 / shares.length),
    error: formatPercent(Math.max(...shares.map(({ low, high }) => (high - low) / 2))),
  };
  return (
    <>
      <Line
        name={problem ?? "length"}
        good={!problem}
        title={problem ? t(`editor-test-${problem}`) : t("editor-test-length", { usual })}
        text={t("editor-test-minutes", { least, usual, most })}
      />
      {problem !== "never-ends" && (
        <Line
          name={fairness}
          good={fairness === "fair" || fairness === "likely"}
          title={t(`editor-test-${fairness}`)}
          text={t("editor-test-wins", facts)}
        />
      )}
    </>
  );
}

function sayRemedy({ snapshot }: Editing, { amounts, rent_times, price_rise }: Remedy): string {
  const amount = (value: number | number[]) =>
    Array.isArray(value) ? value.map(formatNumber).join(" / ") : snapshot.money(value);
  const changes = Object.entries(amounts).map(([key, value]) =>
    t("editor-remedy-amount", { name: sayKey(key, "amounts"), amount: amount(value) }),
  );
  if (rent_times > 1) changes.push(t("editor-remedy-rents-up", { times: rent_times }));
  if (rent_times < 1) changes.push(t("editor-remedy-rents-down", { times: 1 / rent_times }));
  if (price_rise) changes.push(t("editor-remedy-prices", { amount: snapshot.money(price_rise) }));
  return formatList(changes);
}

function Progress({ trial }: { trial: Trial | null }) {
  const { tried = 0, confirming, progress } = trial ?? {};
  const playing = confirming ? "editor-test-confirming" : "editor-test-playing";
  const text = t(trial ? (tried ? "editor-test-trying" : playing) : "editor-starting", { number: tried });
  return (
    <div class="editor-progress">
      <p role="status">{text}</p>
      <progress value={progress} max={1} aria-label={text} />
      <Download />
    </div>
  );
}

export function TestSheet({ editing, onClose }: { editing: Editing; onClose: () => void }) {
  const [players, setPlayers] = useState(4);
  const [games, setGames] = useState(GAMES);
  const answer = useTrial(editing.draft, players, games);
  const trial = answer?.ok ? answer.value : null;
  const { verdict, remedy, done } = trial ?? {};
  const apply = ({ edition }: Remedy) => {
    onClose();
    editing.replace(edition);
    notify(t("editor-remedy-done"));
  };
  const footer = remedy ? (
    <Button kind="primary" main data-do="remedy" onClick={() => apply(remedy)}>
      {t("editor-remedy-apply")}
    </Button>
  ) : (
    <Button kind={done ? "primary" : "secondary"} main data-do="done" onClick={onClose}>
      {t(done ? "editor-done" : "editor-test-stop")}
    </Button>
  );
  return (
    <Sheet title={t("editor-test")} class="editor-sheet editor-tall" onClose={onClose} footer={footer}>
      <Labelled label={t("editor-test-players")}>
        <Segmented
          name="players"
          label={t("editor-test-players")}
          value={players}
          options={PLAYERS.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={setPlayers}
        />
      </Labelled>
      {answer && !answer.ok && (
        <p class="problem" role="alert">
          {editing.hasFaults ? t("boards-faulty") : sayError(answer)}
        </p>
      )}
      {verdict && (
        <div class="stack" role="status">
          <VerdictLines verdict={verdict} />
          {verdict.problems.length === 0 && <Shares shares={verdict.shares} />}
        </div>
      )}
      {answer?.ok !== false && !done && <Progress trial={trial} />}
      {remedy && (
        <section class="stack editor-remedy">
          <h3>{t("editor-remedy", { changes: sayRemedy(editing, remedy) })}</h3>
          <VerdictLines verdict={remedy.verdict} />
        </section>
      )}
      {done && !remedy && verdict?.problems[0] && (
        <p>{t("editor-remedy-none", { count: trial?.tried ?? 0 })}</p>
      )}
      {done && games < MORE_GAMES && verdict?.fairness !== "fair" && (
        <Button data-do="more-games" onClick={() => setGames(MORE_GAMES)}>
          {t("editor-test-more", { games: MORE_GAMES })}
        </Button>
      )}
    </Sheet>
  );
}
