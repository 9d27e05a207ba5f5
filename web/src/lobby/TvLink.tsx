import { linkTo } from "../app/router";
import { t } from "../i18n";
import type { TableInfo } from "../transport";
import { Icon, Sheet } from "../ui";
import { LinkBox } from "./Invite";
import { linkOf } from "./links";

export function TvLink({ table, onClose }: { table: TableInfo; onClose: () => void }) {
  return (
    <Sheet title={t("lobby-tv")} onClose={onClose}>
      <p>{t("lobby-tv-how")}</p>
      <LinkBox link={`${linkOf(table)}/tv`} />
      <a
        class="button button-secondary"
        href={linkTo(`/t/${table.id}/tv`)}
        target="_blank"
        rel="noopener"
        data-do="open-tv"
      >
        <Icon name="tv" size={20} />
        {t("lobby-tv-here")}
      </a>
    </Sheet>
  );
}
