import { useEffect, useRef, useState } from "preact/hooks";
import { MessagePage, Page } from "../app/Page";
import { isStatic } from "../app/site";
import { isConnected } from "../device/offline";
import { t } from "../i18n";
import { waitForReview } from "../session";
import { playerToken } from "../session/player";
import { savedTable, savedTables } from "../session/saved-tables";
import { type CircleInfo, type Refusal, transport } from "../transport";
import { Arch, attempt, Button, IconButton, Segmented, sayError } from "../ui";
import { ask, circles, refreshCircle } from "./account";
import { Games } from "./Games";
import { MemberSheet } from "./MemberSheet";
import { Members } from "./Members";
import { Tonight, UnderWay } from "./MyCircles";
import { PictureSheet, seasonPicture } from "./PictureSheet";
import { PlayHere } from "./PlayHere";
import { SeasonTable } from "./SeasonTable";
import { follow, isUnsent } from "./sending";
import { useFresh } from "./useFresh";
import { memberOf, presentIn, sayLeaders, saySpan } from "./words";

const TABS = ["table", "games", "members"] as const;
/** After these the device's copy of the circle is not shown. */
const SHUT_OUT = ["no_player", "not_member", "not_found"];

/** With no server, the page reviews the circle's games itself while it is open. */
function useOwnReviews({ id, games }: CircleInfo): void {
  const [failed, setFailed] = useState<string[]>([]);
  const table = games.find((game) => !game.reviewed && !failed.includes(game.table))?.table;
  useEffect(() => {
    if (!isStatic || !table) return;
    const leaving = new AbortController();
    void waitForReview(transport, table, () => {}, leaving.signal).then(async (review) => {
      if (review.ok && (await follow(savedTable(table), { circle: id })).ok) await refreshCircle(id);
      else setFailed([...failed, table]);
    });
    return () => leaving.abort();
  }, [table]);
}

function Ways({ circle }: { circle: CircleInfo }) {
  const [way, setWay] = useState<"pass" | "banker" | null>(null);
  const reachesOthers = !isStatic && isConnected.value;
  return (
    <div class="circle-ways">
      {reachesOthers && <Tonight id={circle.id} open={circle.open} main />}
      <Button
        kind={reachesOthers ? "secondary" : "primary"}
        icon="phone"
        data-do="pass"
        onClick={() => setWay("pass")}
      >
        {t("home-way-pass")}
      </Button>
      <Button icon="bank" data-do="banker" onClick={() => setWay("banker")}>
        {t("home-way-banker")}
      </Button>
      {way && <PlayHere circle={circle} banker={way === "banker"} onClose={() => setWay(null)} />}
    </div>
  );
}

function Circle({ now }: { now: CircleInfo }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>(presentIn(now).length > 1 ? "table" : "members");
  const [past, setPast] = useState<CircleInfo | null>(null);
  const [member, setMember] = useState<number | null>(null);
  const [picturing, setPicturing] = useState(false);
  const circle = past ? { ...now, season: past.season, games: past.games, earlier: past.earlier } : now;
  const { season } = circle;
  const show = async (number: number) => {
    if (number === now.seasons) return setPast(null);
    const found = await attempt(ask((host, token) => host.circle(token, now.id, number, null)));
    if (found.ok) setPast(found.value);
  };
  useOwnReviews(now);
  const seasons = useRef(now.seasons);
  useEffect(() => {
    // A season that has just ended is shown with its champion.
    if (now.seasons > seasons.current) {
      void show(seasons.current).then(() => {
        setTab("table");
        scrollTo(0, 0);
      });
    } else if (past) void show(season.number);
    seasons.current = now.seasons;
  }, [now.seasons, now.members.length]);
  const unsent = savedTables().filter(
    (saved) => saved.circle === now.id && saved.summary?.phase === "over" && isUnsent(saved),
  );

  const hero = (
    <div class="circle-arch" data-ended={season.ended !== null}>
      <Arch
        heading={
          <h1>
            <bdi>{circle.name}</bdi>
          </h1>
        }
      >
        <div class="circle-seasons">
          <IconButton
            icon="back"
            label={t("circle-season-before")}
            data-do="season-before"
            disabled={season.number === 1}
            onClick={() => show(season.number - 1)}
          />
          <span class="row-words">
            <strong>{t("circle-season", { number: season.number })}</strong>
            <small>{saySpan(season)}</small>
          </span>
          <IconButton
            icon="forward"
            label={t("circle-season-after")}
            data-do="season-after"
            disabled={!past}
            onClick={() => show(season.number + 1)}
          />
        </div>
        <p class="circle-leaders">{sayLeaders(circle)}</p>
        {season.lines.length > 0 && (
          <Button kind="quiet" icon="share" data-do="picture" onClick={() => setPicturing(true)}>
            {t("circle-picture-send")}
          </Button>
        )}
      </Arch>
    </div>
  );
  return (
    <Page screen="circle" title={circle.name} game={circle.game} hero={hero} footer={<Ways circle={now} />}>
      {unsent.length > 0 && (
        <p class="lobby-aside" role="status" data-unsent>
          {t("circle-unsent", { count: unsent.length })}
        </p>
      )}
      <div class="rows">{isConnected.value && <UnderWay id={now.id} open={now.open} />}</div>
      <Segmented
        name="tab"
        label={circle.name}
        value={tab}
        options={TABS.map((value) => ({ value, label: t(`circle-tab-${value}`) }))}
        onChange={setTab}
      />
      {tab === "table" && <SeasonTable circle={circle} onMember={setMember} />}
      {tab === "games" && <Games key={season.number} circle={circle} onChange={() => show(season.number)} />}
      {tab === "members" && <Members circle={now} onMember={setMember} />}
      {member !== null && (
        <MemberSheet circle={circle} member={memberOf(circle, member)} onClose={() => setMember(null)} />
      )}
      {picturing && <PictureSheet picture={seasonPicture(circle)} onClose={() => setPicturing(false)} />}
    </Page>
  );
}

/** Shows the device's copy of the circle at once, and keeps it up to date. */
export function CirclePage({ id }: { id: string }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const circle = circles.value[id];
  useFresh(async () => {
    if (!playerToken.peek() || (!isStatic && !isConnected.peek() && circles.peek()[id])) return;
    const found = await refreshCircle(id);
    setRefusal(found.ok ? null : found);
  });
  if (!playerToken.value || SHUT_OUT.includes(refusal?.code ?? "")) {
    return <MessagePage title={t("circle-private")} text={t("error-not_member")} />;
  }
  if (circle) return <Circle now={circle} />;
  return <MessagePage title={t("circle-title")} text={refusal ? sayError(refusal) : t("app-loading")} />;
}
