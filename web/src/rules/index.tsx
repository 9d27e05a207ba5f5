import "./rules.css";
import { GAMES } from "../app/games";
import { Page } from "../app/Page";
import { navigate, rulesOverlay } from "../app/router";
import { loadWords, t } from "../i18n";
import type { GameName } from "../transport";
import { Arch, Segmented, Sheet } from "../ui";
import { InShort, RuleBook } from "./RuleBook";

const WORDS = import.meta.glob<string>("./*/rules/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

interface Props {
  game: GameName;
  /** The page opens at the rule or chapter with this id. */
  anchor: string;
}

const titleOf = (game: GameName) => t("rules-title", { game: t(`game-${game}`) });

function RulesPage({ game, anchor }: Props) {
  const hero = (
    <div class="rules-arch">
      <Arch heading={<h1>{titleOf(game)}</h1>}>
        <InShort game={game} />
      </Arch>
    </div>
  );
  return (
    <Page screen="rules" title={titleOf(game)} game={game} hero={hero}>
      <Segmented
        name="game"
        label={t("rules-game")}
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
        onChange={(other) => navigate(`/rules/${other}`, { replace: true })}
      />
      <RuleBook game={game} anchor={anchor} />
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
      <RuleBook game={game} anchor={anchor} />
    </Sheet>
  );
}

export async function withWords() {
  await loadWords(WORDS);
  return { RulesPage, RulesSheet };
}
