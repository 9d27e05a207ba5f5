/** This browser adds randomness to a table's dice, and keeps what it needs to check them at the end. */

import { randomHex, type State } from "../transport";
import { changeSaved, type DiceEvidence, savedTable } from "./saved-tables";

/** Gives this browser's salt for a table. It takes the commitment, because a salt made earlier proves nothing. */
export function saltFor(id: string, commitment: string): string {
  const salt = savedTable(id).witness.salt ?? randomHex(16);
  changeSaved(id, ({ witness: evidence }) => {
    evidence.commitment ??= commitment;
    evidence.salt = salt;
  });
  return salt;
}

/** Adds a state's hashes to the evidence. The commitment and the first hash are never replaced. */
export function addEvidence(evidence: DiceEvidence, { table, seats }: State): void {
  // The host may start before a salt arrives. It is then missing from the dice by nobody's fault.
  const unsalted = !seats.some((seat) => table.seats[seat]?.salted);
  if (table.first_hash && !evidence.firstHash && unsalted) delete evidence.salt;
  // Values that are first seen after the end prove nothing, because the secret is public by then.
  if (table.phase === "over" && !evidence.commitment) return;
  evidence.commitment ??= table.commitment ?? undefined;
  evidence.firstHash ??= table.first_hash ?? undefined;
  evidence.lastHash = table.last_hash ?? undefined;
}
