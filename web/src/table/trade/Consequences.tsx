import { formatList, t } from "../../i18n";
import type { Preview } from "../../transport";
import { Icon } from "../../ui";
import { useController } from "../controller";
import { total } from "../plans";
import type { Snapshot } from "../snapshot";
import { useAnswer } from "../useAnswer";
import { actionOf, type Draft } from "./draft";

interface Fact {
  good: boolean;
  text: string;
}

function aboutSets(snapshot: Snapshot, seat: number, { partner, give, get }: Draft): Fact[] {
  const about = (id: string, good: boolean) => (group: string) => ({
    good,
    text: t(id, { set: snapshot.setName(group), name: snapshot.name(partner) }),
  });
  const broken = snapshot
    .wholeSets(seat)
    .filter(([, deeds]) => deeds.some((index) => give.squares.includes(index)));
  return [
    ...snapshot.completed(seat, get.squares, give.squares).map(about("trade-completes-yours", true)),
    ...snapshot.completed(partner, give.squares, get.squares).map(about("trade-completes-theirs", false)),
    ...broken.map(([group]) => about("trade-breaks-yours", false)(group)),
  ];
}

/** Gives the rent of each station that would earn, where the trade adds to the player's stations. */
function aboutStations(snapshot: Snapshot, seat: number, { get }: Draft, { deeds }: Preview): Fact[] {
  const held = (snapshot.sets().get(":station") ?? []).filter((index) => deeds[index]?.owner === seat);
  const earning = held.filter((index) => deeds[index]?.rent);
  if (held.length < 2 || !earning.length || !held.some((index) => get.squares.includes(index))) return [];
  const rents = new Set(earning.map((index) => deeds[index]?.rent ?? 0));
  const amounts = [...rents].map((rent) => snapshot.money(rent));
  if (rents.size === 1 && earning.length === held.length)
    return [{ good: true, text: t("trade-stations", { count: held.length, amount: amounts[0] ?? "" }) }];
  const each = earning.map((index) =>
    t("trade-rent-of", { square: snapshot.title(index), amount: snapshot.money(deeds[index]?.rent ?? 0) }),
  );
  return [{ good: true, text: t("trade-rents", { rents: formatList(each) }) }];
}

function aboutMortgages(snapshot: Snapshot, { get }: Draft, { steps }: Preview): Fact[] {
  const mortgaged = get.squares.filter((index) => snapshot.isMortgaged(index));
  if (mortgaged.length === 0) return [];
  const deeds = formatList(mortgaged.map((index) => snapshot.shortTitle(index)));
  const amount = snapshot.money(-total(steps));
  return [{ good: false, text: t("trade-mortgaged", { deeds, count: mortgaged.length, amount }) }];
}

/** Says whose sets a trade would complete or break, what stations would earn, and what interest is due. */
export function Consequences({ seat, draft }: { seat: number; draft: Draft }) {
  const { snapshot, session } = useController();
  const { give, get } = draft;
  // With only the deeds changing hands, the one payment is the interest.
  const deedsOnly = { ...draft, give: { ...give, cash: 0, tokens: 0 }, get: { ...get, cash: 0, tokens: 0 } };
  const action = actionOf(deedsOnly, snapshot.style.tradeToken);
  const about = JSON.stringify([action, snapshot.view.mortgaged, snapshot.player(seat).owns]);
  const preview = useAnswer(get.squares.length ? about : null, () => session.preview(seat, [action]));
  const facts = aboutSets(snapshot, seat, draft);
  if (preview?.steps.length)
    facts.push(...aboutStations(snapshot, seat, draft, preview), ...aboutMortgages(snapshot, draft, preview));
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
