import { useState } from "preact/hooks";
import { boardsOf, catalog, gameInfo } from "../app/catalog";
import { Page } from "../app/Page";
import { linkTo, navigate } from "../app/router";
import { edition as chosenEdition, game } from "../home/choices";
import { GamePicker } from "../home/GamePicker";
import { formatDate, t } from "../i18n";
import { BoardPicker } from "../lobby/BoardPicker";
import { boardName } from "../lobby/MyBoardsSheet";
import { isName } from "../lobby/names";
import { presetOf } from "../lobby/options";
import { Presets } from "../lobby/Presets";
import { DecisionClocks, GameClock, Hints } from "../lobby/SettingControls";
import { Option } from "../lobby/TableRules";
import { myBoards } from "../session/my-boards";
import { type GameInfo, type Settings, type TableSettings, tournaments, transport } from "../transport";
import {
  attempt,
  Button,
  Confirm,
  IconButton,
  Labelled,
  notify,
  Row,
  Stepper,
  Switch,
  sayError,
  useBusy,
} from "../ui";
import { addTokens, forget, savedTournaments } from "./saved";
import { titleOf } from "./words";

const MOST_ROUNDS = 20;

/** An evening needs games that end on time, and a table that no absent player can hold up. */
function usualSettings(info: GameInfo): TableSettings {
  const quick = info.presets.find(({ id }) => id === "quick");
  return {
    edition: chosenEdition(),
    options: quick?.options ?? {},
    minutes: quick?.minutes ?? null,
    pace: "normal",
    decision_seconds: 60,
    auction_seconds: 15,
    hints: false,
    banker: false,
  };
}

/** Until the tournament is made, the form's `edition` may be the id of a board that only this device has. */
const ownBoard = (edition?: string) => myBoards.value.find(({ id }) => id === edition)?.draft;

const boardMinutes = (info: GameInfo, edition: string) =>
  boardsOf(info.game).find(({ id }) => id === edition)?.minutes ?? ownBoard(edition)?.amounts.minutes;

function Mine() {
  const [forgetting, setForgetting] = useState<string | null>(null);
  const mine = Object.entries(savedTournaments.value).sort(([, a], [, b]) => b.seen - a.seen);
  if (mine.length === 0) return null;
  return (
    <section>
      <div class="page-heading">
        <h2>{t("cup-mine")}</h2>
      </div>
      <ul class="rows">
        {mine.map(([id, saved]) => (
          <li key={id} class="home-saved">
            <Row
              name="open"
              icon="cup"
              title={titleOf(saved)}
              note={formatDate(new Date(saved.seen))}
              href={linkTo(`/cup/${id}`)}
            />
            <IconButton icon="x" label={t("home-forget")} onClick={() => setForgetting(id)} />
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          title={t("home-forget")}
          action={t("home-forget")}
          onClose={() => setForgetting(null)}
          onConfirm={() => {
            forget(forgetting);
            setForgetting(null);
          }}
        >
          <p>{t("cup-forget-note")}</p>
        </Confirm>
      )}
    </section>
  );
}

interface RulesProps {
  info: GameInfo;
  settings: TableSettings;
  change: (settings: Settings) => void;
}

function Rules({ info, settings, change }: RulesProps) {
  const own = ownBoard(settings.edition);
  const others = myBoards.value.filter(
    ({ id, draft }) => draft.game === info.game && id !== settings.edition,
  );
  return (
    <>
      <BoardPicker
        game={info.game}
        edition={settings.edition}
        name={own && boardName(own)}
        onChange={(edition) => change({ edition })}
      />
      {others.length > 0 && (
        <Labelled label={t("boards-title")}>
          <div class="rows">
            {others.map(({ id, draft }) => (
              <Row
                key={id}
                name="own-board"
                icon="deeds"
                title={boardName(draft)}
                onClick={() => change({ edition: id })}
              />
            ))}
          </div>
        </Labelled>
      )}
      <GameClock settings={settings} change={change} usual={boardMinutes(info, settings.edition)} />
      <Presets
        info={info}
        chosen={presetOf(info, settings)?.id}
        onChange={({ options, minutes }) => change({ options, minutes })}
      />
      <details class="home-rules">
        <summary data-do="more-rules">{t("cup-more")}</summary>
        <div class="stack">
          {!settings.banker && <DecisionClocks settings={settings} change={change} />}
          <Hints settings={settings} change={change} />
          {info.options.map((option) => (
            <Option key={option.name} info={info} option={option} settings={settings} change={change} />
          ))}
          <Switch
            name="banker"
            label={t("lobby-banker-mode")}
            note={t("lobby-banker-note")}
            checked={settings.banker}
            onChange={(banker) => change({ banker })}
          />
        </div>
      </details>
    </>
  );
}

export function SetUp() {
  const [name, setName] = useState("");
  const [size, setSize] = useState(4);
  const [rounds, setRounds] = useState(3);
  const [final, setFinal] = useState(true);
  const [changed, setChanged] = useState<Record<string, Settings>>({});
  const [busy, run] = useBusy();
  const info = gameInfo(game.value);
  const settings = info && ({ ...usualSettings(info), ...changed[game.value] } as TableSettings);
  const change = (more: Settings) =>
    setChanged((all) => ({ ...all, [game.value]: { ...all[game.value], ...more } }));
  const create = async () => {
    const wanted = { ...settings, name: isName(name) ? name.trim() : null, table_size: size, rounds, final };
    const own = ownBoard(wanted.edition);
    if (own) {
      const sent = await transport.uploadBoard("", own);
      if (!sent.ok) return notify(sent.code === "bad_edition" ? t("boards-faulty") : sayError(sent));
      wanted.edition = sent.value.id;
    }
    const made = await attempt(tournaments.create(wanted));
    if (!made.ok) return;
    addTokens(made.value.id, [made.value.token]);
    navigate(`/cup/${made.value.id}`);
  };
  const minutes = info && settings && (settings.minutes ?? boardMinutes(info, settings.edition));
  const hero = (
    <>
      <h1 class="home-title">{t("cup-new")}</h1>
      <GamePicker />
    </>
  );
  const footer = (
    <>
      <small class="muted">
        {minutes ? t("cup-length", { minutes: minutes * (rounds + Number(final)) }) : t("cup-no-clock")}
      </small>
      <Button
        kind="primary"
        main
        icon="cup"
        data-do="create"
        disabled={!info}
        aria-busy={busy}
        onClick={() => run(create)}
      >
        {t("cup-create")}
      </Button>
    </>
  );
  return (
    <Page screen="cup-set-up" title={t("cup-new")} game={game.value} hero={hero} footer={footer}>
      <Mine />
      <p class="muted">{t("cup-about")}</p>
      <label class="labelled">
        <strong>{t("cup-name")}</strong>
        <input
          class="field"
          name="title"
          autocomplete="off"
          placeholder={t("cup-name-example")}
          maxLength={catalog.value?.name_length}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="cup-pair">
        <Labelled label={t("cup-table-size")}>
          <Stepper
            label={t("cup-table-size")}
            value={size}
            min={catalog.value?.fewest_players}
            max={catalog.value?.most_players}
            onChange={setSize}
          />
        </Labelled>
        <Labelled label={t("cup-round-count")}>
          <Stepper
            label={t("cup-round-count")}
            value={rounds}
            min={1}
            max={MOST_ROUNDS}
            onChange={setRounds}
          />
        </Labelled>
      </div>
      <Switch
        name="final"
        label={t("cup-final")}
        note={t("cup-with-final-note", { count: size })}
        checked={final}
        onChange={setFinal}
      />
      {info && settings && <Rules info={info} settings={settings} change={change} />}
    </Page>
  );
}
