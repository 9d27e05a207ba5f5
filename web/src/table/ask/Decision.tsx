import type { FunctionComponent } from "preact";
import { t } from "../../i18n";
import type { Pending } from "../../transport";
import { BankerTurn, rollerOf } from "../banker/BankerTurn";
import { useController } from "../controller";
import { layout } from "../layout";
import { Notes } from "../notes/Notes";
import { Ask } from "./Ask";
import { Auction } from "./Auction";
import { BankerInput } from "./BankerInput";
import { Buy } from "./Buy";
import { Choice } from "./Choice";
import { Debt } from "./Debt";
import { EnterMatch } from "./EnterMatch";
import { GameOver } from "./GameOver";
import { LiftMortgages } from "./LiftMortgages";
import { PlaceBuilding } from "./PlaceBuilding";
import type { AskProps } from "./props";
import { Bus, Triple } from "./SpeedDie";
import { End, Roll } from "./Turn";
import { Waiting } from "./Waiting";
import { showsPlace, WentOut } from "./WentOut";
import "./ask.css";

const PROMPTS: Record<Exclude<Pending["kind"], "auction">, FunctionComponent<AskProps>> = {
  roll: Roll,
  end: End,
  buy: Buy,
  debt: Debt,
  lift: LiftMortgages,
  place: PlaceBuilding,
  bus: Bus,
  triple: Triple,
  match: EnterMatch,
  choice: Choice,
};

function Prompt() {
  const controller = useController();
  const { me, typing, snapshot } = controller;
  const { pending, decision } = snapshot.view;
  if (!pending) return controller.animator.match.unshownWin ? <Ask title={t("match-live")} /> : <GameOver />;
  if (showsPlace(controller)) return <WentOut />;
  if (typing.value) return <BankerInput typing={typing.value} />;
  if (pending.kind === "auction") return <Auction key={`${decision} ${me}`} pending={pending} />;
  if (me === null || !controller.deciding) return <Waiting pending={pending} />;
  const roller = rollerOf(controller);
  if (roller !== null)
    return <BankerTurn key={`${decision} ${snapshot.player(roller).jail}`} roller={roller} />;
  const Mine = PROMPTS[pending.kind];
  return <Mine key={decision} pending={pending} seat={me} />;
}

/** Shows the pending decision, with any note above it. A wide screen has its notes beside the board. */
export function Decision() {
  const { panel } = useController();
  return (
    <div class="action-area">
      <Prompt />
      {!panel.value && layout.value !== "wide" && <Notes />}
    </div>
  );
}
