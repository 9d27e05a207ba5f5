import type { ComponentChildren } from "preact";
import { localName, t } from "../i18n";
import { IconButton, Logo } from "../ui";
import { GameClock } from "./Clocks";
import { layout } from "./layout";
import { usePlay } from "./play";

export function Brand() {
  const { game, name } = usePlay().scene.edition;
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
  const play = usePlay();
  return (
    <div class="table-tools">
      {layout.value !== "wide" && (
        <IconButton icon="log" label={t("log-title")} data-open="log" onClick={() => play.toggle("log")} />
      )}
      {children}
    </div>
  );
}
