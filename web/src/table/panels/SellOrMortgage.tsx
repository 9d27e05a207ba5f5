import { useRef } from "preact/hooks";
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
  // A deed stays listed once it is sold or bare, so that no row moves under the thumb.
  const listed = useRef(new Set<number>()).current;
  for (const index of snapshot.holdings(seat))
    if (verb === "mortgage" || snapshot.style.sellsDeeds || built(index)) listed.add(index);
  const deeds = [...snapshot.sets().values()].flat().filter((index) => listed.has(index));
  const verbOf = (index: number) =>
    snapshot.owner(index) !== seat
      ? "gone"
      : verb === "mortgage" && snapshot.isMortgaged(index)
        ? "unmortgage"
        : verb;
  const about = verb === "sell" ? `holdings-about-sell-${snapshot.edition.game}` : "holdings-about-mortgage";
  return (
    <Panel title={t(`table-tab-${verb}`)}>
      <p class="muted">{t(about, { percent: snapshot.edition.amounts.interest_percent ?? 0 })}</p>
      {deeds.length > 0 && <Deeds deeds={deeds} verbOf={verbOf} />}
    </Panel>
  );
}
