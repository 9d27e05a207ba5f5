import { useEffect } from "preact/hooks";
import { linkTo } from "../app/router";
import { Download } from "../device/Keeping";
import { language, t } from "../i18n";
import { LinkBox } from "../lobby/Invite";
import { boardName } from "../lobby/MyBoardsSheet";
import { boardTools, type EditionFormat, ok } from "../transport";
import { attempt, Button, download, Labelled, Row, Sheet, useBusy, useLoaded } from "../ui";
import { useIsShown } from "../ui/useIsShown";
import { packBoard } from "./board-link";
import type { Editing } from "./editing";
import { forgetPrinted, printSet } from "./print";

const FORMATS: EditionFormat[] = ["xlsx", "csv", "toml"];

/** This stands in a board's address in place of its id, when the board itself follows the `#`. */
export const SHARED = "shared";

export function ShareSheet({ editing, onClose }: { editing: Editing; onClose: () => void }) {
  const { draft } = editing;
  const name = boardName(draft);
  const [packed] = useLoaded(async () => ok(globalThis.CompressionStream ? await packBoard(draft) : ""));
  const [busy, run] = useBusy();
  const isShown = useIsShown();
  useEffect(() => forgetPrinted, []);
  const print = async () => {
    const page = await attempt(boardTools.printed(draft, language.value));
    if (page.ok && isShown()) await printSet(page.value);
  };
  return (
    <Sheet title={t("editor-share-title")} class="editor-sheet editor-sharing" onClose={onClose}>
      {packed?.ok && packed.value && (
        <Labelled label={t("editor-link")} note={t("editor-link-note")}>
          <LinkBox
            link={new URL(linkTo(`/boards/${SHARED}#${packed.value}`), location.href).href}
            message={t("editor-link-message", { name })}
          />
        </Labelled>
      )}
      {editing.hasFaults ? (
        <p class="problem">{t("editor-share-faulty")}</p>
      ) : (
        <>
          <Labelled label={t("editor-file")} note={t("editor-file-note")}>
            <div class="editor-series">
              {FORMATS.map((format) => (
                <Button
                  key={format}
                  icon="download"
                  data-do={`download-${format}`}
                  onClick={() => run(() => download(boardTools.fileUrl(draft, format), `${name}.${format}`))}
                >
                  {format}
                </Button>
              ))}
            </div>
          </Labelled>
          <div class="rows">
            <Row
              name="print"
              icon="deeds"
              title={t("editor-print")}
              note={t("editor-print-note")}
              onClick={() => run(print)}
            />
          </div>
        </>
      )}
      {busy && <p role="status">{t("editor-starting")}</p>}
      {busy && <Download />}
    </Sheet>
  );
}
