/** The editor's plain controls. They know nothing of editions. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, parseWhole, t } from "../i18n";
import { Icon } from "../ui";
import type { Finding } from "./editing";

export function FindingLines({ findings }: { findings: Finding[] }) {
  return (
    <span class="editor-findings" role="status">
      {findings.map((finding, nth) => (
        <small key={nth} data-fault={finding.code} data-warning={finding.isWarning}>
          <Icon name={finding.isWarning ? "info" : "warn"} size={16} />
          {finding.words}
        </small>
      ))}
    </span>
  );
}

/** Marks a row whose square, set or card has findings. */
export function FindingMark({ findings }: { findings: Finding[] }) {
  if (findings.length === 0) return null;
  const isWarning = findings.every((finding) => finding.isWarning);
  return (
    <span class="editor-mark" data-warning={isWarning}>
      <Icon name={isWarning ? "info" : "warn"} size={20} />
      <span class="sr-only">
        {t(isWarning ? "editor-warnings" : "editor-faults", { count: findings.length })}
      </span>
    </span>
  );
}

interface FieldProps {
  label: string;
  findings?: Finding[];
  note?: string | false;
  wide?: boolean;
  children: ComponentChildren;
}

/** Labels one control. */
export function Field({ label, findings = [], note, wide, children }: FieldProps) {
  return (
    <div
      class="editor-field"
      data-wide={wide || undefined}
      data-faulty={findings.some((f) => !f.isWarning) || undefined}
    >
      {/* biome-ignore lint/a11y/noLabelWithoutControl: The children are the control. */}
      <label>
        <strong>{label}</strong>
        {children}
      </label>
      {note && <small class="muted">{note}</small>}
      <FindingLines findings={findings} />
    </div>
  );
}

/** Labels several controls that make up one value. */
export function FieldGroup({ label, findings = [], note, children }: FieldProps) {
  return (
    <fieldset class="editor-field" data-wide>
      <legend>{label}</legend>
      {children}
      {note && <small class="muted">{note}</small>}
      <FindingLines findings={findings} />
    </fieldset>
  );
}

interface InputProps<T> {
  name: string;
  value: T;
  onChange: (value: T) => void;
}

export function TextInput({ onChange, ...rest }: InputProps<string> & { placeholder?: string }) {
  return (
    <input
      class="field"
      dir={rest.value ? "auto" : undefined}
      autocomplete="off"
      enterKeyHint="done"
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

/** Takes a whole number in any digits. An empty field gives undefined, and other keys are ignored. */
export function NumberInput({ name, value, onChange }: InputProps<number | undefined>) {
  const [typed, setTyped] = useState<string | null>(null);
  const isTyping = typed !== null && (parseWhole(typed) ?? 0) === (value ?? 0);
  const text = isTyping ? typed : value === undefined ? "" : formatNumber(value);
  return (
    <input
      class="field editor-number"
      name={name}
      inputMode="numeric"
      autocomplete="off"
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget: input }) => {
        const number = input.value.trim() ? parseWhole(input.value) : undefined;
        if (number === null) input.value = text;
        else {
          setTyped(input.value);
          onChange(number);
        }
      }}
    />
  );
}

export type Options<T> = readonly (readonly [value: T, label: string])[];

/** With `none`, the choice may be left out. */
export function Select<T extends string | number>(
  props: Omit<InputProps<T>, "value"> & { value?: T; options: Options<T>; none?: [string, () => void] },
) {
  const { name, value, options, none, onChange } = props;
  const isKnown = options.some(([each]) => each === value);
  return (
    <select
      class="field"
      name={name}
      value={isKnown ? String(value) : ""}
      onChange={({ currentTarget }) => {
        const chosen = options.find(([each]) => String(each) === currentTarget.value);
        if (chosen) onChange(chosen[0]);
        else none?.[1]();
      }}
    >
      {(none || !isKnown) && <option value="">{none?.[0] ?? t("editor-choose")}</option>}
      {options.map(([each, label]) => (
        <option key={each} value={String(each)}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Takes any number of choices. */
export function Chips<T extends string | number>(props: InputProps<T[]> & { options: Options<T> }) {
  const { name, value, options, onChange } = props;
  return (
    <div class="editor-chips">
      {options.map(([each, label]) => (
        <button
          key={each}
          type="button"
          name={name}
          value={each}
          aria-pressed={value.includes(each)}
          onClick={() => onChange(value.includes(each) ? value.filter((v) => v !== each) : [...value, each])}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** Holds what few people need. It opens by itself when something in it has a finding. */
export function More({
  label,
  open,
  children,
}: {
  label: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="editor-more"
      open={isOpen || open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {label}
        <Icon name="down" size={20} />
      </summary>
      <div class="editor-form">{children}</div>
    </details>
  );
}
