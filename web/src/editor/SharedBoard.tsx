import { useState } from "preact/hooks";
import { MessagePage, Page } from "../app/Page";
import { navigate } from "../app/router";
import { t } from "../i18n";
import { boardFacts, boardName } from "../lobby/MyBoardsSheet";
import { receiveBoard } from "../session/my-boards";
import { BoardPreview } from "../table/BoardPreview";
import { Button, sayError, useLoaded } from "../ui";
import { unpackBoard } from "./board-link";
import { PlaySheet } from "./PlaySheet";

/** Shows the board in a link. Nothing is stored until its reader chooses to keep it. */
export function SharedBoard({ packed }: { packed: string }) {
  const [board] = useLoaded(() => unpackBoard(packed));
  const [isPlaying, setPlaying] = useState(false);
  if (!board) return null;
  if (!board.ok) return <MessagePage title={t("boards-title")} text={sayError(board)} />;
  const draft = board.value;
  const hero = (
    <div class="editor-board">
      <BoardPreview edition={draft} />
    </div>
  );
  const footer = (
    <div class="editor-actions">
      <Button
        kind="primary"
        main
        data-do="keep-board"
        onClick={() => navigate(`/boards/${receiveBoard(draft)}`, { replace: true })}
      >
        {t("editor-keep")}
      </Button>
      <Button main icon="dice" data-do="play" onClick={() => setPlaying(true)}>
        {t("editor-play")}
      </Button>
    </div>
  );
  return (
    <Page screen="shared-board" title={boardName(draft)} game={draft.game} hero={hero} footer={footer}>
      <div class="editor-welcome">
        <h1 dir="auto">{boardName(draft)}</h1>
        <small class="muted">{boardFacts(draft)}</small>
        <p>{t("editor-shared")}</p>
      </div>
      {isPlaying && <PlaySheet draft={draft} onClose={() => setPlaying(false)} />}
    </Page>
  );
}
