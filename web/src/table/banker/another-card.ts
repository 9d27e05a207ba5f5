/** A card that a real box has and its edition lacks travels as text, such as `?effect=pay&amount=75`. */

import type { Card } from "../../transport";

export function writeCard(effect: string, values: Record<string, string>): string {
  return `?${new URLSearchParams({ effect, ...values })}`;
}

export function readCard(id: string): Card | undefined {
  if (!id.startsWith("?")) return undefined;
  const card: Record<string, string | number> = { id };
  new URLSearchParams(id).forEach((value, key) => {
    card[key] = key === "effect" || key === "draw" ? value : Number(value);
  });
  return card as unknown as Card;
}
