import { useEffect, useState } from "preact/hooks";
import { mostPlayers } from "../app/catalog";
import { t } from "../i18n";
import type { TableProps } from "../room/props";
import { savedTable } from "../session/saved-tables";
import type { CircleInfo } from "../transport";
import { attempt, Button, Row, useBusy } from "../ui";
import { circles, me, refreshCircle } from "./account";
import { gamePicture, PictureSheet } from "./PictureSheet";
import { circleLink, Who } from "./parts";
import { countIn, isUnsent, timesSent } from "./sending";
import { presentIn } from "./words";

/** Seats a member on this device with one tap. */
function SeatMembers({ session, table, circle }: TableProps & { circle: CircleInfo }) {
  const [, run] = useBusy();
  const standing = presentIn(circle).filter(({ name }) => table.seats.every((seat) => seat.name !== name));
  const free = (mark: number) => (table.seats.some((seat) => seat.mark === mark) ? undefined : mark);
  if (standing.length === 0 || table.seats.length >= mostPlayers()) return null;
  return (
    <div class="circle-seating">
      <small class="muted">{t("circle-seat-here")}</small>
      <div class="circle-chips">
        {standing.map((member) => (
          <button
            type="button"
            key={member.id}
            data-member={member.id}
            onClick={({ detail }) =>
              detail < 2 && run(() => attempt(session.join(member.name, free(member.mark))))
            }
          >
            <Who who={member} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** In a lobby and after a game, says which circle it counts in, or offers the player's own. */
export function TableCircle({ session, table }: TableProps) {
  const [picturing, setPicturing] = useState(false);
  const sent = timesSent.value;
  const saved = savedTable(table.id);
  const mine = me.value?.circles ?? [];
  const own = mine.find(({ id }) => id === saved.circle);
  useEffect(() => void (own && navigator.onLine !== false && refreshCircle(own.id)), [own?.id, sent]);
  if (session.seats.value.length === 0) return null;
  if (!own) {
    return (
      <div class="rows circle-at-table">
        {mine.map(({ id, name }) => (
          <Row
            key={id}
            name="count-in"
            icon="cup"
            title={t("circle-count-in", { name })}
            onClick={() => countIn(table.id, id)}
          />
        ))}
      </div>
    );
  }
  const circle = circles.value[own.id];
  const game = circle?.games.find(({ id }) => id === table.first_hash);
  const state =
    table.phase !== "over"
      ? "counts"
      : isUnsent(saved)
        ? "will-count"
        : saved.notCounted
          ? "not-counted"
          : "counted";
  return (
    <div class="rows circle-at-table" data-counting={state}>
      <div class="circle-row">
        <Row
          name="circle"
          icon="cup"
          title={t(`circle-${state}`, { name: own.name })}
          href={circleLink(own.id)}
        />
        {game && state === "counted" && (
          <Button icon="share" data-do="picture" onClick={() => setPicturing(true)}>
            {t("circle-picture")}
          </Button>
        )}
      </div>
      {circle && table.phase === "lobby" && <SeatMembers session={session} table={table} circle={circle} />}
      {picturing && circle && game && (
        <PictureSheet picture={gamePicture(circle, game)} onClose={() => setPicturing(false)} />
      )}
    </div>
  );
}
