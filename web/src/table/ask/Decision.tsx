import type { FunctionComponent } from "preact";
import type { Pending } from "../../transport";
import { Notes } from "../notes/Notes";
import { usePlay } from "../play";
import { Auction } from "./Auction";
import { Banker } from "./Banker";
import { Buy } from "./Buy";
import { Debt } from "./Debt";
import { Entry } from "./Entry";
import { Over } from "./GameOver";
import { Bus, Triple } from "./Moves";
import { Place } from "./PlaceBuilding";
import type { Asked } from "./props";
import { Lift } from "./Receipts";
import { End, Roll } from "./Turn";
import { Waiting } from "./Waiting";
import "./ask.css";

const PROMPTS: Record<Exclude<Pending["kind"], "auction">, FunctionComponent<Asked>> = {
  roll: Roll,
  end: End,
  buy: Buy,
  debt: Debt,
  lift: Lift,
  place: Place,
  bus: Bus,
  triple: Triple,
  match: Entry,
};

function Prompt() {
  const play = usePlay();
  const { me, typing } = play;
  const { pending, decision } = play.scene.view;
  if (!pending) return <Over />;
  if (typing.value) return <Banker typing={typing.value} />;
  if (pending.kind === "auction") return <Auction key={`${decision} ${me}`} pending={pending} />;
  if (me === null || !play.deciding) return <Waiting pending={pending} />;
  const Mine = PROMPTS[pending.kind];
  return <Mine key={decision} pending={pending} seat={me} />;
}

/** The pending decision, with any note floating above it. */
export function Decision() {
  return (
    <div class="dock">
      <Prompt />
      {!usePlay().panel.value && <Notes />}
    </div>
  );
}
