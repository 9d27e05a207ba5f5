import { boardsOf } from "../app/catalog";
import { localName, t } from "../i18n";
import type { GameName } from "../live";
import { Segmented } from "../ui";

interface Props {
  game: GameName;
  edition: string;
  onChange: (edition: string) => void;
}

/** Nothing, where the game has only one board. */
export function BoardPicker({ game, edition, onChange }: Props) {
  const options = boardsOf(game).map(({ id, name }) => ({ value: id, label: localName(name) }));
  if (options.length < 2) return null;
  return (
    <Segmented
      name="edition"
      label={t("lobby-board")}
      value={edition}
      options={options}
      onChange={onChange}
    />
  );
}
