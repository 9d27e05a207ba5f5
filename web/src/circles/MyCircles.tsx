import { useEffect } from "preact/hooks";
import { isStatic } from "../app/site";
import { isConnected } from "../device/offline";
import { t } from "../i18n";
import type { MyCircle, OpenTable } from "../transport";
import { Button, Icon } from "../ui";
import { circles, me, refreshCircle, refreshMe } from "./account";
import { circleLink, useGoToTable } from "./parts";
import { playTonight } from "./playing";
import { useFresh } from "./useFresh";

/** Opens tonight's game, or joins the one that is open. */
export function Tonight({ id, open, main }: { id: string; open: OpenTable[]; main?: boolean }) {
  const [busy, go] = useGoToTable();
  const lobby = open.findLast(({ started }) => !started);
  return (
    <Button
      kind={main || lobby ? "primary" : "secondary"}
      main={main}
      icon="dice"
      data-do="tonight"
      data-open={lobby !== undefined}
      aria-busy={busy}
      onClick={() => go(() => playTonight(id))}
    >
      {t(lobby ? "circle-join-tonight" : "circle-tonight")}
    </Button>
  );
}

export function UnderWay({ id, open }: { id: string; open: OpenTable[] }) {
  const [, go] = useGoToTable();
  const table = open.findLast(({ started }) => started)?.table;
  if (!table) return null;
  return (
    <button type="button" class="row" data-do="under-way" onClick={() => go(() => playTonight(id, table))}>
      <Icon name="eye" class="row-icon" />
      <strong class="row-words">{t("circle-under-way")}</strong>
      <Icon name="next" size={20} />
    </button>
  );
}

function CircleRow({ circle: { id, name, open } }: { circle: MyCircle }) {
  const reachesOthers = !isStatic && isConnected.value;
  // A circle that the device has seen can start a game with no connection.
  useEffect(() => void (circles.peek()[id] || refreshCircle(id)), []);
  return (
    <>
      <div class="circle-row">
        <a class="row" data-do="circle" href={circleLink(id)}>
          <Icon name="cup" class="row-icon" />
          <span class="row-words">
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <small>{t(open.some(({ started }) => !started) ? "circle-table-open" : "circle-row-note")}</small>
          </span>
          {!reachesOthers && <Icon name="next" size={20} />}
        </a>
        {reachesOthers && <Tonight id={id} open={open} />}
      </div>
      {reachesOthers && <UnderWay id={id} open={open} />}
    </>
  );
}

export function CircleRows() {
  return (
    <div class="rows" data-circles>
      {me.value?.circles.map((circle) => (
        <CircleRow key={circle.id} circle={circle} />
      ))}
    </div>
  );
}

/** Lists the player's circles on the first page. `onSeats` is called when the device has gained seats. */
export function MyCircles({ onSeats }: { onSeats: () => void }) {
  // A static site's circles change only here, and asking would make a game wait for the extras.
  useFresh(() => (isStatic && me.peek()) || (navigator.onLine !== false && refreshMe()));
  useEffect(onSeats, [me.value?.tables.join()]);
  return <CircleRows />;
}
