import type { Tab } from "../app/games";
import { t } from "../i18n";
import { Icon, type IconName } from "../ui";
import { layout } from "./layout";
import { type Play, usePlay } from "./play";

const ICONS: Record<Tab, IconName> = {
  build: "home",
  sell: "sell",
  mortgage: "lock",
  trade: "swap",
  clubs: "deeds",
  cups: "cup",
};

function tabsOf({ scene, active }: Play): Tab[] {
  if (!active) return scene.style.tabs.watching;
  // A wide screen lists the deeds beside the board, each with its own button.
  return scene.style.tabs[layout.value === "wide" ? "wide" : "narrow"];
}

/** Why a tab has nothing to offer. What other players' moves close for a moment stays open, lest it flicker. */
function reasonOf(play: Play, tab: Tab): string | null {
  const { scene, me, deciding } = play;
  if (me === null || tab === "cups" || tab === "clubs") return null;
  if (tab === "trade") return deciding && !scene.view.trading && !play.offers.length ? "not_now" : null;
  const { owns } = scene.player(me);
  if (tab === "build") return scene.wholeSets(me).length ? null : "set_incomplete";
  if (tab === "sell" && scene.style.hasBuildings)
    return owns.some((index) => scene.level(index)) ? null : "no_buildings";
  return owns.length ? null : "no_deeds";
}

export function Bar() {
  const play = usePlay();
  const { me } = play;
  const open = play.panel.value?.kind;
  const badges: Partial<Record<Tab, boolean>> = {
    trade: play.offers.some((offer) => offer.to === me),
    build: play.deciding && play.scene.view.legal.some((action) => action.startsWith("build")),
  };
  const tabs = tabsOf(play);
  return (
    <div class="bar" data-empty={tabs.length === 0 || undefined}>
      {tabs.map((tab) => {
        const reason = open === tab ? null : reasonOf(play, tab);
        return (
          <button
            key={tab}
            type="button"
            data-open={tab}
            data-badge={badges[tab] || undefined}
            aria-expanded={open === tab || (tab === "trade" && open === "offer")}
            aria-disabled={reason ? true : undefined}
            onClick={() => (reason ? play.explain(reason) : play.toggle(tab))}
          >
            <Icon name={ICONS[tab]} />
            {t(`table-tab-${tab}`)}
            {badges[tab] && <span class="sr-only">{t(`table-badge-${tab}`)}</span>}
          </button>
        );
      })}
    </div>
  );
}
