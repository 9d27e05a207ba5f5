import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { linkTo, navigate } from "../app/router";
import { t } from "../i18n";
import { isName } from "../lobby/names";
import type { Result } from "../transport";
import { attempt, Button, Confirm, SeatMark, Sheet, sayError, useBusy } from "../ui";
import { useIsShown } from "../ui/useIsShown";
import { nameOf } from "./words";

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}) {
  return (
    <section class="circle-section">
      <h2>{title}</h2>
      {children}
      {note && <small class="muted">{note}</small>}
    </section>
  );
}

export function Who({ who }: { who: { name: string; mark: number } }) {
  return (
    <span class="circle-who">
      <SeatMark mark={who.mark} size={20} />
      <bdi>{nameOf(who)}</bdi>
    </span>
  );
}

export function Figures({ figures }: { figures: [label: string, figure: string][] }) {
  return (
    <dl class="circle-figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

interface FieldProps {
  label: string;
  name: string;
  value: string;
  onInput: (value: string) => void;
}

export function NameField({ label, onInput, ...field }: FieldProps) {
  return (
    <label class="labelled">
      <strong>{label}</strong>
      <input
        class="field"
        autocomplete="off"
        maxLength={catalog.value?.name_length}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        {...field}
      />
    </label>
  );
}

interface FormProps {
  action: string;
  /** The form is not sent while one of these is blank. */
  names?: string[];
  onSubmit: () => Promise<Result<unknown>>;
  children: ComponentChildren;
}

export function Form({ action, names = [], onSubmit, children }: FormProps) {
  const [problem, setProblem] = useState("");
  const [busy, run] = useBusy();
  const submit = async () => {
    if (!names.every(isName)) return setProblem(t("lobby-name-needed"));
    const result = await onSubmit();
    setProblem(result.ok ? "" : sayError(result));
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(submit);
      }}
    >
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" main type="submit" data-do="send" aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}

interface NameSheetProps {
  title: string;
  name?: string;
  onName: (name: string) => Promise<Result<unknown>>;
  onClose: () => void;
  children?: ComponentChildren;
}

export function NameSheet({ title, onName, onClose, children, ...now }: NameSheetProps) {
  const [name, setName] = useState(now.name ?? "");
  const submit = async () => {
    const result = await onName(name.trim());
    if (result.ok) onClose();
    return result;
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form action={t("lobby-save")} names={[name]} onSubmit={submit}>
        <NameField label={t("lobby-name")} name="name" value={name} onInput={setName} />
        {children}
      </Form>
    </Sheet>
  );
}

interface SureProps {
  /** The messages of this id, and with `-ask` and `-note` after it, word the button, the title and the text. */
  about: string;
  args?: Record<string, string | number>;
  onSure: () => Promise<Result<unknown>>;
  onClose: () => void;
}

export function Sure({ about, args, onSure, onClose }: SureProps) {
  const [, run] = useBusy();
  const confirm = () => run(async () => (await attempt(onSure())).ok && onClose());
  return (
    <Confirm title={t(`${about}-ask`, args)} action={t(about, args)} onConfirm={confirm} onClose={onClose}>
      <p>{t(`${about}-note`, args)}</p>
    </Confirm>
  );
}

/** Gives whether a table is being opened, and a function that goes to one. */
export function useGoToTable(): [boolean, (open: () => Promise<Result<string>>) => void] {
  const [busy, run] = useBusy();
  const isShown = useIsShown();
  const go = (open: () => Promise<Result<string>>) =>
    run(async () => {
      const table = await attempt(open());
      if (table.ok && isShown()) navigate(`/t/${table.value}`);
    });
  return [busy, go];
}

export const circleLink = (id: string) => linkTo(`/c/${id}`);
