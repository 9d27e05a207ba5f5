import { t } from "../i18n";
import { JoinCodes } from "../lobby/Invite";
import type { Result, TableInfo } from "../transport";
import { Code, sayError } from "../ui";

/** Shows the two steps that take a seat to another device. `code` is null while it is on its way. */
export function SeatCode({ table, code }: { table: TableInfo; code: Result<string> | null }) {
  return (
    <ol class="room-steps">
      <li>
        {t("room-move-open")}
        <JoinCodes table={table} bare />
      </li>
      <li>
        {t("room-move-type", { button: t("room-claim") })}
        <p class="room-move-code" role="status">
          {code?.ok ? <Code code={code.value} /> : <small>{code ? sayError(code) : t("app-loading")}</small>}
        </p>
      </li>
    </ol>
  );
}
