import "./rules.css";
import { GAMES } from "../app/games";
import { Page } from "../app/Page";
import { navigate, rulesOverlay } from "../app/router";
import { loadWords, t } from "../i18n";
import type { GameName } from "../transport";
import { Arch, Segmented, Sheet } from "../ui";
import { Book, InShort } from "./Book";

const WORDS = import.meta.glob<string>("./*/rules/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

interface Props {
  game: GameName;
  /** The rule or chapter to open at. */
  anchor: string;
}

const titleOf = (game: GameName) => t("rules-title", { game: t(`game-${game}`) });

function RulesPage({ game, anchor }: Props) {
  const stage = (
    <div class="rules-arch">
      <Arch crown={<h1>{titleOf(game)}</h1>}>
        <InShort game={game} />
      </Arch>
    </div>
  );
  return (
    <Page screen="rules" title={titleOf(game)} game={game} stage={stage}>
      <Segmented
        name="game"
        label={t("rules-game")}
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
        onChange={(other) => navigate(`/rules/${other}`, { replace: true })}
      />
      <Book game={game} anchor={anchor} />
    </Page>
  );
}

function RulesSheet({ game, anchor }: Props) {
  const close = () => {
    rulesOverlay.value = null;
  };
  return (
    <Sheet title={titleOf(game)} class="rules-sheet" onClose={close}>
      <InShort game={game} />
      <Book game={game} anchor={anchor} />
    </Sheet>
  );
}

export async function withWords() {
  await loadWords(WORDS);
  return { RulesPage, RulesSheet };
}
