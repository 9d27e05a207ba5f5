import { signal } from "@preact/signals";
import type { Offer } from "../../transport";
import type { Draft } from "./draft";

export interface KeptDraft {
  draft: Draft;
  /** The draft counters or replaces this offer. */
  answers?: Offer;
  /** The draft was last changed when this many turns had ended. */
  turns: number;
}

/** Keeps each seat's draft until it is discarded or traded, whatever is opened, closed or refused meanwhile. */
export class KeptDrafts {
  private readonly bySeat = signal<Record<number, KeptDraft | undefined>>({});

  of(seat: number | null): KeptDraft | undefined {
    return this.bySeat.value[seat ?? -1];
  }

  keep(seat: number, kept: KeptDraft | undefined): void {
    this.bySeat.value = { ...this.bySeat.peek(), [seat]: kept };
  }

  /** Discards each draft for whose two players `isDone` holds. */
  discard(isDone: (seat: number, partner: number) => boolean): void {
    for (const [seat, kept] of Object.entries(this.bySeat.peek())) {
      if (kept && isDone(Number(seat), kept.draft.partner)) this.keep(Number(seat), undefined);
    }
  }
}
