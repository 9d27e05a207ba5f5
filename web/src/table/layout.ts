import { computed } from "@preact/signals";
import { media } from "../ui";

const roomy = media("(min-width: 1240px) and (min-height: 760px) and (min-aspect-ratio: 3/2)");
const across = media("(min-aspect-ratio: 5/4) and (min-width: 560px)");
const low = media("(max-height: 760px)");

/**
 * Chooses the layout. `wide` has three columns, and `side` has the board beside the rest. `tall` is
 * for a phone held upright, and `short` for one with no room for a header.
 */
export const layout = computed(() => {
  if (across.value) return roomy.value ? "wide" : "side";
  return low.value ? "short" : "tall";
});

const lowest = media("(max-height: 520px)");

/** There is no room for the header, so the game clock goes beside the decision. */
export const noHeader = computed(() => layout.value === "short" || (layout.value === "side" && lowest.value));
