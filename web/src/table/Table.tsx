import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Session } from "../session";
import { Decision } from "./ask/Decision";
import { Bar } from "./Bar";
import { Confirmation } from "./Confirmation";
import { Brand, Tools } from "./Header";
import { headless, layout } from "./layout";
import { Announcer } from "./log/Announcer";
import { LogCard } from "./log/Log";
import { useNudge } from "./motion/nudge";
import { wakeAudio } from "./motion/sound";
import { MyDeeds } from "./panels/Holdings";
import { Panels } from "./panels/Panels";
import { PlayContext, useFollow, usePlay } from "./play";
import { Players } from "./players/Players";
import { Spare } from "./Spare";
import { Match } from "./stage/Match";
import { Stage } from "./stage/Stage";
import { useStoryAtEnd } from "./story/Story";
import "./table.css";

interface Slots {
  /** Buttons of the room around the game, such as its menu. */
  header?: ComponentChildren;
  /** What the room has to say: offline, paused, a vote. */
  notice?: ComponentChildren;
  /** Buttons for the end screen. */
  extras?: ComponentChildren;
}

/** Panels that take the decision's place too, most of them for a main button of their own. */
const WHOLE = ["trade", "offer", "plan", "story", "odds"];

/** Three columns, with the decision and any panel on the stage. */
function Wide({ notice, extras }: Slots) {
  const open = usePlay().panel.value;
  return (
    <>
      <div class="table-side">
        <Players />
        <LogCard />
      </div>
      <div class="table-board">
        <Stage cover={open && <Panels extras={extras} />}>
          <Decision />
        </Stage>
      </div>
      <div class="table-mine">
        {notice}
        <MyDeeds />
        <Bar />
      </div>
    </>
  );
}

function Narrow({ notice, extras }: Slots) {
  const play = usePlay();
  const open = play.panel.value;
  const covered = layout.value !== "side" && open && WHOLE.includes(open.kind);
  const { pending, players } = play.scene.view;
  const cramped = layout.value === "short" || (layout.value === "tall" && players.length > 4);
  const scoresOnly = cramped && pending?.kind === "match" && play.deciding;
  return (
    <>
      <Players />
      <div class="table-notice">{notice}</div>
      {open ? (
        <Panels extras={extras} />
      ) : (
        <div class="table-board" tabIndex={scoresOnly ? 0 : undefined}>
          {scoresOnly ? <Match /> : <Stage />}
        </div>
      )}
      {(!open || layout.value === "side") && <Spare />}
      {!covered && <Decision />}
      <Bar />
    </>
  );
}

/** The whole screen of a game, from its first roll to its story. */
export function Table({ session, header, ...slots }: Slots & { session: Session }) {
  const play = useFollow(session);
  useNudge(play);
  useStoryAtEnd(play);
  const Layout = layout.value === "wide" ? Wide : Narrow;
  const onKey = (event: KeyboardEvent) => {
    wakeAudio();
    play.taps.onKey(event);
    if (event.key === "Escape" && !(event.target as Element).closest("dialog")) play.back();
  };
  return (
    <PlayContext.Provider value={play}>
      <main
        class="table"
        data-layout={layout.value}
        data-pending={play.scene.view.pending?.kind ?? "over"}
        data-seq={session.seq.value}
        data-deciding={play.deciding && !play.busy.value ? play.me : undefined}
        data-busy={play.busy.value || undefined}
        data-panel={play.panel.value?.kind}
        onPointerUp={wakeAudio}
        onClickCapture={play.taps.onClick}
        onKeyDown={onKey}
      >
        <h1 class="sr-only">{t(`game-${play.scene.edition.game}`)}</h1>
        {!headless.value && <Brand />}
        <Tools>{header}</Tools>
        <Layout {...slots} />
        <Announcer />
        <Confirmation />
      </main>
    </PlayContext.Provider>
  );
}
