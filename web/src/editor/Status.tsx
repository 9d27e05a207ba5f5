import { useState } from "preact/hooks";
import { Download } from "../device/Keeping";
import { t } from "../i18n";
import { areBoardsKept } from "../session/my-boards";
import { Button, Icon, LoadFailed, sayError } from "../ui";
import { FindingMark } from "./controls";
import type { Editing } from "./editing";
import type { Path } from "./schema";
import { sayKey, squareFacts } from "./words";

const FIRST_SHOWN = 3;

/** Names the square, set, card or amount that a finding is about. */
function placeOf({ draft, snapshot }: Editing, [table, item, key]: Path): string {
  if (item === undefined) return table === "name" ? t("editor-board-name") : t("editor-whole-board");
  if (table === "squares") {
    const square = draft.squares[Number(item)];
    if (!square) return "";
    const facts = { ...squareFacts(snapshot, Number(item)), part: sayKey(String(key), square.kind) };
    return t(key === undefined ? "editor-numbered" : "editor-place", facts);
  }
  if (table === "amounts") return sayKey(String(item), "amounts");
  if (table === "groups" || table === "set_rents") return snapshot.setName(String(item));
  if (table !== "decks") return sayKey(String(table));
  const deck = snapshot.deckName(String(item));
  return key === undefined ? deck : t("editor-card-in", { deck, number: Number(key) + 1 });
}

/** Says in a few words how the board stands. */
export function Badge({ editing }: { editing: Editing }) {
  const { findings, checked } = editing;
  const faults = findings.filter(({ isWarning }) => !isWarning).length;
  if (!checked.value?.result.ok) return null;
  const state = faults ? "faults" : findings.length ? "warnings" : "sound";
  return (
    <span class="editor-badge" role="status" data-state={state}>
      <Icon name={faults ? "warn" : findings.length ? "info" : "check"} size={16} />
      {t(`editor-${state}`, { count: faults || findings.length })}
    </span>
  );
}

/** Lists every finding. A tap leads to its field. */
export function Status({ editing, onOpen }: { editing: Editing; onOpen: (path: Path) => void }) {
  const [showsAll, setShowsAll] = useState(false);
  const { findings } = editing;
  const result = editing.checked.value?.result;
  return (
    <>
      {!areBoardsKept.value && (
        <p class="problem" role="alert">
          {t("editor-not-kept")}
        </p>
      )}
      {!result && (
        <div class="labelled">
          <small role="status">{t("editor-check-waits")}</small>
          <Download />
        </div>
      )}
      {result && !result.ok && <LoadFailed text={sayError(result)} onRetry={() => editing.check()} />}
      <div class="rows editor-status">
        {findings.slice(0, showsAll ? undefined : FIRST_SHOWN).map((finding, nth) => (
          <button
            key={nth}
            type="button"
            class="row"
            data-finding={finding.code}
            onClick={() => onOpen(finding.path)}
          >
            <FindingMark findings={[finding]} />
            <span class="row-words">
              <strong>{placeOf(editing, finding.path)}</strong>
              <small>{finding.words}</small>
            </span>
          </button>
        ))}
        {!showsAll && findings.length > FIRST_SHOWN && (
          <Button kind="quiet" onClick={() => setShowsAll(true)}>
            {t("editor-show-all", { count: findings.length })}
          </Button>
        )}
      </div>
    </>
  );
}
