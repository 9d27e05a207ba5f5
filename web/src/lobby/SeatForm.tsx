import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { t } from "../i18n";
import type { Result, TableInfo } from "../transport";
import { Button, MARKS, SeatMark, sayError, useBusy } from "../ui";
import { isName } from "./names";

interface Props {
  table: TableInfo;
  label: string;
  action: string;
  name?: string;
  /** The token that the seat has now, if it is being changed. */
  token?: number;
  onSubmit: (name: string, token: number | undefined) => Promise<Result<unknown>>;
  children?: ComponentChildren;
}

/** A name and a token, for taking a seat or changing one. */
export function SeatForm({ table, label, action, onSubmit, children, ...now }: Props) {
  const [name, setName] = useState(now.name ?? "");
  const [picked, setPicked] = useState(now.token);
  const [problem, setProblem] = useState("");
  const [busy, run] = useBusy();
  const free = MARKS.filter(
    (token) => token === now.token || table.seats.every(({ mark }) => mark !== token),
  );
  const token = free.find((each) => each === picked);
  const submit = async () => {
    if (!isName(name)) return setProblem(t("lobby-name-needed"));
    // With no token picked the server gives a free one, so two who join at once cannot clash.
    const result = await onSubmit(name.trim(), token);
    if (result.ok) setName((typed) => (typed === name ? "" : typed));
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
            aria-pressed={each === (token ?? free[0])}
            disabled={!free.includes(each)}
            onClick={() => setPicked(each)}
          >
            <SeatMark token={each} size={24} hollow={!free.includes(each)} />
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
