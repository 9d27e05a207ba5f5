import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button, Icon, IconButton } from "../../ui";
import { DecisionClock } from "../Clocks";
import { useController } from "../controller";
import { Notes } from "../notes/Notes";
import { useHeadingFocus } from "../useHeadingFocus";
import "./panels.css";

interface Props {
  title: ComponentChildren;
  /** This stays in view under the scrolling body. */
  footer?: ComponentChildren;
  /** This small button goes beside the title. */
  tool?: ComponentChildren;
  children: ComponentChildren;
}

/** Takes the place of the board, and says so when a decision is waiting. */
export function Panel({ title, footer, tool, children }: Props) {
  const controller = useController();
  const heading = useHeadingFocus("opened");
  const waited = controller.snapshot.view.waiting.some((seat) => controller.isLocal(seat));
  return (
    <div class="panel">
      <div class="panel-head">
        <IconButton icon="back" label={t("ui-back")} data-do="back" onClick={() => controller.close()} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {tool}
        {waited && (
          <Button kind="quiet" class="panel-waiting" onClick={() => controller.close()}>
            <DecisionClock />
            {t("table-waiting")}
            <Icon name="next" size={16} />
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="panel-body" tabIndex={0}>
        {children}
      </div>
      <div class="action-area">
        {footer && <div class="panel-foot">{footer}</div>}
        <Notes />
      </div>
    </div>
  );
}
