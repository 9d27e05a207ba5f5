import { useEffect, useRef } from "preact/hooks";
import { gameInfo } from "../app/catalog";
import { GAME_STYLES } from "../app/games";
import { formatNumber, has, money, t } from "../i18n";
import type { GameName } from "../transport";
import { Icon } from "../ui";
import { CHAPTERS } from "./chapters";
import { Figure } from "./Figure";

interface Props {
  game: GameName;
}

/** The built-in boards of both games pay this. */
const SALARY = 200;

/** This says whether building, trading and raising cash are allowed during each kind of decision. */
const OPEN: Record<string, ("yes" | "no" | "entrant")[]> = {
  roll: ["yes", "yes", "yes"],
  buy: ["no", "yes", "yes"],
  auction: ["no", "no", "yes"],
  building: ["no", "no", "no"],
  choice: ["no", "no", "no"],
  match: ["no", "no", "entrant"],
};

export function InShort({ game }: Props) {
  return (
    <div class="rules-short">
      <h2>{t("rules-short")}</h2>
      <ol>
        {[1, 2, 3].map((step) => (
          <li key={step}>
            <b aria-hidden="true">{formatNumber(step)}</b>
            {t(`rules-short-${game}-${step}`)}
          </li>
        ))}
      </ol>
      <small class="muted">{t("rules-relax")}</small>
    </div>
  );
}

function Ruling({ text }: { text: string }) {
  return (
    <p class="rules-ruling">
      <strong>
        <Icon name="gavel" size={16} /> {t("rules-ruling")}
      </strong>{" "}
      {text}
    </p>
  );
}

function Rule({ game, rule, current }: Props & { rule: string; current: boolean }) {
  // An id such as G3 would read as an amount of money.
  const number = Object.values(CHAPTERS[game]).flat().indexOf(rule) + 1;
  return (
    <article id={rule} class="rules-rule" tabIndex={-1} aria-current={current || undefined}>
      <h3>
        {t(`rules-${rule}-title`)} <small class="muted">{t("rules-number", { number })}</small>
      </h3>
      <p>{t(`rules-${rule}`, { game, salary: money(SALARY, game) })}</p>
      {has(`rules-${rule}-ruling`) && <Ruling text={t(`rules-${rule}-ruling`, { game })} />}
    </article>
  );
}

function SideActions({ game }: Props) {
  const { hasBuildings, hasCups } = GAME_STYLES[game];
  const happens: Record<string, boolean> = { building: hasBuildings, match: hasCups };
  const moments = Object.entries(OPEN).filter(([moment]) => happens[moment] ?? true);
  const shown = <T,>(cells: T[]) => cells.slice(hasBuildings ? 0 : 1);
  const columns = shown(["build", "trade", "raise"]);
  return (
    <>
      <p>{t("rules-side-note", { game })}</p>
      <table class="rules-table">
        <thead>
          <tr>
            {["waiting", ...columns].map((column) => (
              <th key={column} scope="col">
                {t(`rules-side-${column}`, { game })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moments.map(([moment, cells]) => (
            <tr key={moment}>
              <th scope="row">{t(`rules-side-${moment}`, { game })}</th>
              {shown(cells).map((cell, column) => (
                <td key={columns[column]} data-open={cell}>
                  {t(`rules-side-${cell}`)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Ruling text={t("rules-side-ruling")} />
    </>
  );
}

function HouseRules({ game }: Props) {
  const options = gameInfo(game)?.options.filter(({ name }) => !name.startsWith("speed_die"));
  return (
    <>
      <Ruling text={t("rules-house-note")} />
      {options?.map(({ name }) => (
        <article key={name} class="rules-rule">
          <h3>{t(`option-${name}`)}</h3>
          <p>{t(`option-${name}-note`)}</p>
        </article>
      ))}
    </>
  );
}

/** Shows every rule of one game, scrolled to `anchor`. */
export function RuleBook({ game, anchor }: Props & { anchor: string }) {
  const book = useRef<HTMLDivElement>(null);
  const chapters = Object.entries(CHAPTERS[game]);
  const turnTo = (id: string) => {
    const place = book.current?.querySelector<HTMLElement>(`[id="${CSS.escape(id)}"]`);
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  };
  useEffect(() => turnTo(anchor), [anchor]);
  return (
    <div ref={book} class="rules-book">
      <nav class="rules-contents" aria-label={t("rules-contents")}>
        {chapters.map(([chapter]) => (
          <button type="button" key={chapter} onClick={() => turnTo(chapter)}>
            {t(`rules-chapter-${chapter}`)}
            <Icon name="down" size={14} />
          </button>
        ))}
      </nav>
      <Ruling text={t("rules-rulings")} />
      {chapters.map(([chapter, rules]) => (
        <section key={chapter} id={chapter} class="rules-chapter" tabIndex={-1}>
          <h2>{t(`rules-chapter-${chapter}`)}</h2>
          <Figure game={game} chapter={chapter} />
          {rules.map((rule) => (
            <Rule key={rule} game={game} rule={rule} current={rule === anchor} />
          ))}
          {chapter === "side" && <SideActions game={game} />}
          {chapter === "house" && <HouseRules game={game} />}
        </section>
      ))}
    </div>
  );
}
