import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { GameName } from "../transport";
import { Arch, IconButton, Logo, Sheet } from "../ui";
import { useTitle } from "./document";
import { LanguageButton, Preferences } from "./Preferences";
import { linkTo } from "./router";

/** Shows the logo, then any `children`, then the language and menu buttons. */
function PageBar({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="page-bar">
      <a class="page-brand" href={linkTo("/")}>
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
  /** Styles and tests find the screen by this name. */
  screen: string;
  title?: string;
  game?: GameName;
  tools?: ComponentChildren;
  /** This goes on the tiled background, above the rest on a phone and beside it on a wide screen. */
  hero: ComponentChildren;
  /** This holds the main action, and stays at the bottom of the screen. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ screen, title, game, tools, hero, footer, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useEffect(() => {
    // The focused element went away with the last page, so a screen reader would not announce this one.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main ref={main} class="page" data-screen={screen} tabIndex={-1}>
      <div class="page-hero tiled" data-game={game}>
        <PageBar>{tools}</PageBar>
        <div class="page-hero-content">{hero}</div>
      </div>
      <div class="page-side">
        <div class="page-body">{children}</div>
        {footer && <div class="page-footer">{footer}</div>}
      </div>
    </main>
  );
}

/** Fills the page with one message, such as what went wrong. */
export function MessagePage({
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
      <Arch heading={<h1>{title}</h1>}>
        <p role="status">{text}</p>
        {children}
        <a class="button button-secondary" href={linkTo("/")}>
          {t("app-home")}
        </a>
      </Arch>
    </main>
  );
}
