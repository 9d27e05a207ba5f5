/** Draws the field for any key of an edition, from its rule in the schema. */

import { formatNumber, language, localName, t } from "../i18n";
import { Kit } from "../table/Kit";
import type { Words } from "../transport";
import { Icon, IconButton, type IconName } from "../ui";
import { Chips, Field, FieldGroup, NumberInput, type Options, Select, TextInput } from "./controls";
import type { Editing } from "./editing";
import { changeDeck, groupIds, kindInSets } from "./edits";
import { isIdOf, isSquare, type Keys, type Path, type Rule } from "./schema";
import { sayChoice, sayKey, saySquare } from "./words";

/** A number with no more choices than this is picked from a list. */
const FEW = 5;

interface Props {
  editing: Editing;
  path: Path;
  rule: Rule;
  /** This is the kind, effect or table that has the key. */
  owner?: string;
  optional?: boolean;
}

const keyOf = (path: Path) => String(path[path.length - 1]);

const about = ({ editing, path, owner }: Props) => ({
  label: sayKey(keyOf(path), owner),
  findings: editing.findingsUnder(path),
});

/** Lists the values that a rule allows, or gives null if the value must be typed. */
function optionsOf({ draft, snapshot }: Editing, rule: Rule): Options<string | number> | null {
  if (isSquare(rule)) return draft.squares.map((_, index) => [index, saySquare(snapshot, index)]);
  if (isIdOf(rule, "group")) return groupIds(draft).map((id) => [id, snapshot.setName(id)]);
  if (isIdOf(rule, "deck")) return Object.keys(draft.decks).map((id) => [id, snapshot.deckName(id)]);
  if (rule.type !== "whole" || rule.most - rule.least >= FEW) return null;
  const numbers = Array.from({ length: rule.most - rule.least + 1 }, (_, nth) => rule.least + nth);
  return numbers.map((number) => [number, formatNumber(number)]);
}

function Single({ editing, path, rule, optional }: Props) {
  const [name, options] = [path.slice(2).join(".") || keyOf(path), optionsOf(editing, rule)];
  const set = (value: unknown) =>
    path[0] === "squares" && isIdOf(rule, "deck")
      ? editing.change((draft) => changeDeck(draft, Number(path[1]), String(value)))
      : editing.set(path, value);
  if (options) {
    const none: [string, () => void] | undefined = optional
      ? [t("editor-none"), () => set(undefined)]
      : undefined;
    return <Select name={name} value={editing.at(path)} options={options} none={none} onChange={set} />;
  }
  if (rule.type === "whole") return <NumberInput name={name} value={editing.at(path)} onChange={set} />;
  // Words that are typed over lose their other languages, which would still say the old thing.
  const value = localName(editing.at<Words>(path));
  return <TextInput name={name} value={value} onChange={(text) => set(text || undefined)} />;
}

function ManyChoices(props: Props & { options: Options<string | number> }) {
  const { editing, path, rule } = props;
  const isClub = (index: unknown) => editing.draft.squares[Number(index)]?.kind === kindInSets(editing.game);
  const value = [editing.at<string | number>(path) ?? []].flat();
  const options = props.options.filter(([each]) => !isSquare(rule) || isClub(each) || value.includes(each));
  return (
    <FieldGroup {...about(props)}>
      <Chips
        name={keyOf(path)}
        value={value}
        options={options}
        onChange={(chosen) => editing.set(path, chosen.length ? chosen : undefined)}
      />
    </FieldGroup>
  );
}

function Numbers(props: Props & { rule: Extract<Rule, { type: "series" }> }) {
  const { editing, path, rule, owner, optional } = props;
  const [key, options] = [keyOf(path), optionsOf(editing, rule.each)];
  const value = [editing.at<number>(path) ?? []].flat();
  const shown = Array.from({ length: Math.max(value.length, rule.fewest) }, (_, nth) => value[nth]);
  const filler = (nth: number) => (options ? options[nth && options.length - 1]?.[0] : 0);
  const put = (nth: number, number: unknown) => {
    const numbers = shown.map((old, each) => (each === nth ? number : old) ?? filler(each));
    editing.set(path, numbers);
  };
  const clear: [string, () => void] = [t("editor-none"), () => editing.set(path, undefined)];
  const label = (nth: number) => {
    if (key === "stars") return t("editor-item-stars", { nth });
    if (key === "cups_to_win") return t("editor-item-players", { count: nth + 2 });
    return owner === "street" ? t("editor-item-houses", { nth }) : t("editor-item-owned", { count: nth + 1 });
  };
  return (
    <FieldGroup {...about(props)}>
      <div class="editor-series">
        {shown.map((number, nth) => (
          <Field key={nth} label={label(nth)}>
            {options ? (
              <Select
                name={`${key}.${nth}`}
                value={number}
                options={options}
                none={optional ? clear : undefined}
                onChange={(next) => put(nth, next)}
              />
            ) : (
              <NumberInput name={`${key}.${nth}`} value={number} onChange={(next) => put(nth, next)} />
            )}
          </Field>
        ))}
        {rule.fewest < rule.most && (
          <span class="editor-buttons">
            <IconButton
              icon="minus"
              label={t("ui-less")}
              disabled={value.length <= rule.fewest}
              onClick={() => editing.set(path, value.slice(0, -1))}
            />
            <IconButton
              icon="plus"
              label={t("ui-more")}
              disabled={value.length >= rule.most}
              onClick={() => editing.set(path, [...value, value[value.length - 1] ?? 0])}
            />
          </span>
        )}
      </div>
    </FieldGroup>
  );
}

const paint = (colour: string) => (colour.startsWith("#") ? colour : `var(--${colour})`);

function Pictures(props: Props & { of: "colour" | "icon" }) {
  const { editing, path, of } = props;
  const value = editing.at<string>(path);
  const words = of === "colour" ? editing.schema.colours : editing.schema.icons;
  return (
    <FieldGroup {...about(props)}>
      <div class="editor-pictures">
        {words.map((word, nth) => (
          <button
            key={word}
            type="button"
            name={of}
            value={word}
            aria-label={word.startsWith("#") ? t("editor-colour", { number: nth + 1 }) : sayChoice(word)}
            aria-pressed={word === value}
            style={of === "colour" ? { background: paint(word) } : undefined}
            onClick={() => editing.set(path, of === "icon" && word === value ? undefined : word)}
          >
            {of === "icon" && <Icon name={word as IconName} />}
          </button>
        ))}
      </div>
    </FieldGroup>
  );
}

function KitField(props: Props) {
  const { editing, path } = props;
  const { kit_colours, kit_patterns } = editing.schema;
  const kit = editing.at<string>(path);
  const parts = kit?.split(" ") ?? [];
  const put = (next: string[]) => editing.set(path, next.join(" ") || undefined);
  return (
    <FieldGroup {...about(props)}>
      <div class="editor-series editor-kit">
        <Kit kit={kit} />
        {[kit_colours, kit_colours, kit_patterns].slice(0, parts.length + 1).map((words, nth) => (
          <Field key={nth} label={t("editor-item-kit", { nth })}>
            <Select
              name={`kit.${nth}`}
              value={nth < 2 ? parts[nth] : (parts[nth] ?? words[0])}
              options={[...new Set([...words, ...parts.slice(nth, nth + 1)])].map((word) => [
                word,
                sayChoice(word),
              ])}
              none={nth < 2 ? [t("editor-none"), () => put(parts.slice(0, nth))] : undefined}
              onChange={(word) => put([...parts.slice(0, nth), word, ...parts.slice(nth + 1)])}
            />
          </Field>
        ))}
      </div>
    </FieldGroup>
  );
}

export function KeyField(props: Props) {
  const { editing, rule } = props;
  if (rule.type === "series") {
    const options = (isSquare(rule) || rule.each.type === "word") && optionsOf(editing, rule.each);
    return options ? <ManyChoices {...props} options={options} /> : <Numbers {...props} rule={rule} />;
  }
  if (rule.type === "word" && rule.of === "kit") return <KitField {...props} />;
  if (rule.type === "word" && (rule.of === "colour" || rule.of === "icon"))
    return <Pictures {...props} of={rule.of} />;
  return (
    <Field {...about(props)} wide={rule.type === "words" || isSquare(rule)}>
      <Single {...props} />
    </Field>
  );
}

export function KeyFields({ keys, ...props }: Omit<Props, "rule"> & { keys: Keys }) {
  return (
    <>
      {Object.entries(keys).map(([key, rule]) => (
        <KeyField key={key} {...props} path={[...props.path, key]} rule={rule} />
      ))}
    </>
  );
}

/** Takes the same words in another language, for a board that is played in both. */
export function Translation({
  editing,
  path,
  code,
  label,
}: Omit<Props, "rule"> & { code: string; label: string }) {
  const words = editing.at<Words>(path) ?? "";
  const all: Record<string, string | undefined> =
    typeof words === "string" ? { [language.value]: words } : words;
  const change = (text: string) => {
    const { [code]: _, ...others } = { [language.value]: localName(words), ...all };
    editing.set(path, text ? { ...others, [code]: text } : others);
  };
  return (
    <Field label={label} wide>
      <TextInput name={`${keyOf(path)}.${code}`} value={all[code] ?? ""} onChange={change} />
    </Field>
  );
}
