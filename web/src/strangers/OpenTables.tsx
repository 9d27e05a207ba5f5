import { useEffect, useState } from "preact/hooks";
import { boardsOf, boardTitle, catalog } from "../app/catalog";
import { linkTo, navigate } from "../app/router";
import { edition } from "../home/choices";
import { t } from "../i18n";
import { myGames } from "../session";
import { type ListedTable, type ListedTables, openTables } from "../transport";
import { Button, Row } from "../ui";
import { PlayNowButton } from "./PlayNowButton";
import { withWords } from "./words";

const REFRESH_MS = 4000;
const SHOWN_AT_FIRST = 3;

/** Gives the server's list, renewed while the page is in view, or null if the server has none. */
function useListed(): ListedTables | null {
  const [listed, setListed] = useState<ListedTables | null>(null);
  useEffect(() => {
    // A game that is kept on the device has its own catalog, which knows nothing of the server.
    let offered = catalog.peek()?.open_tables;
    const refresh = async () => {
      if (document.hidden) return;
      offered ??= await openTables.areOffered();
      if (!offered) return;
      const answer = await openTables.list();
      if (answer.ok) return setListed(answer.value);
      if (answer.code === "open_tables_off") offered = false;
      setListed((was) => (was && offered ? { ...was, lobbies: [], games: [] } : null));
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return listed;
}

function describe({ game, edition, people, bots }: ListedTable): string {
  const board = boardTitle(game, boardsOf(game).find(({ id }) => id === edition)?.name);
  return board + t("table-comma") + t(bots ? "open-people-and-bots" : "open-people", { people, bots });
}

function Tables({ kind, tables }: { kind: "lobbies" | "games"; tables: ListedTable[] }) {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  return (
    <section data-listed={kind}>
      <h3 class="open-part">{t(`open-${kind}`)}</h3>
      <div class="rows">
        {tables.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <Row
            key={table.id}
            name="listed-table"
            icon={kind === "lobbies" ? "people" : "eye"}
            title={t("lobby-title", { name: table.host })}
            note={describe(table)}
            href={linkTo(`/t/${table.id}`)}
          />
        ))}
        {!all && tables.length > SHOWN_AT_FIRST && (
          <Button kind="quiet" onClick={() => setAll(true)}>
            {t("open-show-all", { count: tables.length })}
          </Button>
        )}
      </div>
    </section>
  );
}

/** This is the first page's part: "Play now", the lobbies to join and the games to watch. */
function OpenTables() {
  const listed = useListed();
  if (!listed) return null;
  const mine = myGames().map(({ id }) => id);
  const ofOthers = (tables: ListedTable[]) => tables.filter(({ id }) => !mine.includes(id));
  const lobbies = ofOthers(listed.lobbies);
  return (
    <section class="open-tables" data-open-tables>
      <div class="page-heading">
        <h2>{t("open-title")}</h2>
      </div>
      <PlayNowButton edition={edition()} onSeated={(id) => navigate(`/t/${id}`)} />
      <small class="muted">{t("open-play-now-note", { seconds: listed.wait_seconds })}</small>
      <Tables kind="lobbies" tables={lobbies} />
      <Tables kind="games" tables={ofOthers(listed.games)} />
      {lobbies.length === 0 && (
        <small class="muted">{t("open-none", { button: t("home-way-friends") })}</small>
      )}
    </section>
  );
}

export const load = () => withWords(OpenTables);
