import type { ComponentChildren } from "preact";

const OUTLINE = "M2 92V64C2 28 84 32 122 2c38 30 120 26 120 62v28";
const INLAY = "M10 92V66c0-31 76-26 112-53 36 27 112 22 112 53v26";

/** Draws a card with a pointed arch for its head. `--arch-colour` colours the arch. */
export function Arch({ heading, children }: { heading: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="arch">
      <div class="arch-head">
        <svg class="arch-shape" viewBox="0 0 244 90" preserveAspectRatio="none" aria-hidden="true">
          <path d={OUTLINE} />
          <path d={INLAY} />
        </svg>
        {heading}
      </div>
      <div class="arch-body">{children}</div>
    </div>
  );
}
