import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Session } from "../session";
import { Decision } from "./ask/Decision";
import { Brand } from "./Header";
import { LogCard } from "./log/Log";
import { wakeAudio } from "./motion/sound";
import { Panels } from "./panels/Panels";
import { PlayContext, useFollow } from "./play";
import { Players } from "./players/Players";
import { Stage } from "./stage/Stage";
import { useStoryAtEnd } from "./story/Story";
import "./table.css";
import "./tv.css";

/** The board for the whole room to watch, while the phones are the hands. `aside` says how to join. */
export function TvTable({ session, aside }: { session: Session; aside?: ComponentChildren }) {
  const play = useFollow(session);
  useStoryAtEnd(play);
  const { pending } = play.scene.view;
  return (
    <PlayContext.Provider value={play}>
      <main
        class="table"
        data-layout="tv"
        data-pending={pending?.kind ?? "over"}
        data-seq={session.seq.value}
        onPointerUp={wakeAudio}
      >
        <h1 class="sr-only">{t(`game-${play.scene.edition.game}`)}</h1>
        <div class="table-side">
          <Brand />
          <Players still />
        </div>
        <div class="table-board">
          <Stage cover={play.panel.value && <Panels />} />
        </div>
        <div class="table-mine">
          <Decision />
          <LogCard />
          <div>{aside}</div>
        </div>
      </main>
    </PlayContext.Provider>
  );
}
