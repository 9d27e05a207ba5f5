import { t } from "../../i18n";
import { Icon } from "../../ui";
import type { Scene } from "../scene";
import type { Draft } from "./draft";

/** What a trade would bring about: whose sets it completes or breaks, and any interest to pay. */
export function Outlook({ scene, seat, draft }: { scene: Scene; seat: number; draft: Draft }) {
  const { partner, give, get } = draft;
  const about = (id: string, good: boolean) => (group: string) => ({
    good,
    text: t(id, { set: scene.setName(group), name: scene.name(partner) }),
  });
  const broken = scene
    .wholeSets(seat)
    .filter(([, deeds]) => deeds.some((index) => give.squares.includes(index)));
  const facts = [
    ...scene.completed(seat, get.squares, give.squares).map(about("trade-completes-yours", true)),
    ...scene.completed(partner, give.squares, get.squares).map(about("trade-completes-theirs", false)),
    ...broken.map(([group]) => about("trade-breaks-yours", false)(group)),
  ];
  const isStation = (index: number) => scene.square(index).kind === "station";
  const station = get.squares.find(isStation);
  const held = new Set([...scene.player(seat).owns, ...get.squares]);
  const count = [...held].filter((index) => isStation(index) && !give.squares.includes(index)).length;
  if (station !== undefined && count > 1) {
    const amount = scene.money([scene.square(station).rent].flat()[count - 1] ?? 0);
    facts.push({ good: true, text: t("trade-stations", { count, amount }) });
  }
  if (get.squares.some((index) => scene.isMortgaged(index))) {
    const percent = scene.edition.amounts.interest_percent ?? 0;
    facts.push({ good: false, text: t("trade-interest", { percent }) });
  }
  return (
    <ul class="outlook">
      {facts.map(({ good, text }) => (
        <li key={text} class={good ? "gain" : "loss"}>
          <Icon name={good ? "check" : "warn"} size={16} />
          {text}
        </li>
      ))}
    </ul>
  );
}
