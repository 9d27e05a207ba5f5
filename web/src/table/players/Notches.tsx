import { t } from "../../i18n";
import type { Snapshot } from "../snapshot";

/**
 * Sums up a player's deeds in words, and draws each set that they have a part of. A deed of theirs is a
 * filled arch, and one that the set still lacks is hollow.
 */
export function Notches({ snapshot, seat }: { snapshot: Snapshot; seat: number }) {
  const owned = (index: number) => snapshot.owner(index) === seat;
  const begun = [...snapshot.sets()].filter(([, deeds]) => deeds.some(owned));
  const counts = { count: snapshot.holdings(seat).length, sets: snapshot.wholeSets(seat).length };
  const summary = [
    t(`notches-${snapshot.edition.game}`, counts),
    counts.sets > 0 && t("notches-sets", counts),
  ];
  return (
    <span class="notches">
      <span class="notches-sets" aria-hidden="true">
        {begun.map(([key, deeds]) => (
          <span key={key} data-whole={deeds.every(owned) || undefined} style={{ "--deeds": deeds.length }}>
            {deeds.map((index) => (
              <i
                key={index}
                title={snapshot.title(index)}
                data-owned={owned(index) || undefined}
                style={snapshot.colours(index)}
              />
            ))}
          </span>
        ))}
      </span>
      <small>{summary.filter(Boolean).join(t("table-comma"))}</small>
    </span>
  );
}
