import type { ComponentChildren } from "preact";

const OUTLINE = "M2 92V64C2 28 84 32 122 2c38 30 120 26 120 62v28";
const INLAY = "M10 92V66c0-31 76-26 112-53 36 27 112 22 112 53v26";

/** The pointed arch of a deed: a glazed crown over a paper body. `--crown` colours it. */
export function Arch({ crown, children }: { crown: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="portal">
      <div class="portal-crown">
        <svg class="portal-glaze" viewBox="0 0 244 90" preserveAspectRatio="none" aria-hidden="true">
          <path d={OUTLINE} />
          <path d={INLAY} />
        </svg>
        {crown}
      </div>
      <div class="portal-body">{children}</div>
    </div>
  );
}
