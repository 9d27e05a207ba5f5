import { useState } from "preact/hooks";
import { installPrompt } from "../app/install";
import { t } from "../i18n";
import { media, Row } from "../ui";
import { wantsToKeep } from "./offline";

const installed = media("(display-mode: standalone)");

/** Adds the game to the home screen, where it must open with no connection too. */
export function Install() {
  const [explained, setExplained] = useState(false);
  const install = () => {
    wantsToKeep.value = true;
    const offer = installPrompt.value;
    installPrompt.value = null;
    if (offer) offer.prompt();
    else setExplained(!explained);
  };
  if (installed.value) return null;
  return (
    <div class="rows" aria-live="polite">
      <Row
        name="install"
        icon="phone"
        title={t("menu-install")}
        note={explained ? t("menu-install-how") : undefined}
        onClick={install}
      />
    </div>
  );
}
