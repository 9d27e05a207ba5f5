import { useEffect, useState } from "preact/hooks";
import { formatClock, formatList, t } from "../i18n";
import { Codes } from "../lobby/Invite";
import { linkIndex } from "../lobby/links";
import { type TournamentInfo, tournaments } from "../transport";
import { Icon } from "../ui";
import type { CupProps } from "./watch";
import { nameOf, sayStage } from "./words";

const TICK_MS = 250;

function Clock({ watch, info }: CupProps) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { left, paused } = info.clock;
  const now = left === null || paused ? left : left - (performance.now() - watch.heardAt) / 1000;
  const count = info.rounds.at(-1)?.filter(({ places }) => places === null).length ?? 0;
  const note = now !== null && now <= 0 ? t("cup-time-up") : t("cup-tables-left", { count });
  return (
    <>
      {now !== null && (
        <b class="cup-clock" dir="ltr" role="timer" data-paused={paused}>
          {formatClock(now)}
        </b>
      )}
      <small class={paused ? "chip cup-now" : "cup-stage-note"}>{paused ? t("cup-paused") : note}</small>
    </>
  );
}

/** Says where the tournament has got to: the round and its clock, or who won. */
export function Stage({ watch, info }: CupProps) {
  return (
    <div class="cup-stage" data-phase={info.phase}>
      {info.phase === "over" && <Icon name="cup" size={44} class="cup-trophy" />}
      <strong role="status">{sayStage(info)}</strong>
      {info.phase === "playing" && <Clock watch={watch} info={info} />}
      {info.phase === "over" && (
        <b class="cup-champion">{formatList(info.winners.map((entrant) => nameOf(info, entrant)))}</b>
      )}
    </div>
  );
}

export function JoinCode({ info, code }: { info: TournamentInfo; code: string }) {
  return (
    <Codes
      table={{ links: info.links, code }}
      qrCode={tournaments.qrCodeUrl(info.id, linkIndex(info), code)}
      caption={t("cup-scan")}
      label={t("cup-code")}
    />
  );
}
