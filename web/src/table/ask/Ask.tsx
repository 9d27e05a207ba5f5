import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useController } from "../controller";
import { PlayerName } from "../Symbols";
import { useHeadingFocus } from "../useHeadingFocus";
import { AskTools } from "./AskTools";

interface Props {
  title: ComponentChildren;
  /** This line says what the main button will do. */
  line?: ComponentChildren;
  /** A shared device names this player, if it is not the one that the screen is for. */
  about?: number;
  children?: ComponentChildren;
}

/** Frames a decision. The small tools come last, so that Tab leads from the question to its answers. */
export function Ask({ title, line, about, children }: Props) {
  const controller = useController();
  const lineId = useId();
  const { snapshot, me, deciding } = controller;
  const { jail, benched } = me === null ? { jail: 0, benched: false } : snapshot.player(me);
  const question = JSON.stringify([
    snapshot.view.decision,
    me,
    jail,
    benched,
    controller.typing.value?.needs,
  ]);
  // A bidder is asked again after each bid, so the focus stays put for the whole auction.
  const asked = deciding || snapshot.view.pending?.bidders?.includes(me ?? -1);
  const heading = useHeadingFocus(asked && !controller.panel.value ? question : null);
  return (
    <div class="ask" data-mine={deciding || undefined}>
      <h2 ref={heading} tabIndex={-1} aria-describedby={line ? lineId : undefined}>
        {controller.shared && deciding && me !== null && (
          <PlayerName snapshot={snapshot} seat={about ?? me} />
        )}{" "}
        {title}
      </h2>
      {line && (
        <p id={lineId} class="ask-line">
          {line}
        </p>
      )}
      <div class="ask-body">{children}</div>
      <AskTools />
    </div>
  );
}

export function Answers({ children }: { children: ComponentChildren }) {
  return <div class="answers">{children}</div>;
}
