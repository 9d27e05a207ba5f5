import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button, Icon, IconButton } from "../../ui";
import { DecisionClock } from "../Clocks";
import { useHeadingFocus } from "../focus";
import { Notes } from "../notes/Notes";
import { usePlay } from "../play";
import "./panels.css";

interface Props {
  title: ComponentChildren;
  /** Stays in view under the scrolling body. */
  footer?: ComponentChildren;
  /** A small button beside the title. */
  tool?: ComponentChildren;
  children: ComponentChildren;
}

/** Stands in place of the board, and never hides that a decision is waiting. */
export function Panel({ title, footer, tool, children }: Props) {
  const play = usePlay();
  const heading = useHeadingFocus("opened");
  const waited = play.scene.view.waiting.some((seat) => play.isLocal(seat));
  return (
    <div class="panel">
      <div class="panel-head">
        <IconButton icon="back" label={t("ui-back")} data-do="back" onClick={() => play.close()} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {tool}
        {waited && (
          <Button kind="quiet" class="panel-waiting" onClick={() => play.close()}>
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
      <div class="dock">
        {footer && <div class="panel-foot">{footer}</div>}
        <Notes />
      </div>
    </div>
  );
}
