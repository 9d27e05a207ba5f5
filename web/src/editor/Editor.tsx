import { useEffect, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { linkTo, navigate } from "../app/router";
import { t } from "../i18n";
import { boardName } from "../lobby/MyBoardsSheet";
import { addBoard, deleteBoard } from "../session/my-boards";
import { Board } from "../table/board/Board";
import { Button, Confirm, IconButton, notify, Row, Segmented } from "../ui";
import { Amounts } from "./Amounts";
import { CardSheet } from "./CardSheet";
import type { Editing } from "./editing";
import { groupIds } from "./edits";
import { KeyField } from "./KeyFields";
import { Cards, Sets, Squares } from "./Lists";
import { PasteSheet } from "./PasteSheet";
import { PlaySheet } from "./PlaySheet";
import { SetSheet } from "./SetSheet";
import { ShareSheet } from "./ShareSheet";
import { SquareSheet } from "./SquareSheet";
import { Badge, Status } from "./Status";
import type { Path, Rule } from "./schema";
import { TestSheet } from "./TestSheet";

const TABS = ["squares", "groups", "decks", "amounts"];

type SheetName = "paste" | "test" | "play" | "share" | "delete";

/** Shows the sheet of the square, set or card at this path, for as long as that exists. */
function ItemSheet({
  editing,
  path,
  onOpen,
}: {
  editing: Editing;
  path: Path;
  onOpen: (path: Path) => void;
}) {
  const [table, item, nth] = path;
  const shared = { editing, onClose: () => onOpen([]) };
  const showSquare = (index: number) => onOpen(["squares", index]);
  if (table === "squares" && typeof item === "number" && editing.draft.squares[item])
    return <SquareSheet {...shared} index={item} onShow={showSquare} />;
  if ((table === "groups" || table === "set_rents") && groupIds(editing.draft).includes(String(item)))
    return <SetSheet {...shared} id={String(item)} onSquare={showSquare} />;
  if (table === "decks" && typeof nth === "number" && editing.at(path.slice(0, 3)))
    return (
      <CardSheet
        {...shared}
        deck={String(item)}
        index={nth}
        onShow={(deck, index) => onOpen(["decks", deck, index])}
      />
    );
  return null;
}

export function Editor({ editing }: { editing: Editing }) {
  const { draft, snapshot, schema } = editing;
  const [tab, setTab] = useState("squares");
  const [item, setItem] = useState<Path>([]);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const close = () => setSheet(null);
  const name = boardName(draft);

  useEffect(() => void editing.check(), [draft]);
  useEffect(() => {
    // A text is not rewritten under the fingers of someone who is typing it.
    if (item[0] !== "decks" || item.length < 3) editing.adoptPlaceholders();
  }, [editing.checked.value, item]);

  const showFinding = (path: Path) => {
    const table = path[0] === "set_rents" ? "groups" : String(path[0]);
    if (path.length > 0 && table !== "name") setTab(TABS.includes(table) ? table : "amounts");
    setItem(path);
  };
  const ifSound = (wanted: SheetName) => {
    if (!editing.hasFaults) return setSheet(wanted);
    notify(t("boards-faulty"));
    document.querySelector(".editor-status")?.scrollIntoView({ block: "center" });
  };
  const remove = () => {
    navigate("/boards", { replace: true });
    deleteBoard(editing.id);
  };
  const duplicate = () =>
    navigate(
      `/boards/${addBoard({ ...draft, name: t("editor-copy-name", { name }).replace(/[\u2066-\u2069]/g, "") })}`,
    );

  const hero = (
    <div class="editor-board">
      <Board
        snapshot={snapshot}
        current={item[0] === "squares" ? Number(item[1]) : null}
        onTap={(index) => setItem(["squares", index])}
      >
        <div class="editor-centre">
          <h1 dir="auto">{name}</h1>
          <small>{t("editor-hint")}</small>
          <Badge editing={editing} />
        </div>
      </Board>
    </div>
  );
  const footer = (
    <div class="editor-actions">
      <IconButton
        icon="undo"
        label={t("editor-undo")}
        data-do="undo"
        disabled={editing.past.value.length === 0}
        onClick={() => editing.undo()}
      />
      <IconButton
        icon="redo"
        label={t("editor-redo")}
        data-do="redo"
        disabled={editing.future.value.length === 0}
        onClick={() => editing.redo()}
      />
      <Button main data-do="test" blocked={editing.hasFaults} onClick={() => ifSound("test")}>
        {t("editor-test")}
      </Button>
      <Button kind="primary" main data-do="play" blocked={editing.hasFaults} onClick={() => ifSound("play")}>
        {t("editor-play")}
      </Button>
      <Button main data-do="share" onClick={() => setSheet("share")}>
        {t("editor-share")}
      </Button>
    </div>
  );
  const lists = { editing, onOpen: setItem };
  return (
    <Page screen="editor" title={name} game={draft.game} hero={hero} footer={footer}>
      <KeyField editing={editing} path={["name"]} rule={schema.edition.name as Rule} owner="board" />
      <Segmented
        name="part"
        label={t("editor-parts")}
        value={tab}
        options={TABS.map((value) => ({ value, label: t(`editor-tab-${value}`) }))}
        onChange={setTab}
      />
      {tab !== "amounts" && <Status editing={editing} onOpen={showFinding} />}
      {tab === "squares" && <Squares {...lists} onPaste={() => setSheet("paste")} />}
      {tab === "groups" && <Sets {...lists} />}
      {tab === "decks" && <Cards {...lists} />}
      {tab === "amounts" && <Amounts editing={editing} />}
      {/* Here the list comes last, so that it cannot push away the field that is being typed in. */}
      {tab === "amounts" && <Status editing={editing} onOpen={showFinding} />}
      <div class="rows">
        <Row name="my-boards" icon="deeds" title={t("boards-title")} href={linkTo("/boards")} />
        <Row name="duplicate" icon="copy" title={t("editor-duplicate")} onClick={duplicate} />
        <Row name="delete" icon="x" title={t("editor-delete")} onClick={() => setSheet("delete")} />
      </div>
      <ItemSheet editing={editing} path={item} onOpen={setItem} />
      {sheet === "paste" && <PasteSheet editing={editing} onClose={close} />}
      {sheet === "test" && <TestSheet editing={editing} onClose={close} />}
      {sheet === "play" && <PlaySheet draft={draft} onClose={close} />}
      {sheet === "share" && <ShareSheet editing={editing} onClose={close} />}
      {sheet === "delete" && (
        <Confirm
          title={t("editor-delete")}
          action={t("editor-delete-confirm")}
          onConfirm={remove}
          onClose={close}
        >
          <p>{t("editor-delete-text", { name })}</p>
        </Confirm>
      )}
    </Page>
  );
}
