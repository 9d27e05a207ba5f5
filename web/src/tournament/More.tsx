/** The rows at the foot of a tournament's page: its links, its spreadsheet and its rules. */

import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { LinkBox } from "../lobby/Invite";
import { linkOf } from "../lobby/links";
import { ok, tournaments } from "../transport";
import { Confirm, download, Icon, type IconName, Row, Sheet } from "../ui";
import { JoinCode } from "./Stage";
import { tokensOf } from "./saved";
import type { CupProps } from "./watch";

type Link = "invite" | "tv" | "watch" | "own";

const ICONS: Record<Link, IconName> = { invite: "people", tv: "tv", watch: "eye", own: "phone" };

function LinkSheet({ info, kind, onClose }: Pick<CupProps, "info"> & { kind: Link; onClose: () => void }) {
  const code = info.code ? `#${info.code}` : "";
  const ends = { invite: code, tv: `/tv${code}`, watch: "", own: `#${tokensOf(info.id).join(".")}` };
  const link = linkOf(info) + ends[kind];
  return (
    <Sheet title={t(`cup-${kind}`)} onClose={onClose}>
      <p>{t(`cup-${kind}-note`)}</p>
      {kind === "invite" && info.code && <JoinCode info={info} code={info.code} />}
      <LinkBox link={link} message={t(kind === "invite" ? "cup-invite-text" : "home-cup")} />
      {kind === "tv" && (
        <a class="button button-secondary" href={link} target="_blank" rel="noopener">
          <Icon name="tv" size={20} />
          {t("lobby-tv-here")}
        </a>
      )}
    </Sheet>
  );
}

export function More({ watch, info }: CupProps) {
  const [shown, show] = useState<Link | "scoring" | "time" | null>(null);
  const close = () => show(null);
  const { organiser, entrant } = info.you;
  const offered = { invite: info.code !== null, tv: true, watch: true, own: organiser || entrant !== null };
  const spreadsheet = tournaments.spreadsheetUrl(info.id, language.value);
  return (
    <>
      <div class="rows">
        {organiser && info.phase === "playing" && info.clock.left !== 0 && (
          <Row name="time" icon="clock" title={t("cup-time")} onClick={() => show("time")} />
        )}
        {(Object.keys(ICONS) as Link[])
          .filter((kind) => offered[kind])
          .map((kind) => (
            <Row
              key={kind}
              name={kind}
              icon={ICONS[kind]}
              title={t(`cup-${kind}`)}
              onClick={() => show(kind)}
            />
          ))}
        {info.phase !== "lobby" && (
          <Row
            name="download"
            icon="download"
            title={t("cup-download")}
            note={t("cup-download-note")}
            onClick={() => download(Promise.resolve(ok(spreadsheet)), "")}
          />
        )}
        <Row name="scoring" icon="book" title={t("cup-scoring")} onClick={() => show("scoring")} />
      </div>
      {shown === "scoring" && (
        <Sheet title={t("cup-scoring")} onClose={close}>
          {["places", "points", "ties", ...(info.final ? ["final"] : [])].map((part) => (
            <p key={part}>{t(`cup-scoring-${part}`)}</p>
          ))}
        </Sheet>
      )}
      {shown === "time" && (
        <Confirm
          title={t("cup-time")}
          action={t("room-time-yes")}
          onClose={close}
          onConfirm={() => {
            close();
            void watch.rule({ type: "time" });
          }}
        >
          <p>{t("cup-time-note")}</p>
        </Confirm>
      )}
      {shown && shown !== "scoring" && shown !== "time" && (
        <LinkSheet info={info} kind={shown} onClose={close} />
      )}
    </>
  );
}
