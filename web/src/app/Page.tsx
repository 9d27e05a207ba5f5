import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { GameName } from "../transport";
import { Arch, IconButton, Logo, Sheet } from "../ui";
import { useTitle } from "./document";
import { LanguageButton, Preferences } from "./Preferences";

/** The logo, the language and the menu, with any `children` before the last two. */
export function PageBar({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="page-bar">
      <a class="page-brand" href="/">
        <Logo />
        {t("app-name")}
      </a>
      {children}
      <LanguageButton />
      <IconButton icon="menu" label={t("menu-title")} data-do="menu" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("menu-title")} onClose={() => setOpen(false)}>
          <Preferences />
        </Sheet>
      )}
    </div>
  );
}

interface Props {
  /** Which screen this is, for its styles and for tests. */
  screen: string;
  title?: string;
  game?: GameName;
  tools?: ComponentChildren;
  /** What stands on the tilework: above the rest on a phone, beside it on a wide screen. */
  stage: ComponentChildren;
  /** The main action, which stays under the thumb. */
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ screen, title, game, tools, stage, dock, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useEffect(() => {
    // Whatever had the focus left with the last page, so a screen reader would say nothing of this one.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main ref={main} class="page" data-screen={screen} tabIndex={-1}>
      <div class="page-stage tiled" data-game={game}>
        <PageBar>{tools}</PageBar>
        <div class="page-scene">{stage}</div>
      </div>
      <div class="page-side">
        <div class="page-body">{children}</div>
        {dock && <div class="page-dock">{dock}</div>}
      </div>
    </main>
  );
}

/** A whole page that only says one thing: that it is waiting, or what went wrong. */
export function Message({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  useTitle(title);
  return (
    <main class="page-message tiled" data-screen="message">
      <PageBar />
      <Arch crown={<h1>{title}</h1>}>
        <p role="status">{text}</p>
        {children}
        <a class="button button-secondary" href="/">
          {t("app-home")}
        </a>
      </Arch>
    </main>
  );
}
