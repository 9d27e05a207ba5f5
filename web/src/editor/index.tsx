import "./editor.css";
import { useEffect } from "preact/hooks";
import { MessagePage } from "../app/Page";
import { linkTo } from "../app/router";
import { loadWords, t } from "../i18n";
import { loadFaultWords } from "../i18n/faults";
import { myBoards } from "../session/my-boards";
import { boardTools } from "../transport";
import { BoardList } from "./BoardList";
import { Editor } from "./Editor";
import { Editing } from "./editing";
import { SharedBoard } from "./SharedBoard";
import { SHARED } from "./ShareSheet";
import type { Schema } from "./schema";

const WORDS = import.meta.glob<string>("./*/editor/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

/** A board keeps its steps to undo while its author goes off to play on it. */
const opened = new Map<string, Editing>();

function BoardPage({ id, schema }: { id: string; schema: Schema }) {
  const draft = myBoards.value.find((board) => board.id === id)?.draft;
  if (!draft) {
    return (
      <MessagePage title={t("boards-title")} text={t("editor-missing")}>
        <a class="button button-primary" href={linkTo("/boards")}>
          {t("boards-title")}
        </a>
      </MessagePage>
    );
  }
  const editing = opened.get(id) ?? new Editing(id, schema, draft);
  opened.set(id, editing);
  return <Editor key={id} editing={editing} />;
}

let lastTapped: EventTarget | null = null;

/** The second tap of a double tap must not press what the first one brought under the finger. */
function dropStrayTap(event: MouseEvent): void {
  const button = (event.target as Element).closest("button, a");
  if (event.detail < 2 || !button || button === lastTapped) {
    lastTapped = button;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Gives the pages under `/boards`, once their words and the schema have arrived. */
export async function withWords() {
  const [data] = await Promise.all([boardTools.data(), loadWords(WORDS), loadFaultWords()]);
  if (!data.ok) throw new Error(data.message);
  const schema = data.value as Schema;
  return function Boards({ id, packed }: { id?: string; packed: string }) {
    useEffect(() => {
      document.addEventListener("click", dropStrayTap, true);
      return () => document.removeEventListener("click", dropStrayTap, true);
    }, []);
    if (id === SHARED) return <SharedBoard key={packed} packed={packed} />;
    return id ? <BoardPage id={id} schema={schema} /> : <BoardList schema={schema} />;
  };
}
