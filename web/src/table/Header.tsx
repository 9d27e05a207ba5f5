import type { ComponentChildren } from "preact";
import { localName, t } from "../i18n";
import { IconButton, Logo } from "../ui";
import { GameClock } from "./Clocks";
import { useController } from "./controller";
import { layout } from "./layout";

export function Brand() {
  const { game, name } = useController().snapshot.edition;
  return (
    <div class="table-brand">
      <Logo />
      <p>
        <strong>{t("app-name")}</strong>
        <small>{t(`table-edition-${game}`, { edition: localName(name) })}</small>
      </p>
      <GameClock />
    </div>
  );
}

export function Tools({ children }: { children?: ComponentChildren }) {
  const controller = useController();
  return (
    <div class="table-tools">
      {layout.value !== "wide" && (
        <IconButton
          icon="log"
          label={t("log-title")}
          data-open="log"
          onClick={() => controller.toggle("log")}
        />
      )}
      {children}
    </div>
  );
}
