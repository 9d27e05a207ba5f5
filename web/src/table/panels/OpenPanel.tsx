import type { ComponentChildren } from "preact";
import { useController } from "../controller";
import { keyOf } from "../keyOf";
import { LogPanel } from "../log/LogPanel";
import { OddsPanel } from "../odds/Odds";
import { Story } from "../story/Story";
import { OfferPanel } from "../trade/OfferPanel";
import { TradeEditor } from "../trade/TradeEditor";
import { Build } from "./Build";
import { Cups } from "./Cups";
import { DebtPlan } from "./DebtPlan";
import { Holdings } from "./Holdings";
import { SellOrMortgage } from "./SellOrMortgage";

/** Shows the open panel. Its key is new at each opening, so that it starts afresh. */
export function OpenPanel({ extras }: { extras?: ComponentChildren }) {
  const panel = useController().panel.value;
  if (!panel) return null;
  const key = keyOf(panel);
  const seat = panel.seat ?? 0;
  switch (panel.kind) {
    case "build":
      return <Build key={key} seat={seat} />;
    case "sell":
    case "mortgage":
      return <SellOrMortgage key={key} seat={seat} verb={panel.kind} />;
    case "clubs":
      return <Holdings key={key} seat={seat} />;
    case "player":
      return <Holdings key={key} seat={panel.player} />;
    case "cups":
      return <Cups key={key} />;
    case "odds":
      return <OddsPanel key={key} />;
    case "plan":
      return <DebtPlan key={key} />;
    case "trade":
      return <TradeEditor key={key} seat={seat} answers={panel.answers} />;
    case "offer":
      return <OfferPanel key={key} seat={seat} offer={panel.offer} />;
    case "story":
      return <Story key={key} extras={extras} />;
    case "log":
      return <LogPanel key={key} />;
  }
}
