import { t } from "../i18n";
import { Button } from "./Button";

/** Says why something could not be loaded, and offers to try again. */
export function LoadFailed({ text, onRetry }: { text: string; onRetry: () => void }) {
  return (
    <div class="stack">
      <p class="problem" role="alert">
        {text}
      </p>
      <Button data-do="retry" onClick={onRetry}>
        {t("app-retry")}
      </Button>
    </div>
  );
}
