import { cardText, t } from "../../i18n";
import type { Card } from "../../transport";
import { readCard } from "../banker/another-card";
import { DeckMark, PlayerName } from "../Symbols";
import type { Snapshot } from "../snapshot";
import "./cards.css";

const LONG = 150;

/** Says what a card does, from its effect. */
export function sayEffect(snapshot: Snapshot, card: Card): string {
  return t(`card-${card.effect}`, {
    square: card.to === undefined ? snapshot.jailTitle() : snapshot.title(card.to),
    by: card.to === undefined ? "steps" : "to",
    steps: card.steps ?? 0,
    deck: card.draw === undefined ? "" : snapshot.deckName(card.draw),
    times: card.times ?? 1,
    amount: snapshot.money(card.amount ?? 0),
    house: snapshot.money(card.house ?? 0),
    hotel: snapshot.money(card.hotel ?? 0),
  });
}

export function sayCard(snapshot: Snapshot, deck: string, id: string): string {
  const card = snapshot.edition.decks[deck]?.find((each) => each.id === id) ?? readCard(id);
  return card ? cardText(card, snapshot.edition) || sayEffect(snapshot, card) : id;
}

export function DrawnCard(props: { snapshot: Snapshot; seat: number; deck: string; card: string }) {
  const { snapshot, seat, deck, card } = props;
  const words = sayCard(snapshot, deck, card);
  return (
    <article class="drawn" data-deck={deck}>
      <h2>
        <DeckMark deck={deck} />
        {snapshot.deckName(deck)}
      </h2>
      <p dir="auto" data-long={words.length > LONG || undefined}>
        {words}
      </p>
      <PlayerName snapshot={snapshot} seat={seat} />
    </article>
  );
}
