import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useHeadingFocus } from "../focus";
import { Who } from "../Marks";
import { usePlay } from "../play";
import { Helpers } from "./Helpers";

interface Props {
  title: ComponentChildren;
  /** What will follow from the main button. */
  line?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of a decision. The helpers come last, so that Tab leads from the question to its answers. */
export function Ask({ title, line, children }: Props) {
  const play = usePlay();
  const lineId = useId();
  const { scene, me, deciding } = play;
  const { jail, benched } = me === null ? { jail: 0, benched: false } : scene.player(me);
  const question = JSON.stringify([scene.view.decision, me, jail, benched, play.typing.value?.needs]);
  // A bidder is asked again after each bid, and keeps their place meanwhile.
  const asked = deciding || scene.view.pending?.bidders?.includes(me ?? -1);
  const heading = useHeadingFocus(asked && !play.panel.value ? question : null);
  return (
    <div class="ask" data-mine={deciding || undefined}>
      <h2 ref={heading} tabIndex={-1} aria-describedby={line ? lineId : undefined}>
        {play.shared && deciding && me !== null && <Who scene={scene} seat={me} />} {title}
      </h2>
      {line && (
        <p id={lineId} class="ask-line">
          {line}
        </p>
      )}
      <div class="ask-body">{children}</div>
      <Helpers />
    </div>
  );
}

export function Answers({ children }: { children: ComponentChildren }) {
  return <div class="answers">{children}</div>;
}
