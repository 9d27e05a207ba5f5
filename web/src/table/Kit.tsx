const SHIRT = "M8.2 2.5 1 6.3l2.3 5.2L6.3 10.3V22h11.4V10.3l3 1.2L23 6.3 15.8 2.5a4 4 0 0 1-7.6 0z";

/** A kit's second colour fills one of these. */
const PATTERNS: Record<string, string> = {
  sleeves: "M6.3 3.5 1 6.3l2.3 5.2 3-1.2zM17.7 3.5 23 6.3l-2.3 5.2-3-1.2z",
  stripes: "M6.3 3.5l2.3-.1V22H6.3zM10.9 5.2h2.2V22h-2.2zM17.7 3.5l-2.3-.1V22h2.3z",
  hoops: "M6.3 6.5h11.4v2.8H6.3zM6.3 12.1h11.4v2.8H6.3zM6.3 17.7h11.4v2.8H6.3z",
  halves: "M12 5.3a4 4 0 0 0 3.8-2.8L23 6.3l-2.3 5.2-3-1.2V22H12z",
  band: "M9.8 4.7q2.2 1.2 4.4 0V22H9.8z",
  sash: "M17.7 3.5v6.2L6.3 22v-6.2z",
};
const PLAIN_COLOURS: Record<string, string> = { white: "#ffffff", black: "#1b1b22" };

const paint = (colour: string) =>
  PLAIN_COLOURS[colour] ?? (colour.startsWith("#") ? colour : `var(--${colour})`);

/** Draws a club's shirt from its `kit`, such as "red black stripes". A club with no kit has no shirt. */
export function Kit({ kit }: { kit: string | undefined }) {
  if (!kit) return null;
  const [first = "white", second, pattern = "sleeves"] = kit.split(" ");
  return (
    <svg class="kit" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHIRT} style={{ fill: paint(first) }} />
      {second && <path d={PATTERNS[pattern]} style={{ fill: paint(second) }} />}
      <path d={SHIRT} class="kit-outline" />
    </svg>
  );
}
