import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui";

/** Makes a component whose code is loaded when it is first shown, `quietly` if it is a small part of a page. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { quietly = false } = {},
) {
  const loaded = signal<{ Component: FunctionComponent<Props> } | "failed" | null>(null);
  return function Lazy(props: Props) {
    useEffect(() => {
      load()
        .then(
          (Component) => ({ Component }),
          () => "failed" as const,
        )
        .then((outcome) => {
          loaded.value = outcome;
        });
    }, []);
    const state = loaded.value;
    if (state === null && quietly) return null;
    if (state === null)
      return (
        <p class="page-waiting" role="status">
          {t("app-loading")}
        </p>
      );
    if (state !== "failed") return <state.Component {...props} />;
    // Browsers remember a failed import, so only a reload tries it again.
    return (
      <div class="page-waiting" role="alert">
        {t("error-offline")}
        <Button onClick={() => location.reload()}>{t("app-retry")}</Button>
      </div>
    );
  };
}
