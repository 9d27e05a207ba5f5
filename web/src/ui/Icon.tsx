import { MARK_SHAPES, OUTLINES, TILE } from "./shapes";

export type IconName = keyof typeof OUTLINES;

/** These icons point along the line of text, so they are mirrored in a right-to-left language. */
const MIRRORED: readonly IconName[] = ["back", "forward", "next", "send", "exit"];

/** Draws an icon. Screen readers skip it, so the words beside it must carry the meaning. */
export function Icon({
  name,
  size = 24,
  class: extra = "",
}: {
  name: IconName;
  size?: number;
  class?: string;
}) {
  const classes = `icon ${MIRRORED.includes(name) ? "icon-mirrored" : ""} ${extra}`;
  return (
    <svg class={classes} viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

/** Draws a player's token in their colour. `mark` is the one that they chose, and is not their seat. */
export function SeatMark({ mark, size = 18, hollow }: { mark: number; size?: number; hollow?: boolean }) {
  return (
    <svg
      class={hollow ? "seat-mark seat-mark-hollow" : "seat-mark"}
      style={{ color: `var(--seat-${mark})` }}
      viewBox="0 0 24 24"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <path d={MARK_SHAPES[mark]} />
    </svg>
  );
}

export function Logo({ size = 32 }: { size?: number }) {
  return (
    <svg class="logo" viewBox="0 0 48 48" width={size} height={size} aria-hidden="true">
      <path d={TILE} />
      <path d={TILE} fill="#35c2bd" transform="translate(24 24) rotate(22.5) scale(.74) translate(-24 -24)" />
      <rect x="15.5" y="15.5" width="17" height="17" rx="4" fill="#fffbf2" />
      <path d="M20.5 20.5h0m7 0h0m0 7h0m-7 0h0" stroke="#172f73" stroke-width="3.6" stroke-linecap="round" />
    </svg>
  );
}
