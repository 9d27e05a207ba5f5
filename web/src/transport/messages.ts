import type { Moved, State } from "./protocol";

/** Builds the whole state from the last one and the changes in a `moved` message. */
export function applyMoved({ table, seats, views, others }: State, moved: Moved): State {
  return {
    type: "state",
    first: false,
    table: { ...table, ...moved.table },
    seats,
    seq: moved.seq,
    views: views.map((view, index) => ({ ...view, ...moved.view, ...moved.own?.[index] })),
    others: moved.others ?? others,
    log: moved.log,
    chat: [],
  };
}
