import { boardsOf, catalog } from "../app/catalog";
import { localName, t } from "../i18n";
import type { GameName, Words } from "../transport";
import { Segmented } from "../ui";

interface Props {
  game: GameName;
  edition: string;
  /** An uploaded edition is not in the catalog, so its name is given here. */
  name?: Words;
  onChange: (edition: string) => void;
}

/** Offers the game's boards, or shows nothing if there is only one. */
export function BoardPicker({ game, edition, name, onChange }: Props) {
  const options = boardsOf(game).map((board) => ({ value: board.id, label: localName(board.name) }));
  if (name && !catalog.value?.editions.some(({ id }) => id === edition)) {
    options.push({ value: edition, label: localName(name) });
  }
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
