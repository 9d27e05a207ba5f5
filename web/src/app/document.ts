import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { direction, language, t } from "../i18n";
import { media, theme } from "../ui";

/** Keeps the page's language, direction and theme in step with the settings. */
export function followSettings(): void {
  const root = document.documentElement;
  const systemDark = media("(prefers-color-scheme: dark)");
  effect(() => {
    root.lang = language.value;
    root.dir = direction.value;
    root.dataset.theme = theme.value === "auto" ? (systemDark.value ? "dark" : "light") : theme.value;
  });
}

export function useTitle(title?: string): void {
  const whole = title ? `${title} | ${t("app-name")}` : t("app-name");
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}
