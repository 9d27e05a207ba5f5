import { useRef, useState } from "preact/hooks";
import { boardTitle } from "../app/catalog";
import { has, t } from "../i18n";
import { loadFaultWords, sayFault, sayPlace } from "../i18n/faults";
import type { TableSheetProps } from "../room/props";
import { BoardPreview } from "../table";
import {
  type Edition,
  type EditionFormat,
  type Fault,
  type Refusal,
  type Result,
  type TableInfo,
  transport,
  type Uploaded,
} from "../transport";
import { attempt, Button, download, Sheet, sayError, useBusy } from "../ui";

export const EXTENSIONS = ".toml,.csv,.tsv,.txt,.xlsx,.ods,.json";
const FORMATS: EditionFormat[] = ["xlsx", "csv", "toml"];

function Preview({ edition }: { edition: Edition }) {
  const facts = {
    squares: edition.squares.length,
    deeds: edition.squares.filter(({ price }) => price !== undefined).length,
    cards: Object.values(edition.decks).flat().length,
  };
  return (
    <>
      <p role="status">
        <strong>{boardTitle(edition.game, edition.name)}</strong>
        <br />
        <small class="muted">{t("upload-facts", facts)}</small>
      </p>
      <div class="upload-board">
        <BoardPreview edition={edition} />
      </div>
    </>
  );
}

export function FaultList({ faults, kind }: { faults: Fault[]; kind: "faults" | "warnings" }) {
  return (
    <ul class={`rows upload-findings upload-${kind}`}>
      {faults.map((fault, nth) => (
        <li key={nth}>
          <strong>{sayPlace(fault)}</strong> {fault.key && <code dir="ltr">{fault.key}</code>}
          <p>{sayFault(fault)}</p>
        </li>
      ))}
    </ul>
  );
}

function Warnings({ warnings }: { warnings: Fault[] }) {
  return warnings.length ? (
    <div class="stack">
      {has("check-warnings") && <p role="status">{t("check-warnings", { count: warnings.length })}</p>}
      <FaultList faults={warnings} kind="warnings" />
    </div>
  ) : null;
}

function Faults({ name, refusal }: { name: string; refusal: Refusal }) {
  const { faults = [], warnings = [] } = refusal.details ?? {};
  return (
    <div class="stack" role="alert">
      <p class="problem upload-problem">
        {faults.length ? t("upload-faults", { name, count: faults.length }) : sayError(refusal)}
      </p>
      <FaultList faults={faults} kind="faults" />
      {warnings.length > 0 && <FaultList faults={warnings} kind="warnings" />}
    </div>
  );
}

/** Offers the table's board as a file to edit, for people with no command line. */
function StartFrom({ table }: { table: TableInfo }) {
  const { edition } = table.settings;
  return (
    <div class="upload-forms">
      {FORMATS.map((format) => (
        <Button
          key={format}
          kind="quiet"
          icon="download"
          data-do={`download-${format}`}
          onClick={() => download(transport.editionUrl(table.id, edition, format), `${edition}.${format}`)}
        >
          {format}
        </Button>
      ))}
    </div>
  );
}

/** Shows the table's board. The host can upload another, which is checked and shown before it is used. */
export function BoardSheet({ session, table, onClose }: TableSheetProps) {
  const [tried, setTried] = useState<{ name: string; result: Result<Uploaded> } | null>(null);
  const [busy, run] = useBusy();
  const chooser = useRef<HTMLInputElement>(null);
  const candidate = tried?.result.ok ? tried.result.value : null;
  const shown = tried ? candidate?.edition : session.edition.value;

  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) {
      // Should the words fail to arrive, the faults are still listed.
      const [result] = await Promise.all([
        transport.uploadEdition(table.id, file),
        loadFaultWords().catch(() => {}),
      ]);
      setTried({ name: file.name, result });
    }
    // Without this, choosing the same file again after correcting it would fire no change event.
    input.value = "";
  };
  const take = async (edition: string) => {
    if ((await attempt(session.configure({ edition }))).ok) onClose();
  };
  const footer = session.isHost.value && (
    <>
      {!candidate && <StartFrom table={table} />}
      {candidate && (
        <Button kind="primary" main data-do="use-board" onClick={() => run(() => take(candidate.id))}>
          {t("upload-use")}
        </Button>
      )}
      <Button main aria-busy={busy} data-do="upload" onClick={() => chooser.current?.click()}>
        {t(tried ? "upload-another" : "upload-choose")}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept={EXTENSIONS}
        hidden
        onChange={({ currentTarget }) => run(() => upload(currentTarget))}
      />
    </>
  );
  return (
    <Sheet title={t("lobby-board")} class="board-sheet" onClose={onClose} footer={footer}>
      {candidate && <Warnings warnings={candidate.warnings} />}
      {shown && <Preview edition={shown} />}
      {tried && !tried.result.ok && <Faults name={tried.name} refusal={tried.result} />}
      {session.isHost.value && !candidate && <small class="muted">{t("upload-how")}</small>}
    </Sheet>
  );
}
