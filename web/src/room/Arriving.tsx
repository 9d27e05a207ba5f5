import { Message } from "../app/Page";
import { t } from "../i18n";
import type { Session } from "../session";
import { sayError } from "../ui";

/** What stands in for a table that has not answered yet, or never will. */
export function Arriving({ session }: { session: Session }) {
  const failure = session.failure.value;
  if (failure) return <Message title={t("room-failed")} text={sayError(failure)} />;
  if (session.status.value === "offline") {
    return <Message title={t("room-connecting")} text={t("room-offline")} />;
  }
  return (
    <main class="page-message tiled" aria-busy="true">
      <h1 class="sr-only">{t("room-connecting")}</h1>
    </main>
  );
}
