import "./home.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { Page } from "../app/Page";
import { linkTo, navigate } from "../app/router";
import { isStatic } from "../app/site";
import { NewBank } from "../bank/screens";
import { MyCircles } from "../circles/screens";
import { Files } from "../device/Files";
import { Download, Keeping } from "../device/Keeping";
import { OnlyThisDevice } from "../device/OnlyThisDevice";
import { isConnected } from "../device/offline";
import { t } from "../i18n";
import { BoardPicker } from "../lobby/BoardPicker";
import { ON_ONE_DEVICE } from "../lobby/Lobby";
import { boardsNote } from "../lobby/MyBoardsSheet";
import { hasPractice } from "../review/has-practice";
import { createTable } from "../session";
import { playerToken } from "../session/player";
import { OpenTables } from "../strangers/screens";
import { type NewTable, oneDeviceTransport, type Transport, transport } from "../transport";
import { attempt, Button, CodeForm, Icon, type IconName, Row, Sheet, useBusy } from "../ui";
import { BotChoices, BotSetup } from "./BotSetup";
import { board, botCount, botLevel, edition, game, lobby, tableOfBots } from "./choices";
import { GamePicker } from "./GamePicker";
import { MyGames, useMyGames } from "./MyGames";

const CODE_LENGTH = 6;

function Way({ name, icon, onClick }: { name: string; icon: IconName; onClick: () => void }) {
  return (
    <button type="button" class="home-way" data-do={name} onClick={onClick}>
      <Icon name={icon} size={26} />
      <strong>{t(`home-way-${name}`)}</strong>
      <small>{t(`home-way-${name}-note`)}</small>
    </button>
  );
}

async function joinByCode(code: string) {
  const found = await transport.findTable(code);
  if (found.ok) navigate(found.value.id ? `/t/${found.value.id}` : `/cup/${found.value.tournament}#${code}`);
  return found;
}

export function Home() {
  const [sheet, setSheet] = useState<"bank" | "bots" | "code" | "files" | null>(null);
  const [games, forget, refresh] = useMyGames();
  const [busy, run] = useBusy();
  const close = () => setSheet(null);
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  const open = (where: Transport, table: NewTable, suffix = "") =>
    run(async () => {
      const made = await attempt(createTable(where, table));
      // The download can take minutes, and by then the player may be reading the rules or in another game.
      if (made.ok && shown.current) navigate(`/t/${made.value}${suffix}`);
    });
  const playBots = () => open(oneDeviceTransport, tableOfBots());

  const reachesOthers = !isStatic && isConnected.value;

  const hero = (
    <>
      <h1 class="home-title">{t("home-title")}</h1>
      <GamePicker />
    </>
  );
  const footer = (
    <>
      <Download />
      <div class="home-footer">
        <BotChoices />
        <Button kind="primary" main icon="dice" data-do="play-bots" aria-busy={busy} onClick={playBots}>
          {t("home-bots")}
        </Button>
        <Button main icon="tune" class="home-tune" data-do="bot-setup" onClick={() => setSheet("bots")}>
          {t("home-bots-summary", { count: botCount.value, level: t(`level-${botLevel.value}`) })}
        </Button>
      </div>
    </>
  );
  return (
    <Page screen="home" game={game.value} hero={hero} footer={footer}>
      <BoardPicker
        game={game.value}
        edition={edition()}
        onChange={(id) => {
          board.value = id;
        }}
      />
      {playerToken.value && <MyCircles onSeats={refresh} />}
      <MyGames list="unfinished" games={games} onForget={forget} />
      <div class="home-ways">
        {reachesOthers && <Way name="friends" icon="people" onClick={() => open(transport, lobby())} />}
        {reachesOthers && <Way name="code" icon="key" onClick={() => setSheet("code")} />}
        <Way name="pass" icon="phone" onClick={() => open(oneDeviceTransport, lobby(), ON_ONE_DEVICE)} />
        <Way
          name="banker"
          icon="bank"
          onClick={() => open(oneDeviceTransport, lobby({ banker: true }), ON_ONE_DEVICE)}
        />
      </div>
      {reachesOthers && catalog.value && catalog.value.open_tables !== false && <OpenTables />}
      {!reachesOthers && <OnlyThisDevice text={isStatic ? "device-no-server" : "device-needs-connection"} />}
      <Keeping />
      <div class="rows">
        {hasPractice.value && (
          <Row name="practice" icon="bulb" title={t("home-practice")} href={linkTo("/practice")} />
        )}
        {reachesOthers && (
          <Row name="cup" icon="cup" title={t("home-cup")} note={t("home-cup-note")} href={linkTo("/cup")} />
        )}
        <Row
          name="circles"
          icon="people"
          title={t("home-circles")}
          note={t("home-circles-note")}
          href={linkTo("/me")}
        />
        <Row
          name="my-boards"
          icon="deeds"
          title={t("boards-title")}
          note={boardsNote()}
          href={linkTo("/boards")}
        />
        <Row
          name="bank"
          icon="swap"
          title={t("bank-title")}
          note={t("bank-note")}
          onClick={() => setSheet("bank")}
        />
        <Row
          name="rules"
          icon="book"
          title={t("home-rules", { game: t(`game-${game.value}`) })}
          href={linkTo(`/rules/${game.value}`)}
        />
        {reachesOthers && (
          <Row
            name="tv"
            icon="tv"
            title={t("home-tv")}
            note={t("home-tv-note")}
            onClick={() => open(transport, lobby({ seats: [] }), "/tv")}
          />
        )}
        <Row
          name="files"
          icon="download"
          title={t("device-files")}
          note={t("device-files-note")}
          onClick={() => setSheet("files")}
        />
      </div>
      <MyGames list="finished" games={games} onForget={forget} />
      {sheet === "bots" && <BotSetup busy={busy} onPlay={playBots} onClose={close} />}
      {sheet === "bank" && <NewBank reachesOthers={reachesOthers} onClose={close} />}
      {sheet === "files" && <Files onRestored={refresh} onClose={close} />}
      {sheet === "code" && (
        <Sheet title={t("home-way-code")} onClose={close}>
          <CodeForm
            label={t("home-code-label")}
            length={CODE_LENGTH}
            action={t("home-code-go")}
            onCode={joinByCode}
          />
        </Sheet>
      )}
    </Page>
  );
}
