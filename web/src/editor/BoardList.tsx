import { useRef, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { linkTo, navigate } from "../app/router";
import { Download } from "../device/Keeping";
import { t } from "../i18n";
import { EXTENSIONS, FaultList } from "../lobby/BoardSheet";
import { boardFacts, boardName } from "../lobby/MyBoardsSheet";
import { myBoards, receiveBoard } from "../session/my-boards";
import { boardTools, type Findings } from "../transport";
import { attempt, Button, Row, Sheet, useBusy } from "../ui";
import { useIsShown } from "../ui/useIsShown";
import { NewBoardSheet } from "./NewBoardSheet";
import type { Schema } from "./schema";

/** Says what is wrong with a file, or what was left out of it. */
function FileSheet({ name, findings, onClose }: { name: string; findings: Findings; onClose: () => void }) {
  const { edition, faults, warnings } = findings;
  const footer = edition && (
    <Button
      kind="primary"
      main
      data-do="keep-board"
      onClick={() => navigate(`/boards/${receiveBoard(edition)}`)}
    >
      {t("editor-keep")}
    </Button>
  );
  return (
    <Sheet title={name} onClose={onClose} footer={footer}>
      {!edition && <p class="problem upload-problem">{t("upload-faults", { name, count: faults.length })}</p>}
      <FaultList faults={faults} kind="faults" />
      <FaultList faults={warnings} kind="warnings" />
    </Sheet>
  );
}

export function BoardList({ schema }: { schema: Schema }) {
  const [isMaking, setMaking] = useState(false);
  const [tried, setTried] = useState<{ name: string; findings: Findings } | null>(null);
  const [busy, run] = useBusy();
  const isShown = useIsShown();
  const chooser = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    const read = file && (await attempt(boardTools.read(file)));
    // Without this, choosing the same file again after correcting it would fire no change event.
    input.value = "";
    if (!file || !read?.ok || !isShown()) return;
    const { edition, warnings } = read.value;
    if (edition && warnings.length === 0) navigate(`/boards/${receiveBoard(edition)}`);
    else setTried({ name: file.name, findings: read.value });
  };
  const hero = (
    <div class="editor-welcome">
      <h1>{t("boards-title")}</h1>
      <p>{t("editor-welcome")}</p>
    </div>
  );
  const footer = (
    <Button kind="primary" main icon="plus" data-do="new-board" onClick={() => setMaking(true)}>
      {t("editor-new")}
    </Button>
  );
  return (
    <Page screen="boards" title={t("boards-title")} hero={hero} footer={footer}>
      <div class="rows">
        {myBoards.value.map(({ id, draft }) => (
          <Row
            key={id}
            name="open-board"
            icon="deeds"
            title={boardName(draft)}
            note={boardFacts(draft)}
            href={linkTo(`/boards/${id}`)}
          />
        ))}
      </div>
      <div class="rows" aria-busy={busy}>
        <Row
          name="open-file"
          icon="download"
          title={t("editor-open")}
          note={t("editor-open-note")}
          onClick={() => chooser.current?.click()}
        />
      </div>
      {busy && <p role="status">{t("editor-starting")}</p>}
      {busy && <Download />}
      <small class="muted">{t("editor-where")}</small>
      <input
        ref={chooser}
        type="file"
        accept={EXTENSIONS}
        hidden
        onChange={({ currentTarget }) => run(() => open(currentTarget))}
      />
      {isMaking && <NewBoardSheet schema={schema} onClose={() => setMaking(false)} />}
      {tried && <FileSheet {...tried} onClose={() => setTried(null)} />}
    </Page>
  );
}
