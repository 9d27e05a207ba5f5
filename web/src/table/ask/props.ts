import type { Pending } from "../../transport";

/** A prompt gets the pending decision and the seat that must answer it. */
export interface AskProps {
  pending: Pending;
  seat: number;
}
