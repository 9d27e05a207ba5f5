import { localName, t } from "../../i18n";
import type { Card } from "../../transport";
import { DeckMark, Who } from "../Marks";
import type { Scene } from "../scene";
import "./cards.css";

const LONG = 150;

/** What a card does, worded from its effect. */
export function sayEffect(scene: Scene, card: Card): string {
  return t(`card-${card.effect}`, {
    square: card.to === undefined ? "" : scene.title(card.to),
    steps: card.steps ?? 0,
    times: card.times ?? 1,
    amount: scene.money(card.amount ?? 0),
    house: scene.money(card.house ?? 0),
    hotel: scene.money(card.hotel ?? 0),
  });
}

export function sayCard(scene: Scene, deck: string, id: string): string {
  const card = scene.edition.decks[deck]?.find((each) => each.id === id);
  return card ? localName(card.text) || sayEffect(scene, card) : id;
}

export function DrawnCard(props: { scene: Scene; seat: number; deck: string; card: string }) {
  const { scene, seat, deck, card } = props;
  const words = sayCard(scene, deck, card);
  return (
    <article class="drawn" data-deck={deck}>
      <h2>
        <DeckMark deck={deck} />
        {scene.deckName(deck)}
      </h2>
      <p dir="auto" data-long={words.length > LONG || undefined}>
        {words}
      </p>
      <Who scene={scene} seat={seat} />
    </article>
  );
}
