import { randomHex } from "../../transport";
import { stored } from "../../ui";

/** A hold is for one decision, so older ones are of no more use. */
const MOST_KEPT = 16;

/** The page makes no move by itself in these decisions. Tabs share the list, since they may share a seat. */
const holds = stored<string[]>(
  "holds",
  [],
  (value) => Array.isArray(value) && value.every((hold) => typeof hold === "string"),
);

export const isHeld = (decision: string) => holds.value.some((hold) => hold.startsWith(`${decision} `));

/** Holds a decision until the function that it returns is called. */
export function hold(decision: string): () => void {
  const own = `${decision} ${randomHex(4)}`;
  holds.value = [...holds.peek(), own].slice(-MOST_KEPT);
  return () => {
    holds.value = holds.peek().filter((each) => each !== own);
  };
}
