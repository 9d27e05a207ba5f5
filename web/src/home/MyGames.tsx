import { useEffect, useState } from "preact/hooks";
import { boardTitle } from "../app/catalog";
import { linkTo } from "../app/router";
import { formatDate, formatList, formatTime, t } from "../i18n";
import { Roster } from "../lobby/Roster";
import { forgetGame, listDeviceGames, type MyGame, myGames, refreshMyGames } from "../session";
import { isOnDevice, transport } from "../transport";
import { attempt, Button, Confirm, Icon, IconButton } from "../ui";

const SHOWN_AT_FIRST = 2;

/** Gives the games, a function that forgets one, and a function that lists them again. */
export function useMyGames(): [MyGame[], (id: string) => void, () => void] {
  const [games, setGames] = useState(myGames);
  const refresh = () => {
    setGames(myGames());
    refreshMyGames(transport).then(setGames);
    listDeviceGames().then(() => setGames(myGames()));
  };
  useEffect(refresh, []);
  const forget = async (id: string) => {
    await attempt(forgetGame(id));
    setGames(myGames());
  };
  return [games, forget, refresh];
}

function Standing({ game: { phase, seats, waiting, winners, players } }: { game: MyGame }) {
  if (phase === "lobby") return <span class="chip">{t("home-in-lobby")}</span>;
  if (phase === "playing") {
    const mine = seats.some((seat) => waiting.includes(seat));
    return mine ? <span class="chip home-now">{t("home-your-turn")}</span> : null;
  }
  const names = formatList(winners.map((seat) => players[seat]?.name ?? ""));
  return <small class="home-winner">{t("home-won", { names, count: winners.length })}</small>;
}

/** Says when the device last saw a game, and how far it had come. */
function sayWhen({ seen, phase, turns }: MyGame): string {
  const when = t("home-seen", { date: formatDate(new Date(seen)), time: formatTime(new Date(seen)) });
  const turn = phase === "playing" && turns !== undefined && t("home-at-turn", { turn: turns + 1 });
  return [when, turn].filter(Boolean).join(t("table-comma"));
}

interface Props {
  list: "unfinished" | "finished";
  games: MyGame[];
  onForget: (id: string) => void;
}

export function MyGames({ list, games, onForget }: Props) {
  const [all, setAll] = useState(false);
  const [forgetting, setForgetting] = useState<MyGame | null>(null);
  const listed = games
    .filter(({ phase }) => (phase === "over") === (list === "finished"))
    .sort((a, b) => Number(a.phase === "lobby") - Number(b.phase === "lobby"));
  if (listed.length === 0) return null;
  return (
    <section data-games={list}>
      <div class="page-heading">
        <h2>{t(`home-${list}`)}</h2>
      </div>
      <ul class="rows">
        {listed.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id} class="home-saved">
            <a class="row" href={linkTo(`/t/${game.id}`)}>
              <span class="row-words">
                <span class="home-saved-title">
                  <strong>{game.bank ? t("bank-title") : boardTitle(game.game, game.edition)}</strong>
                  <Standing game={game} />
                </span>
                <Roster players={game.players} />
                <small>{sayWhen(game)}</small>
              </span>
            </a>
            {list === "finished" && (
              <a
                class="icon-button home-review"
                data-do="review"
                href={linkTo(`/t/${game.id}/review`)}
                aria-label={t("review-title")}
                title={t("review-title")}
              >
                <Icon name="chart" />
              </a>
            )}
            <IconButton
              icon="x"
              label={t("home-forget")}
              data-do="forget"
              onClick={() => setForgetting(game)}
            />
          </li>
        ))}
        {!all && listed.length > SHOWN_AT_FIRST && (
          <li class="stack">
            <Button kind="quiet" onClick={() => setAll(true)}>
              {t("home-show-all", { count: listed.length })}
            </Button>
          </li>
        )}
      </ul>
      {forgetting && (
        <Confirm
          title={t("home-forget-ask")}
          action={t("home-forget")}
          onClose={() => setForgetting(null)}
          onConfirm={() => {
            onForget(forgetting.id);
            setForgetting(null);
          }}
        >
          <p>{t(isOnDevice(forgetting.id) ? "device-forget" : `home-forget-${list}`)}</p>
        </Confirm>
      )}
    </section>
  );
}
