import { t } from "../../i18n";
import { IconButton, useBusy } from "../../ui";
import { useController } from "../controller";
import { sayMove } from "../log/lines";

/** Shows a banker's undo and redo. Undo is the last tool, so that it stays in place as others come and go. */
export function UndoRedo() {
  const controller = useController();
  const { snapshot, session } = controller;
  const [busy, run] = useBusy();
  const table = session.table.value;
  if (controller.me === null || !table?.settings.banker) return null;
  const { to_undo: last, to_redo: undone } = table;
  const step = (type: "undo" | "redo") => () => {
    controller.tapGuard.screenChanged();
    void run(() => controller.attempt(session.step(type)));
  };
  return (
    <>
      {undone && (
        <IconButton
          icon="redo"
          label={t("banker-redo", { move: sayMove(snapshot, undone) })}
          data-do="redo"
          aria-busy={busy}
          onClick={step("redo")}
        />
      )}
      <IconButton
        icon="undo"
        label={last ? t("banker-undo-move", { move: sayMove(snapshot, last) }) : t("banker-undo")}
        data-do="undo"
        aria-busy={busy}
        disabled={!table.can_undo}
        onClick={step("undo")}
      />
    </>
  );
}
