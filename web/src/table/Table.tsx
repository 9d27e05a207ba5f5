import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Session } from "../session";
import { useLayer } from "../ui";
import { useBidLimits } from "./ask/bid-limits";
import { Decision } from "./ask/Decision";
import { usePlaceToast } from "./ask/WentOut";
import { ConfirmLeaving } from "./ConfirmLeaving";
import { LiveBoard } from "./centre/LiveBoard";
import { Match } from "./centre/Match";
import { ControllerContext, useController, useNewController } from "./controller";
import { Brand, Tools } from "./Header";
import { layout, noHeader } from "./layout";
import { Announcer } from "./log/Announcer";
import { LogCard } from "./log/Log";
import { wakeAudio } from "./motion/sound";
import { useTurnAlert } from "./motion/useTurnAlert";
import { NoSets } from "./NoSets";
import { Notes } from "./notes/Notes";
import { useAutoMove } from "./pace/useAutoMove";
import { MyDeeds } from "./panels/Holdings";
import { OpenPanel } from "./panels/OpenPanel";
import { Players } from "./players/Players";
import { RecentAndDeeds } from "./RecentAndDeeds";
import { useStoryAtEnd } from "./story/Story";
import { TabBar } from "./TabBar";
import { useDropStale } from "./useDropStale";
import "./table.css";

interface Slots {
  /** These buttons, such as the menu's, go in the header. */
  header?: ComponentChildren;
  /** These notices say, for example, that the game is paused or the device is offline. */
  notice?: ComponentChildren;
  /** These buttons go on the end screen. */
  extras?: ComponentChildren;
}

/** These panels hide the decision too, mostly because they have a main button of their own. */
const WHOLE = ["trade", "offer", "plan", "story", "odds"];

/** Lays the game out in three columns, with the decision and any panel in the board's centre. */
function Wide({ notice, extras }: Slots) {
  const open = useController().panel.value;
  return (
    <>
      <div class="table-side">
        <Players />
        <LogCard opens />
      </div>
      <div class="table-board">
        <LiveBoard cover={open && <OpenPanel extras={extras} />}>
          <Decision />
        </LiveBoard>
      </div>
      <div class="table-mine">
        {notice}
        <NoSets />
        <MyDeeds />
        {!open && <Notes />}
        <TabBar />
      </div>
    </>
  );
}

function Narrow({ notice, extras }: Slots) {
  const controller = useController();
  const open = controller.panel.value;
  const covered = layout.value !== "side" && open && WHOLE.includes(open.kind);
  const { pending, players } = controller.snapshot.view;
  const cramped = layout.value === "short" || (layout.value === "tall" && players.length > 4);
  const scoresOnly = cramped && pending?.kind === "match" && controller.deciding;
  return (
    <>
      <Players />
      <div class="table-notice">
        {notice}
        <NoSets />
      </div>
      {open ? (
        <OpenPanel extras={extras} />
      ) : (
        <div class="table-board" tabIndex={scoresOnly ? 0 : undefined}>
          {scoresOnly ? <Match /> : <LiveBoard />}
        </div>
      )}
      {(!open || layout.value === "side") && <RecentAndDeeds />}
      {!covered && <Decision />}
      <TabBar />
    </>
  );
}

/** Shows a game from its first roll to its story. */
export function Table({ session, header, ...slots }: Slots & { session: Session }) {
  const controller = useNewController(session);
  useTurnAlert(controller);
  useAutoMove(controller);
  usePlaceToast(controller);
  useStoryAtEnd(controller);
  useDropStale(controller);
  useBidLimits(controller);
  useLayer(() => {
    controller.tappedSquare.value = null;
  }, controller.readingSquare);
  useLayer(() => controller.close(), controller.panel.value !== null);
  const Layout = layout.value === "wide" ? Wide : Narrow;
  const onKey = (event: KeyboardEvent) => {
    wakeAudio();
    controller.tapGuard.onKey(event);
    if (event.key === "Escape" && !(event.target as Element).closest("dialog")) controller.back();
  };
  return (
    <ControllerContext.Provider value={controller}>
      <main
        class="table"
        data-layout={layout.value}
        data-pending={controller.snapshot.view.pending?.kind ?? "over"}
        data-seq={session.seq.value}
        data-deciding={controller.deciding && !controller.busy.value ? controller.me : undefined}
        data-busy={controller.busy.value || undefined}
        data-panel={controller.panel.value?.kind}
        onPointerUp={wakeAudio}
        onClickCapture={controller.tapGuard.onClick}
        onKeyDown={onKey}
      >
        <h1 class="sr-only">{t(`game-${controller.snapshot.edition.game}`)}</h1>
        {!noHeader.value && <Brand />}
        <Tools>{header}</Tools>
        <Layout {...slots} />
        <Announcer />
        <ConfirmLeaving />
      </main>
    </ControllerContext.Provider>
  );
}
