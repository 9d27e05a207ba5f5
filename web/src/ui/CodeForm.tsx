import { useState } from "preact/hooks";
import { latinDigits, t } from "../i18n";
import type { Result } from "../transport";
import { Button } from "./Button";
import { sayError } from "./errors";
import { useBusy } from "./useBusy";

interface Props {
  label: string;
  length: number;
  action: string;
  onCode: (code: string) => Promise<Result<unknown>>;
}

/** Takes a code that someone reads aloud, in any digits and with any spacing. */
export function CodeForm({ label, length, action, onCode }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [, run] = useBusy();
  const submit = async () => {
    const code = latinDigits(text).replace(/\D/g, "");
    if (code.length !== length) return setProblem(t("ui-code-length", { length }));
    const result = await onCode(code);
    if (!result.ok) setProblem(sayError(result));
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <label class="labelled">
        {label}
        <input
          class="field field-code"
          name="code"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          autofocus
          maxLength={2 * length}
          value={text}
          aria-invalid={problem !== ""}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setProblem("");
          }}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" main type="submit" data-do="send-code">
        {action}
      </Button>
    </form>
  );
}
