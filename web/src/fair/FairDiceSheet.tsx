import { lazy } from "../app/lazy";
import { t } from "../i18n";
import type { InSheet } from "../room/props";
import { Sheet } from "../ui";

const Fairness = lazy(async () => (await import("./Fairness")).Fairness);

export function FairDice({ session, table, onClose }: InSheet) {
  return (
    <Sheet title={t("fair-title")} onClose={onClose}>
      <Fairness session={session} table={table} />
    </Sheet>
  );
}
