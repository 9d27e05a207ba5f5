import { useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../app/document";
import { LanguageButton } from "../app/Preferences";
import { t } from "../i18n";
import { linkOf } from "../lobby/links";
import { useWakeLock } from "../room/useWakeLock";
import type { TournamentInfo } from "../transport";
import { Arch, Logo } from "../ui";
import { JoinCode, Stage } from "./Stage";
import { Entrants, Standings } from "./Standings";
import { Tables } from "./Tables";
import type { CupProps } from "./watch";
import { sayTerms, titleOf } from "./words";

const MOST_ROWS = 22;
/** The text's size is between these shares of the screen's height. */
const [LARGEST, SMALLEST, STEP] = [0.042, 0.01, 0.94];

/** Nobody can scroll a TV, so this shrinks an element's text until all of it fits. */
function useFit(info: TournamentInfo) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    for (let share = LARGEST; share > SMALLEST; share *= STEP) {
      element.style.fontSize = `${share * innerHeight}px`;
      if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth) return;
    }
  }, [info]);
  return box;
}

function Lobby({ info, code }: { info: TournamentInfo; code: string | null }) {
  const list = useFit(info);
  return (
    <div class="cup-tv-body cup-tv-lobby">
      {code && (
        <Arch heading={<h2>{t("cup-join")}</h2>}>
          <JoinCode info={info} code={code} />
          <b dir="ltr">{new URL(linkOf(info)).host}</b>
        </Arch>
      )}
      <div ref={list} class="cup-tv-part">
        <Entrants info={info} />
      </div>
    </div>
  );
}

function Round({ info }: { info: TournamentInfo }) {
  const [tables, standings] = [useFit(info), useFit(info)];
  const all = info.standings;
  const length = Math.ceil(all.length / MOST_ROWS);
  const each = Math.ceil(all.length / length);
  const columns = Array.from({ length }, (_, index) => all.slice(index * each, (index + 1) * each));
  return (
    <div class="cup-tv-body" data-columns={columns.length}>
      <div ref={tables} class="cup-tv-part">
        <Tables info={info} round={info.rounds.length - 1} />
      </div>
      <div ref={standings} class="cup-tv-part cup-tv-standings">
        {columns.map((rows, index) => (
          <Standings key={index} info={info} rows={rows} />
        ))}
      </div>
    </div>
  );
}

/** Shows a tournament on a shared screen, which belongs to none of its entrants. */
export function TournamentTv({ watch, info: own, code }: CupProps & { code: string | null }) {
  const info = { ...own, you: { ...own.you, entrant: null } };
  useTitle(titleOf(info));
  useWakeLock(true);
  return (
    <main class="cup-tv tiled" data-screen="cup-tv" data-game={info.game}>
      <header>
        <Logo size={64} />
        <div class="cup-tv-title">
          <h1>
            <bdi>{titleOf(info)}</bdi>
          </h1>
          <p>{watch.failure.value ? t("cup-offline") : sayTerms(info)}</p>
        </div>
        <Stage watch={watch} info={info} />
        <LanguageButton />
      </header>
      {info.phase === "lobby" ? <Lobby info={info} code={code ?? info.code} /> : <Round info={info} />}
    </main>
  );
}
