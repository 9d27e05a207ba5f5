import { lazy } from "../app/lazy";
import { t } from "../i18n";
import type { TableSheetProps } from "../room/props";
import { Sheet } from "../ui";

const Fairness = lazy(async () => (await import("./Fairness")).Fairness);

export function FairDiceSheet({ session, table, onClose }: TableSheetProps) {
  return (
    <Sheet title={t("fair-title")} onClose={onClose}>
      <Fairness session={session} table={table} />
    </Sheet>
  );
}
