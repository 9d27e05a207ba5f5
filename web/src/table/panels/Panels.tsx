import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { keyOf } from "../keyOf";
import { Log } from "../log/Log";
import { OddsPanel } from "../odds/Odds";
import { usePlay } from "../play";
import { Story } from "../story/Story";
import { Composer } from "../trade/Composer";
import { OfferPanel } from "../trade/OfferPanel";
import { Build } from "./Build";
import { Cups } from "./Cups";
import { Holdings } from "./Holdings";
import { Panel } from "./Panel";
import { Plan } from "./Plan";
import { Raising } from "./SellOrMortgage";

/** Whichever panel is open. Each opening starts afresh. */
export function Panels({ extras }: { extras?: ComponentChildren }) {
  const panel = usePlay().panel.value;
  if (!panel) return null;
  const key = keyOf(panel);
  const seat = panel.seat ?? 0;
  switch (panel.kind) {
    case "build":
      return <Build key={key} seat={seat} />;
    case "sell":
    case "mortgage":
      return <Raising key={key} seat={seat} verb={panel.kind} />;
    case "clubs":
      return <Holdings key={key} seat={seat} />;
    case "player":
      return <Holdings key={key} seat={panel.player} />;
    case "cups":
      return <Cups key={key} />;
    case "odds":
      return <OddsPanel key={key} />;
    case "plan":
      return <Plan key={key} />;
    case "trade":
      return <Composer key={key} seat={seat} start={panel.draft} answers={panel.answers} />;
    case "offer":
      return <OfferPanel key={key} seat={seat} offer={panel.offer} />;
    case "story":
      return <Story key={key} extras={extras} />;
    case "log":
      return (
        <Panel key={key} title={t("log-title")}>
          <Log />
        </Panel>
      );
  }
}
