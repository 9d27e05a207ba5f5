import { navigate } from "../app/router";
import { isStatic } from "../app/site";
import { Download } from "../device/Keeping";
import { isConnected } from "../device/offline";
import { botCount, botLevel, game, lobby, tableOfBots } from "../home/choices";
import { t } from "../i18n";
import { ON_ONE_DEVICE } from "../lobby/Lobby";
import { createTable } from "../session";
import { type Edition, type NewTable, oneDeviceTransport, type Transport, transport } from "../transport";
import { attempt, type IconName, notify, Row, Sheet, sayError, useBusy } from "../ui";
import { useIsShown } from "../ui/useIsShown";

/** Offers the first page's ways to play, on this board. */
export function PlaySheet({ draft, onClose }: { draft: Edition; onClose: () => void }) {
  const [busy, run] = useBusy();
  const isShown = useIsShown();
  const open = (where: Transport, table: () => NewTable, suffix = "") =>
    run(async () => {
      const sent = await where.uploadBoard("", draft);
      if (!isShown()) return;
      if (!sent.ok) return notify(sent.code === "bad_edition" ? t("boards-faulty") : sayError(sent));
      // The remembered rules are those of the chosen game.
      game.value = draft.game;
      const made = await attempt(createTable(where, { ...table(), edition: sent.value.id }));
      if (made.ok && isShown()) navigate(`/t/${made.value}${suffix}`);
    });
  const way = (name: string, icon: IconName, onClick: () => void) => (
    <Row
      name={name}
      icon={icon}
      title={t(`home-way-${name}`)}
      note={t(`home-way-${name}-note`)}
      onClick={onClick}
    />
  );
  return (
    <Sheet title={t("editor-play")} onClose={onClose}>
      <div class="rows" aria-busy={busy}>
        <Row
          name="play-bots"
          icon="bot"
          title={t("home-bots")}
          note={t("home-bots-summary", { count: botCount.value, level: t(`level-${botLevel.value}`) })}
          onClick={() => open(oneDeviceTransport, tableOfBots)}
        />
        {!isStatic && isConnected.value && way("friends", "people", () => open(transport, lobby))}
        {way("pass", "phone", () => open(oneDeviceTransport, lobby, ON_ONE_DEVICE))}
        {way("banker", "bank", () => open(oneDeviceTransport, () => lobby({ banker: true }), ON_ONE_DEVICE))}
      </div>
      {busy && <Download />}
    </Sheet>
  );
}
