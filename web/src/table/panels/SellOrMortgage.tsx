import { t } from "../../i18n";
import { useController } from "../controller";
import { Deeds } from "./Holdings";
import { Panel } from "./Panel";

/** Lists the deeds that the player can sell from, or mortgage and lift. */
export function SellOrMortgage({ seat, verb }: { seat: number; verb: "sell" | "mortgage" }) {
  const { snapshot } = useController();
  const built = (index: number) =>
    snapshot
      .sets()
      .get(snapshot.square(index).group ?? "")
      ?.some((i) => snapshot.level(i));
  // A street stays listed while its set has buildings, so that no row moves under the thumb.
  const deeds = snapshot
    .holdings(seat)
    .filter((index) => verb === "mortgage" || snapshot.style.sellsDeeds || built(index));
  const verbOf = (index: number) =>
    verb === "mortgage" && snapshot.isMortgaged(index) ? "unmortgage" : verb;
  const about = verb === "sell" ? `holdings-about-sell-${snapshot.edition.game}` : "holdings-about-mortgage";
  return (
    <Panel title={t(`table-tab-${verb}`)}>
      <p class="muted">{t(about, { percent: snapshot.edition.amounts.interest_percent ?? 0 })}</p>
      {deeds.length > 0 && <Deeds deeds={deeds} verbOf={verbOf} />}
    </Panel>
  );
}
