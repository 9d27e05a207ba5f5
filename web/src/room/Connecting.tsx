import { MessagePage } from "../app/Page";
import { Download } from "../device/Keeping";
import { t } from "../i18n";
import type { Session } from "../session";
import { isOnDevice } from "../transport";
import { Button, sayError } from "../ui";

const LASTING = ["not_on_device", "device_damaged", "engine_unsupported"];

/** Fills the page until a table answers, and says why if it never will. */
export function Connecting({ session }: { session: Session }) {
  const failure = session.failure.value;
  const onDevice = isOnDevice(session.id);
  if (failure) {
    const elsewhere = failure.code === "open_elsewhere";
    return (
      <MessagePage title={t(onDevice ? "device-stopped" : "room-failed")} text={sayError(failure)}>
        {onDevice && !LASTING.includes(failure.code) && (
          <Button kind="primary" data-do="retry" onClick={() => session.reconnect()}>
            {t(elsewhere ? "device-play-here" : "app-retry")}
          </Button>
        )}
      </MessagePage>
    );
  }
  if (onDevice) {
    return (
      <MessagePage title={t("app-loading")} text={t("device-starting")}>
        <Download />
      </MessagePage>
    );
  }
  if (session.status.value === "offline") {
    return <MessagePage title={t("room-connecting")} text={t("room-offline")} />;
  }
  return (
    <main class="page-message tiled" aria-busy="true">
      <h1 class="sr-only">{t("room-connecting")}</h1>
    </main>
  );
}
