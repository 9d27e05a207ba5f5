import { formatNumber, t } from "../i18n";
import { Die } from "../table/centre/Die";
import type { SeatInfo } from "../transport";
import { SeatMark } from "../ui";
import type { FaceCounts } from "./face-counts";

const rounded = (value: number) => Math.round(value * 10) / 10;

/** Charts how often a player rolled each face, against the range that fair dice mostly stay in. */
export function FaceChart({ player, faces }: { player: SeatInfo; faces: FaceCounts }) {
  const { counts, dice, expected, margin, mean, verdict } = faces;
  if (dice === 0) return null;
  const top = Math.max(1, expected + margin, ...counts);
  const share = (count: number) => `${(100 * Math.max(0, count)) / top}%`;
  const scale = {
    "--low": share(expected - margin),
    "--high": share(expected + margin),
    "--bar": `var(--seat-${player.mark})`,
  };
  return (
    <li class="fair-player" data-dice={dice}>
      <div class="fair-who">
        <strong>
          <SeatMark mark={player.mark} size={14} /> <bdi>{player.name}</bdi>
        </strong>
        <small>{t("fair-rolled", { dice, mean: rounded(mean) })}</small>
        <small class="muted">{t(`fair-${verdict}`)}</small>
      </div>
      <div class="fair-bars" dir="ltr" style={scale}>
        {counts.map((count, index) => (
          <div
            key={index}
            role="img"
            aria-label={t("fair-face", { face: index + 1, count, expected: rounded(expected) })}
          >
            <small>{formatNumber(count)}</small>
            <span class="fair-track">
              <span style={{ blockSize: share(count) }} />
            </span>
            <Die face={index + 1} />
          </div>
        ))}
      </div>
    </li>
  );
}
