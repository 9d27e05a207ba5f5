import { MessagePage } from "../app/Page";
import { t } from "../i18n";
import type { Session } from "../session";
import { sayError } from "../ui";

/** Fills the page until a table answers, and says why if it never will. */
export function Connecting({ session }: { session: Session }) {
  const failure = session.failure.value;
  if (failure) return <MessagePage title={t("room-failed")} text={sayError(failure)} />;
  if (session.status.value === "offline") {
    return <MessagePage title={t("room-connecting")} text={t("room-offline")} />;
  }
  return (
    <main class="page-message tiled" aria-busy="true">
      <h1 class="sr-only">{t("room-connecting")}</h1>
    </main>
  );
}
