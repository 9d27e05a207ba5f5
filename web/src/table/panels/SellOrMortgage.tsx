import { t } from "../../i18n";
import { usePlay } from "../play";
import { Deeds } from "./Holdings";
import { Panel } from "./Panel";

/** The deeds that can be sold from, or mortgaged and lifted. */
export function Raising({ seat, verb }: { seat: number; verb: "sell" | "mortgage" }) {
  const { scene } = usePlay();
  const built = (index: number) =>
    scene
      .sets()
      .get(scene.square(index).group ?? "")
      ?.some((i) => scene.level(i));
  // A street stays listed while its set has buildings, so that no row moves under the thumb.
  const deeds = scene
    .holdings(seat)
    .filter((index) => verb === "mortgage" || scene.style.sellsDeeds || built(index));
  const verbOf = (index: number) => (verb === "mortgage" && scene.isMortgaged(index) ? "unmortgage" : verb);
  const about = verb === "sell" ? `estate-about-sell-${scene.edition.game}` : "estate-about-mortgage";
  return (
    <Panel title={t(`table-tab-${verb}`)}>
      <p class="muted">{t(about, { percent: scene.edition.amounts.interest_percent ?? 0 })}</p>
      {deeds.length > 0 && <Deeds deeds={deeds} verbOf={verbOf} />}
    </Panel>
  );
}
