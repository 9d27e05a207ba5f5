import { t } from "../../i18n";
import { Act } from "../Act";
import { Buildings, Stars, Swatch } from "../Marks";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import "./panels.css";

export type Verb = "build" | "place" | "sell" | "mortgage" | "unmortgage";

/** What can be done next with a deed to raise cash, or to undo that. */
export function nextVerb(scene: Scene, index: number): Verb {
  if (scene.style.sellsDeeds || scene.level(index)) return "sell";
  return scene.isMortgaged(index) ? "unmortgage" : "mortgage";
}

/** A deed's name, and under it how it stands. */
export function DeedWords({ scene, index }: { scene: Scene; index: number }) {
  return (
    <span class="deed-row-words">
      <b>{scene.title(index)}</b>
      <small>
        {scene.isMortgaged(index) ? t("deed-mortgaged") : t("estate-rent", { amount: scene.rent(index) })}
        {scene.level(index) > 0 && <Buildings level={scene.level(index)} />}
        {scene.stars(index) > 0 && <Stars count={scene.stars(index)} />}
      </small>
    </span>
  );
}

/** A deed in a list, with the button of one action on it. */
export function DeedRow({ index, verb }: { index: number; verb?: Verb }) {
  const play = usePlay();
  const { scene } = play;
  const action = `${verb} ${index}`;
  const cash = scene.signed(play.cashOf(action));
  const label = verb && t(`estate-${verb}`, { level: scene.level(index) });
  return (
    <li class="deed-row" data-row={index}>
      <Swatch scene={scene} index={index} />
      <DeedWords scene={scene} index={index} />
      {verb && (
        <Act action={action} class="deed-button" aria-label={`${label} ${cash}: ${scene.title(index)}`}>
          {label} <span>{cash}</span>
        </Act>
      )}
    </li>
  );
}
