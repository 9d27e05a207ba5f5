import { linkTo, navigate } from "../app/router";
import { formatList, localName, t } from "../i18n";
import type { TableSheetProps } from "../room/props";
import { myBoards, receiveBoard } from "../session/my-boards";
import { type Edition, transport } from "../transport";
import { attempt, notify, Row, Sheet, sayError, useBusy } from "../ui";

const NAMES_SHOWN = 3;

export const boardName = (board: Edition) => localName(board.name) || t("boards-unnamed");

export const boardFacts = ({ game, squares }: Edition) =>
  t("boards-facts", { game: t(`game-${game}`), count: squares.length });

/** Names the latest of the player's boards, or invites them to make one. */
export function boardsNote(): string {
  const names = myBoards.value.slice(0, NAMES_SHOWN).map(({ draft }) => boardName(draft));
  return names.length ? formatList(names) : t("boards-invite");
}

/** The host can put one of their own boards on the table, and anyone can keep a copy of the table's. */
export function MyBoardsSheet({ session, table, onClose }: TableSheetProps) {
  const [busy, run] = useBusy();
  const shown = session.edition.value;
  const use = async (draft: Edition) => {
    const sent = await transport.uploadBoard(table.id, draft);
    if (!sent.ok) notify(sent.code === "bad_edition" ? t("boards-faulty") : sayError(sent));
    else if ((await attempt(session.configure({ edition: sent.value.id }))).ok) onClose();
  };
  return (
    <Sheet title={t("boards-title")} onClose={onClose}>
      {session.isHost.value && (
        <div class="rows" aria-busy={busy}>
          {myBoards.value.map(({ id, draft }) => (
            <Row
              key={id}
              name="use-my-board"
              icon="play"
              title={boardName(draft)}
              note={boardFacts(draft)}
              onClick={() => run(() => use(draft))}
            />
          ))}
        </div>
      )}
      <div class="rows">
        {shown && (
          <Row
            name="copy-board"
            icon="copy"
            title={t("boards-copy-table")}
            onClick={() => navigate(`/boards/${receiveBoard(shown)}`)}
          />
        )}
        <Row name="edit-boards" icon="plus" title={t("boards-make")} href={linkTo("/boards")} />
      </div>
    </Sheet>
  );
}
