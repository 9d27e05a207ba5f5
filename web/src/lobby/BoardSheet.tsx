import { useRef, useState } from "preact/hooks";
import { boardTitle } from "../app/catalog";
import { t } from "../i18n";
import { type Edition, type Refusal, type Result, type Uploaded, uploadEdition } from "../live";
import type { InSheet } from "../room/props";
import { Board } from "../table";
import { attempt, Button, Icon, Sheet, sayError, useBusy } from "../ui";

const KINDS = ".toml,.csv,.tsv,.txt,.xlsx";
const FORMS = ["xlsx", "csv", "toml"];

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
        <Board edition={edition} />
      </div>
    </>
  );
}

function Faults({ name, refusal }: { name: string; refusal: Refusal }) {
  const faults = refusal.details?.faults ?? [];
  return (
    <div class="stack" role="alert">
      <p class="problem upload-problem">
        {faults.length ? t("upload-faults", { name, count: faults.length }) : sayError(refusal)}
      </p>
      <ul class="rows upload-faults" lang="en" dir="ltr">
        {faults.map(({ place, key, message }, nth) => (
          <li key={nth}>
            {place && <strong>{place}</strong>} {key && <code>{key}</code>} <p>{message}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The table's board as a file to edit, for people with no command line. */
function StartFrom({ edition }: { edition: string }) {
  return (
    <>
      <small class="muted">{t("upload-how")}</small>
      <div class="upload-forms">
        {FORMS.map((form) => (
          <a
            key={form}
            class="button button-quiet"
            data-do={`download-${form}`}
            href={`/api/editions/${encodeURIComponent(edition)}?as=${form}`}
            download={`${edition}.${form}`}
          >
            <Icon name="download" size={20} />
            {form}
          </a>
        ))}
      </div>
    </>
  );
}

/** The table's board; and for the host, a file of their own, checked and shown before it is taken. */
export function BoardSheet({ session, table, onClose }: InSheet) {
  const [tried, setTried] = useState<{ name: string; result: Result<Uploaded> } | null>(null);
  const [busy, run] = useBusy();
  const chooser = useRef<HTMLInputElement>(null);
  const candidate = tried?.result.ok ? tried.result.value : null;
  const shown = tried ? candidate?.edition : session.edition.value;

  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) setTried({ name: file.name, result: await uploadEdition(file) });
    // So that choosing the same file again, once it is mended, counts as a change.
    input.value = "";
  };
  const take = async (edition: string) => {
    if ((await attempt(session.configure({ edition }))).ok) onClose();
  };
  const footer = session.isHost.value && (
    <>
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
        accept={KINDS}
        hidden
        onChange={({ currentTarget }) => run(() => upload(currentTarget))}
      />
    </>
  );
  return (
    <Sheet title={t("lobby-board")} onClose={onClose} footer={footer}>
      {shown && <Preview edition={shown} />}
      {tried && !tried.result.ok && <Faults name={tried.name} refusal={tried.result} />}
      {session.isHost.value && !candidate && <StartFrom edition={table.settings.edition} />}
    </Sheet>
  );
}
