import type { Tab } from "../app/games";
import { t } from "../i18n";
import { Icon, type IconName } from "../ui";
import { type Controller, useController } from "./controller";
import { layout } from "./layout";
import { isBlank } from "./trade/draft";

const ICONS: Record<Tab, IconName> = {
  build: "home",
  sell: "sell",
  mortgage: "lock",
  trade: "swap",
  clubs: "deeds",
  cups: "cup",
};

function tabsOf({ snapshot, active }: Controller): Tab[] {
  if (!active) return snapshot.style.tabs.watching;
  // A wide screen lists the deeds beside the board, each with its own button.
  return snapshot.style.tabs[layout.value === "wide" ? "wide" : "narrow"];
}

/**
 * Says why a tab is unavailable. It ignores what other players' moves block briefly, so tabs do not
 * flicker.
 */
function reasonOf(controller: Controller, tab: Tab): string | null {
  const { snapshot, me, deciding } = controller;
  if (me === null || tab === "cups" || tab === "clubs") return null;
  if (tab === "trade")
    return deciding && !snapshot.view.trading && !controller.offers.length ? "not_now" : null;
  const { owns } = snapshot.player(me);
  if (tab === "build") return snapshot.wholeSets(me).length ? null : "set_incomplete";
  if (tab === "sell" && snapshot.style.hasBuildings)
    return owns.some((index) => snapshot.level(index)) ? null : "no_buildings";
  return owns.length ? null : "no_deeds";
}

export function TabBar() {
  const controller = useController();
  const { me } = controller;
  const open = controller.panel.value?.kind;
  const badges: Partial<Record<Tab, boolean>> = {
    trade: controller.offers.some((offer) => offer.to === me),
    build: controller.deciding && controller.snapshot.view.legal.some((action) => action.startsWith("build")),
  };
  const draft = controller.drafts.of(me)?.draft;
  const drafted = draft && !isBlank(draft);
  const tabs = tabsOf(controller);
  return (
    <div class="tab-bar" data-empty={tabs.length === 0 || undefined}>
      {tabs.map((tab) => {
        const reason = open === tab ? null : reasonOf(controller, tab);
        return (
          <button
            key={tab}
            type="button"
            data-open={tab}
            data-badge={badges[tab] || undefined}
            aria-expanded={open === tab || (tab === "trade" && open === "offer")}
            aria-disabled={reason ? true : undefined}
            onClick={() => (reason ? controller.explain(reason) : controller.toggle(tab))}
          >
            <Icon name={ICONS[tab]} />
            {t(tab === "trade" && drafted && open !== tab ? "trade-continue" : `table-tab-${tab}`)}
            {badges[tab] && <span class="sr-only">{t(`table-badge-${tab}`)}</span>}
          </button>
        );
      })}
    </div>
  );
}
