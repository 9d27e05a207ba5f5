import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { t } from "../i18n";
import type { Result, TableInfo } from "../transport";
import { Button, MARKS, SeatMark, sayError, useBusy } from "../ui";

interface Props {
  table: TableInfo;
  label: string;
  action: string;
  name?: string;
  /** This is the seat's present mark, if an existing seat is being edited. */
  mark?: number;
  /** This advice is added when someone else has the name. */
  ifTaken?: string;
  onSubmit: (name: string, mark: number | undefined) => Promise<Result<unknown>>;
  children?: ComponentChildren;
}

/** Asks for a name and a mark, to take a seat or to change one. */
export function SeatForm({ table, label, action, ifTaken, onSubmit, children, ...now }: Props) {
  const [name, setName] = useState(now.name ?? "");
  const [picked, setPicked] = useState(now.mark);
  const [problem, setProblem] = useState("");
  const [busy, run] = useBusy();
  const free = MARKS.filter((mark) => mark === now.mark || table.seats.every((seat) => seat.mark !== mark));
  const mark = free.find((each) => each === picked);
  const submit = async () => {
    if (!name.trim()) return setProblem(t("lobby-name-needed"));
    // If no mark is picked the table gives a free one, so two people who join at once cannot clash.
    const result = await onSubmit(name.trim(), mark);
    if (result.ok) setName((typed) => (typed === name ? "" : typed));
    else if (result.code === "bad_request") setProblem(t("lobby-name-blank"));
    else if (result.code === "name_taken" && ifTaken) setProblem(`${sayError(result)} ${ifTaken}`);
    else setProblem(sayError(result));
  };
  return (
    <form
      class="stack lobby-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <label class="labelled">
        <strong>{label}</strong>
        <input
          class="field"
          name="name"
          autocomplete="off"
          enterkeyhint="done"
          maxLength={catalog.value?.name_length}
          value={name}
          aria-invalid={problem !== ""}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setProblem("");
          }}
        />
      </label>
      <fieldset class="lobby-tokens" name="token" aria-label={t("lobby-token")}>
        {MARKS.map((each) => (
          <button
            type="button"
            key={each}
            value={each}
            aria-label={t(`token-${each}`)}
            aria-pressed={each === (mark ?? free[0])}
            disabled={!free.includes(each)}
            onClick={() => setPicked(each)}
          >
            <SeatMark mark={each} size={24} hollow={!free.includes(each)} />
          </button>
        ))}
      </fieldset>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" main type="submit" data-do="sit" aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}
