import { useState } from "preact/hooks";
import { linkTo } from "../app/router";
import { formatNumber, t } from "../i18n";
import type { CircleGame, CircleInfo } from "../transport";
import { attempt, Button, Icon, Row, Sheet, useBusy } from "../ui";
import { ask, order } from "./account";
import { gamePicture, PictureSheet } from "./PictureSheet";
import { Who } from "./parts";
import { sayDay, sayFinisher, sayWinners } from "./words";

const sayWhen = ({ game, ended }: CircleGame) =>
  t("circle-game-on", { game: t(`game-${game}`), date: sayDay(ended) });

interface SheetProps {
  circle: CircleInfo;
  game: CircleGame;
  onStruck: () => void;
  onClose: () => void;
}

function GameSheet({ circle, game, onStruck, onClose }: SheetProps) {
  const [picturing, setPicturing] = useState(false);
  const [, run] = useBusy();
  const strike = async () => {
    const done = await attempt(order(circle.id, { type: "strike", game: game.id, struck: !game.struck }));
    if (done.ok) onStruck();
  };
  return (
    <Sheet title={sayWhen(game)} onClose={onClose}>
      <ol class="rows">
        {game.finishers.map((finisher, nth) => (
          <li key={nth} class="circle-line">
            <strong>{formatNumber(finisher.place)}</strong>
            <Who who={finisher} />
            <small class="muted">{sayFinisher(finisher)}</small>
          </li>
        ))}
      </ol>
      <div class="rows">
        <Row
          name="picture"
          icon="share"
          title={t("circle-picture-send")}
          onClick={() => setPicturing(true)}
        />
        <Row name="review" icon="chart" title={t("review-title")} href={linkTo(`/t/${game.table}/review`)} />
        {circle.keeper === circle.me && (
          <Row
            name="strike"
            icon={game.struck ? "undo" : "x"}
            title={t(game.struck ? "circle-unstrike" : "circle-strike")}
            note={game.struck ? undefined : t("circle-strike-note")}
            onClick={() => run(strike)}
          />
        )}
      </div>
      {picturing && <PictureSheet picture={gamePicture(circle, game)} onClose={() => setPicturing(false)} />}
    </Sheet>
  );
}

/** Lists a season's games, a page at a time. */
export function Games({ circle, onChange }: { circle: CircleInfo; onChange: () => void }) {
  const [page, setPage] = useState<CircleInfo | null>(null);
  const [chosen, setChosen] = useState<CircleGame | null>(null);
  const [busy, run] = useBusy();
  const { games, earlier } = page ?? circle;
  const more = async () => {
    const found = await attempt(
      ask((host, token) => host.circle(token, circle.id, circle.season.number, earlier)),
    );
    if (found.ok) setPage({ ...found.value, games: [...games, ...found.value.games] });
  };
  const struck = () => {
    const changed = games.map((game) => (game.id === chosen?.id ? { ...game, struck: !game.struck } : game));
    setPage(page && { ...page, games: changed });
    setChosen(null);
    onChange();
  };
  if (games.length === 0) return <p class="circle-empty">{t("circle-empty")}</p>;
  return (
    <div class="rows">
      {games.map((game) => (
        <button
          type="button"
          key={game.id}
          class="row"
          data-do="game"
          data-struck={game.struck}
          onClick={() => setChosen(game)}
        >
          <Icon name={game.banker ? "bank" : "dice"} class="row-icon" />
          <span class="row-words">
            <strong>{sayWinners(game)}</strong>
            <small>{sayWhen(game)}</small>
          </span>
          {game.struck && <span class="chip">{t("circle-struck")}</span>}
          <Icon name="next" size={20} />
        </button>
      ))}
      {earlier !== null && (
        <Button kind="quiet" data-do="earlier" aria-busy={busy} onClick={() => run(more)}>
          {t("circle-earlier")}
        </Button>
      )}
      {chosen && (
        <GameSheet circle={circle} game={chosen} onStruck={struck} onClose={() => setChosen(null)} />
      )}
    </div>
  );
}
