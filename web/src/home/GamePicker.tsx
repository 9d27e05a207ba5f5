import { GAMES } from "../app/games";
import { t } from "../i18n";
import type { GameName } from "../transport";
import { Arch, Icon } from "../ui";
import { game } from "./choices";

function Skyline() {
  return (
    <svg class="home-art" viewBox="0 0 140 70" aria-hidden="true">
      <circle cx="112" cy="14" r="9" fill="var(--saffron)" />
      <path d="M29 62 31 28h-3l-3-6 3-5h3.5L32.5 1l1 16H37l3 5-3 6h-3l2 34z" fill="var(--edge)" />
      <path
        d="M44 62c10-8 15-22 15-42h26c0 20 5 34 15 42H83c0-12-5-20-11-26-6 6-11 14-11 26z"
        fill="var(--ink)"
      />
      <path d="M58 14h28v4H58z" fill="var(--ink)" />
      <path d="M72 23l4 5-4 4-4-4z" fill="var(--turquoise)" />
      <path d="M4 62V50l9-8 9 8v12z" fill="var(--green)" />
      <path d="M104 62V45l6-8h20l6 8v17z" fill="var(--red)" />
      <path d="M11 62v-8h4v8zm107 0v-9h5v9zm-9-16h4v4h-4zm19 0h4v4h-4z" fill="#fffbf2" />
      {["light-blue", "pink", "orange", "yellow", "dark-blue"].map((set, index) => (
        <rect key={set} x={1 + index * 28} y="64" width="26" height="6" rx="2" fill={`var(--${set})`} />
      ))}
    </svg>
  );
}

function Trophy() {
  return (
    <svg class="home-art" viewBox="0 0 140 70" aria-hidden="true">
      <path d="M16 48h108l16 22H0z" fill="var(--green)" />
      <path
        d="M20 51h100l12 16H8zM16 55h14l-4 8H11m113-8h-14l4 8h15"
        fill="none"
        stroke="#fffbf2"
        stroke-opacity=".7"
      />
      <g fill="var(--saffron)" stroke="var(--ink)" stroke-width="2" stroke-linejoin="round">
        <path d="M55 10H44c0 13 5 18 14 19m27-19h11c0 13-5 18-14 19" fill="none" />
        <path d="M54 4h32v17c0 10-6 16-13 18v9h6l3 11H58l3-11h6v-9c-7-2-13-8-13-18z" />
      </g>
      <path d="M70 11l2.5 5.5 6 .6-4.5 4 1.3 6-5.3-3-5.3 3 1.3-6-4.5-4 6-.6z" fill="#17203f" />
      <path
        d="M22 14l2 5 5 2-5 2-2 5-2-5-5-2 5-2zm94-8l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5z"
        fill="var(--turquoise)"
      />
      <circle cx="106" cy="50" r="10" fill="#fffbf2" stroke="#17203f" stroke-width="1.5" />
      <path
        d="M106 45.5l4.3 3.1-1.7 5h-5.2l-1.7-5zm0 0V40m4.3 8.6 5.2-1.7m-6.9 6.7 3.3 4.5m-8.5-4.5-3.3 4.5m1.6-9.5-5.2-1.7"
        fill="#17203f"
        stroke="#17203f"
      />
    </svg>
  );
}

const PICTURES: Record<GameName, typeof Skyline> = { monopoly: Skyline, championspoly: Trophy };

function Choice({ name }: { name: GameName }) {
  const Picture = PICTURES[name];
  const chosen = game.value === name;
  return (
    <button
      type="button"
      class="home-game"
      value={name}
      aria-pressed={chosen}
      onClick={() => {
        game.value = name;
      }}
    >
      <Arch heading={<strong>{t(`game-${name}`)}</strong>}>
        <Picture />
        <small>{t(`home-about-${name}`)}</small>
      </Arch>
      <span class="home-tick">{chosen && <Icon name="check" size={18} />}</span>
    </button>
  );
}

export function GamePicker() {
  return (
    <fieldset class="home-games" name="game" aria-label={t("lobby-game")}>
      {GAMES.map((name) => (
        <Choice key={name} name={name} />
      ))}
    </fieldset>
  );
}
