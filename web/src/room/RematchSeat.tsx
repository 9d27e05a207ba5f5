import { linkTo } from "../app/router";
import { t } from "../i18n";
import type { TableInfo } from "../transport";

/**
 * A code moves a seat at one table only, or the host of a finished table could give away a seat that is
 * in use at its rematch. This sends whoever wants to play on to the rematch, before they use a code here.
 */
export function RematchSeat({ table }: { table: TableInfo | null }) {
  if (!table?.rematch) return null;
  return (
    <>
      <p class="lobby-aside">{t("room-rematch-seat")}</p>
      <a class="button button-primary" data-do="to-rematch" href={linkTo(`/t/${table.rematch}`)}>
        {t("room-rematch-go")}
      </a>
    </>
  );
}
