import { t } from "../../i18n";
import { Icon } from "../../ui";
import type { Snapshot } from "../snapshot";
import type { Draft } from "./draft";

/** Says whose sets a trade would complete or break, and whether it brings interest to pay. */
export function Consequences({ snapshot, seat, draft }: { snapshot: Snapshot; seat: number; draft: Draft }) {
  const { partner, give, get } = draft;
  const about = (id: string, good: boolean) => (group: string) => ({
    good,
    text: t(id, { set: snapshot.setName(group), name: snapshot.name(partner) }),
  });
  const broken = snapshot
    .wholeSets(seat)
    .filter(([, deeds]) => deeds.some((index) => give.squares.includes(index)));
  const facts = [
    ...snapshot.completed(seat, get.squares, give.squares).map(about("trade-completes-yours", true)),
    ...snapshot.completed(partner, give.squares, get.squares).map(about("trade-completes-theirs", false)),
    ...broken.map(([group]) => about("trade-breaks-yours", false)(group)),
  ];
  const isStation = (index: number) => snapshot.square(index).kind === "station";
  const station = get.squares.find(isStation);
  const held = new Set([...snapshot.player(seat).owns, ...get.squares]);
  const count = [...held].filter((index) => isStation(index) && !give.squares.includes(index)).length;
  if (station !== undefined && count > 1) {
    const amount = snapshot.money([snapshot.square(station).rent].flat()[count - 1] ?? 0);
    facts.push({ good: true, text: t("trade-stations", { count, amount }) });
  }
  if (get.squares.some((index) => snapshot.isMortgaged(index))) {
    const percent = snapshot.edition.amounts.interest_percent ?? 0;
    facts.push({ good: false, text: t("trade-interest", { percent }) });
  }
  return (
    <ul class="consequences">
      {facts.map(({ good, text }) => (
        <li key={text} class={good ? "gain" : "loss"}>
          <Icon name={good ? "check" : "warn"} size={16} />
          {text}
        </li>
      ))}
    </ul>
  );
}
