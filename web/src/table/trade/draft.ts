import type { GameEvent, Offer, Side } from "../../transport";

/** A draft is a trade as one of its two players sees it. */
export interface Draft {
  partner: number;
  give: Side;
  get: Side;
}

export type Way = "give" | "get";
export const WAYS: Way[] = ["give", "get"];

const NOTHING: Side = { squares: [], cash: 0, tokens: 0 };

export const emptyDraft = (partner: number): Draft => ({ partner, give: NOTHING, get: NOTHING });

export const isEmpty = ({ squares, cash, tokens }: Side): boolean => !squares.length && !cash && !tokens;

export const isBlank = ({ give, get }: Draft): boolean => isEmpty(give) && isEmpty(get);

export function seenBy(seat: number, { by, to, give, get }: Offer): Draft {
  return seat === by ? { partner: to, give, get } : { partner: by, give: get, get: give };
}

export function actionOf({ partner, give, get }: Draft, token: "card" | "star"): string {
  const items = ({ squares, cash, tokens }: Side) => [
    ...squares,
    ...(cash ? [`$${cash}`] : []),
    ...Array<string>(tokens).fill(token),
  ];
  return ["offer", partner, "give", ...items(give), "get", ...items(get)].join(" ");
}

export function draftOf(action: string): Draft {
  const [head = "", give = "", get = ""] = action.split(/give|get/);
  const side = (items: string): Side => ({
    squares: (items.match(/(?<= )\d+/g) ?? []).map(Number),
    cash: Number(/\$(\d+)/.exec(items)?.[1] ?? 0),
    tokens: items.match(/card|star/g)?.length ?? 0,
  });
  return { partner: Number(head.split(" ")[1]), give: side(give), get: side(get) };
}

/**
 * Finds the offer that this one amends. That is the last one between the same two players, unless it
 * was accepted or has no deed in common with this one.
 */
export function amended(offer: Offer, events: readonly GameEvent[]): Offer | undefined {
  const pair = ({ by, to }: Offer) => `${Math.min(by, to)} ${Math.max(by, to)}`;
  const deeds = ({ give, get }: Offer) => [...give.squares, ...get.squares];
  const last = events.findLast((e) => e.offer && e.offer.id < offer.id && pair(e.offer) === pair(offer));
  if (!last?.offer || last.code === "traded") return undefined;
  return deeds(last.offer).some((index) => deeds(offer).includes(index)) ? last.offer : undefined;
}
