import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { catalog, mostPlayers } from "../app/catalog";
import { t } from "../i18n";
import type { TableProps } from "../room/props";
import type { SeatInfo } from "../transport";
import { attempt, Button, Confirm, Icon, IconButton, MARKS, SeatMark, Sheet, useBusy } from "../ui";
import { LevelPicker } from "./LevelPicker";
import { botNames, myName } from "./names";
import { SeatForm } from "./SeatForm";

type SeatProps = TableProps & { seat: number; info: SeatInfo };

function EditSeat({ session, table, seat, info, onClose }: SeatProps & { onClose: () => void }) {
  const [level, setLevel] = useState(info.bot);
  const save = async (name: string, mark?: number) => {
    const result = await session.editSeat(seat, { name, mark, bot: level });
    if (result.ok && seat === session.seats.value[0]) myName.value = name;
    if (result.ok) onClose();
    return result;
  };
  return (
    <Sheet title={t("lobby-edit-title")} onClose={onClose}>
      <SeatForm
        table={table}
        label={t("lobby-name")}
        action={t("lobby-save")}
        name={info.name}
        mark={info.mark}
        onSubmit={save}
      >
        {level && <LevelPicker level={level} onChange={setLevel} />}
      </SeatForm>
    </Sheet>
  );
}

/** Shows a seat's mark, name and roles. */
export function SeatLabel({
  session,
  table,
  seat,
  info,
  children,
}: SeatProps & { children?: ComponentChildren }) {
  const mine = session.seats.value;
  const role = [mine.includes(seat) && (mine.length > 1 ? "here" : "you"), table.host === seat && "host"]
    .filter(Boolean)
    .join("-");
  return (
    <>
      <SeatMark mark={info.mark} size={24} />
      <span class="lobby-who">
        <bdi>{info.name}</bdi>
        {role && <span class="chip">{t(`lobby-role-${role}`)}</span>}
        {info.bot && (
          <span class="chip">
            <Icon name="bot" size={16} />
            {t("lobby-bot")}
          </span>
        )}
        {children}
      </span>
    </>
  );
}

function Seat(props: SeatProps) {
  const { session, table, seat, info } = props;
  const [sheet, setSheet] = useState<"edit" | "remove" | null>(null);
  const [host, mine] = [session.isHost.value, session.seats.value];
  const own = mine.includes(seat);
  const remove = () => attempt(session.aboutSeat("remove", seat));
  return (
    <li class="lobby-seat" data-seat={seat}>
      <SeatLabel {...props} />
      {own || (info.bot && host) ? (
        <Button kind="quiet" data-do="edit-seat" onClick={() => setSheet("edit")}>
          {info.bot ? t(`level-${info.bot}`) : t("lobby-edit")}
          {info.bot && <Icon name="down" size={16} />}
        </Button>
      ) : info.bot || !info.online ? (
        <small class="lobby-state muted">{info.bot ? t(`level-${info.bot}`) : t("room-away")}</small>
      ) : (
        (info.salted || table.commitment === null) && (
          <small class="lobby-state lobby-ready">
            <Icon name="check" size={16} /> {t("lobby-ready")}
          </small>
        )
      )}
      {(own || host) && !(own && table.host === seat) && (
        <IconButton
          icon="x"
          label={t("lobby-remove", { name: info.name })}
          data-do="remove"
          onClick={(event) => (own || info.bot ? event.detail < 2 && remove() : setSheet("remove"))}
        />
      )}
      {sheet === "edit" && <EditSeat {...props} onClose={() => setSheet(null)} />}
      {sheet === "remove" && (
        <Confirm
          title={t("lobby-remove", { name: info.name })}
          action={t("lobby-remove-yes")}
          onClose={() => setSheet(null)}
          onConfirm={remove}
        >
          <p>{t("lobby-remove-note")}</p>
        </Confirm>
      )}
    </li>
  );
}

export function Seats({ session, table }: TableProps) {
  const { seats } = table;
  // Bots are added one at a time, because two added at once would get the same name.
  const [, run] = useBusy();
  const free = MARKS.filter((mark) => seats.every((seat) => seat.mark !== mark));
  const addBot = () => {
    const level = seats.findLast(({ bot }) => bot)?.bot ?? "medium";
    return attempt(session.addBot(level, botNames(seats.map(({ name }) => name))[0]));
  };
  return (
    <section>
      <div class="page-heading">
        <h2>{t("lobby-players")}</h2>
        <small class="muted" role="status">
          {catalog.value && t("lobby-seats-taken", { taken: seats.length, all: mostPlayers() })}
        </small>
      </div>
      <ul class="rows">
        {seats.map((info, seat) => (
          <Seat key={info.mark} session={session} table={table} seat={seat} info={info} />
        ))}
        {seats.length < mostPlayers() && (
          <li class="lobby-seat">
            <span class="lobby-who lobby-free">
              {free.slice(0, 4).map((mark) => (
                <SeatMark key={mark} mark={mark} size={17} hollow />
              ))}
              <small class="muted">{t("lobby-free")}</small>
            </span>
            {session.isHost.value && !table.settings.banker && (
              <Button kind="quiet" icon="plus" data-do="add-bot" onClick={() => run(addBot)}>
                {t("lobby-add-bot")}
              </Button>
            )}
          </li>
        )}
      </ul>
    </section>
  );
}
