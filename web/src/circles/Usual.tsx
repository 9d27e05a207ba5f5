import { useState } from "preact/hooks";
import { boardTitle, catalog, gameInfo } from "../app/catalog";
import { GameRules } from "../home/BotSetup";
import { localName, t } from "../i18n";
import { describeRules, type Rules } from "../lobby/options";
import { myBoards } from "../session/my-boards";
import {
  type CircleInfo,
  type Edition,
  type GameName,
  mapResult,
  ok,
  type Result,
  type Settings,
  transport,
} from "../transport";
import { Labelled, Sheet } from "../ui";
import { order } from "./account";
import { Form } from "./parts";

/** A board is a built-in one, which has only an `id`, or someone's own. */
export interface Board {
  id: string;
  game: GameName;
  title: string;
  own?: Edition;
}

const ownBoard = (id: string, own: Edition): Board => ({
  id,
  game: own.game,
  title: localName(own.name) || t(`game-${own.game}`),
  own,
});

export function boardsFor(circle?: CircleInfo): Board[] {
  return [
    ...(catalog.value?.editions ?? []).map(({ id, game, name }) => ({
      id,
      game,
      title: boardTitle(game, name),
    })),
    ...(circle?.board ? [ownBoard(circle.usual.edition, circle.board)] : []),
    ...myBoards.value.map(({ id, draft }) => ownBoard(id, draft)),
  ];
}

export async function settingsOf({ id, own }: Board, rules: Rules): Promise<Result<Settings>> {
  if (!own) return ok({ edition: id, ...rules });
  return mapResult(await transport.uploadBoard("", own), (uploaded) => ({ edition: uploaded.id, ...rules }));
}

export function sayUsual(circle: CircleInfo): string {
  const [board, info] = [
    boardsFor(circle).find(({ id }) => id === circle.usual.edition),
    gameInfo(circle.game),
  ];
  return [board?.title, info && describeRules(info, circle.usual)].filter(Boolean).join(t("table-comma"));
}

export function BoardChoice({
  boards,
  chosen,
  onChoose,
}: {
  boards: Board[];
  chosen?: Board;
  onChoose: (board: Board) => void;
}) {
  return (
    <Labelled label={t("lobby-board")}>
      <fieldset class="circle-chips" name="edition" aria-label={t("lobby-board")}>
        {boards.map((board) => (
          <button
            type="button"
            key={board.id}
            value={board.id}
            aria-pressed={board.id === chosen?.id}
            onClick={() => onChoose(board)}
          >
            <bdi>{board.title}</bdi>
          </button>
        ))}
      </fieldset>
    </Labelled>
  );
}

export function UsualSheet({ circle, onClose }: { circle: CircleInfo; onClose: () => void }) {
  const boards = boardsFor(circle);
  const [board, setBoard] = useState(boards.find(({ id }) => id === circle.usual.edition));
  const [rules, setRules] = useState<Rules>({ options: circle.usual.options, minutes: circle.usual.minutes });
  const info = board && gameInfo(board.game);
  const choose = (next: Board) => {
    // The other game's options would not fit this one.
    if (next.game !== board?.game) setRules({ options: {}, minutes: null });
    setBoard(next);
  };
  const save = async () => {
    const usual = board ? await settingsOf(board, rules) : ok({});
    const done = usual.ok ? await order(circle.id, { type: "set_usual", usual: usual.value }) : usual;
    if (done.ok) onClose();
    return done;
  };
  return (
    <Sheet title={t("circle-usual")} onClose={onClose}>
      <Form action={t("lobby-save")} onSubmit={save}>
        <BoardChoice boards={boards} chosen={board} onChoose={choose} />
        {info && <GameRules info={info} edition={board.id} rules={rules} onChange={setRules} />}
      </Form>
    </Sheet>
  );
}
