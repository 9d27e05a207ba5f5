import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Session } from "../session";
import { Decision } from "./ask/Decision";
import { LiveBoard } from "./centre/LiveBoard";
import { ControllerContext, useNewController } from "./controller";
import { Brand } from "./Header";
import { LogCard } from "./log/Log";
import { wakeAudio } from "./motion/sound";
import { OpenPanel } from "./panels/OpenPanel";
import { Players } from "./players/Players";
import { useStoryAtEnd } from "./story/Story";
import { useDropStale } from "./useDropStale";
import "./table.css";
import "./tv.css";

interface Props {
  session: Session;
  /** This says how to join. */
  aside?: ComponentChildren;
  /** These go under the players. */
  tools?: ComponentChildren;
}

/** Shows a large board for everyone to watch while they play on their phones. */
export function TvTable({ session, aside, tools }: Props) {
  const controller = useNewController(session);
  useStoryAtEnd(controller);
  useDropStale(controller);
  const { pending } = controller.snapshot.view;
  return (
    <ControllerContext.Provider value={controller}>
      <main
        class="table"
        data-layout="tv"
        data-pending={pending?.kind ?? "over"}
        data-seq={session.seq.value}
        onPointerUp={wakeAudio}
        onKeyUp={wakeAudio}
      >
        <h1 class="sr-only">{t(`game-${controller.snapshot.edition.game}`)}</h1>
        <div class="table-side">
          <Brand />
          <Players disabled />
          <div class="tv-tools">{tools}</div>
        </div>
        <div class="table-board">
          <LiveBoard cover={controller.panel.value && <OpenPanel />} />
        </div>
        <div class="table-mine">
          <Decision />
          <LogCard />
          <div>{aside}</div>
        </div>
      </main>
    </ControllerContext.Provider>
  );
}
