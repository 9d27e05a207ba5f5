import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { IconButton } from "../../ui";
import { DecisionClock, GameClock } from "../Clocks";
import { useHeadingFocus } from "../focus";
import { layout } from "../layout";
import { Who } from "../Marks";
import { usePlay } from "../play";

interface Props {
  title: ComponentChildren;
  /** What will follow from the main button. */
  line?: ComponentChildren;
  children?: ComponentChildren;
}

function Helpers() {
  const play = usePlay();
  const { session, me } = play;
  const table = session.table.value;
  const hint = async () => {
    if (me === null) return;
    const answer = await play.attempt(session.hint(me));
    if (answer.ok) play.hint.value = answer.value;
  };
  const undo = () => {
    play.taps.spend();
    void play.attempt(session.undo());
  };
  return (
    <div class="ask-helpers">
      {play.scene.view.pending && <DecisionClock otherwise={layout.value === "short" && <GameClock />} />}
      {table?.settings.banker && me !== null && (
        <IconButton
          icon="undo"
          label={t("banker-undo")}
          data-do="undo"
          disabled={!table.can_undo}
          onClick={undo}
        />
      )}
      {table?.settings.hints && play.deciding && (
        <IconButton icon="bulb" label={t("hint-ask")} data-do="hint" onClick={hint} />
      )}
    </div>
  );
}

/** The frame of a decision. The helpers come last, so that Tab leads from the question to its answers. */
export function Ask({ title, line, children }: Props) {
  const play = usePlay();
  const { scene, me, deciding } = play;
  const { jail, benched } = me === null ? { jail: 0, benched: false } : scene.player(me);
  const question = JSON.stringify([scene.view.decision, me, jail, benched, play.typing.value]);
  const heading = useHeadingFocus(deciding && !play.panel.value ? question : null);
  return (
    <div class="ask" data-mine={deciding || undefined}>
      <div class="ask-head">
        <h2 ref={heading} tabIndex={-1}>
          {play.shared && deciding && me !== null && <Who scene={scene} seat={me} />} {title}
        </h2>
        {line && <p>{line}</p>}
      </div>
      <div class="ask-body">{children}</div>
      <Helpers />
    </div>
  );
}

export function Answers({ children }: { children: ComponentChildren }) {
  return <div class="answers">{children}</div>;
}
