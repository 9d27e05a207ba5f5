import { computed, signal } from "@preact/signals";
import { isDraft, myBoards, saveBoard } from "../session/my-boards";
import { unplayed } from "../table/BoardPreview";
import { boardTools, type Edition, type Fault, type Findings, type Result } from "../transport";
import { copyOf, setAt, valueAt } from "./edits";
import { keepSteps, keptSteps } from "./kept-steps";
import type { GameSchema, Path, Schema } from "./schema";
import { sayFinding } from "./words";

const MOST_STEPS = 200;

export interface Finding extends Fault {
  isWarning: boolean;
  words: string;
}

export const isUnder = (path: Path, start: Path) => start.every((key, nth) => path[nth] === key);

/** One of the player's boards, open in the editor. Each change is stored at once, and then checked. */
export class Editing {
  readonly past = signal<Edition[]>([]);
  readonly future = signal<Edition[]>([]);
  /** This is the latest check, which may be of an earlier draft. */
  readonly checked = signal<{ draft: Edition; result: Result<Findings> } | null>(null);
  private readonly stored = computed(() => myBoards.value.find(({ id }) => id === this.id)?.draft);
  private readonly drawn = computed(() => unplayed(this.draft));
  private readonly worded = computed(() => {
    const result = this.checked.value?.result;
    const { faults = [], warnings = [] } = result?.ok ? result.value : {};
    return [...faults, ...warnings].map((each, nth) => ({
      ...each,
      isWarning: nth >= faults.length,
      words: sayFinding(this.snapshot, each),
    }));
  });
  private typingIn: string | null = null;
  private isChecking = false;

  constructor(
    readonly id: string,
    readonly schema: Schema,
    private readonly opened: Edition,
  ) {
    [this.past.value, this.future.value] = keptSteps(id);
  }

  get draft(): Edition {
    return this.stored.value ?? this.opened;
  }

  get snapshot() {
    return this.drawn.value;
  }

  get game(): GameSchema {
    return this.schema.games[this.draft.game];
  }

  get findings(): Finding[] {
    return this.worded.value;
  }

  get hasFaults(): boolean {
    return this.findings.some(({ isWarning }) => !isWarning);
  }

  findingsUnder(path: Path): Finding[] {
    return this.findings.filter((finding) => isUnder(finding.path, path));
  }

  at<T>(path: Path): T | undefined {
    return valueAt(this.draft, path) as T | undefined;
  }

  /** Changes in a row to the one `field` are undone together, as typing is. */
  change<T>(edit: (draft: Edition, game: GameSchema) => T, field?: Path): T {
    const [before, draft] = [this.draft, copyOf(this.draft)];
    const outcome = edit(draft, this.game);
    // What is no draft could not be opened again.
    if (!isDraft(draft) || JSON.stringify(draft) === JSON.stringify(before)) return outcome;
    const typingIn = field ? JSON.stringify(field) : null;
    if (!typingIn || typingIn !== this.typingIn)
      this.past.value = [...this.past.value, before].slice(-MOST_STEPS);
    this.typingIn = typingIn;
    this.future.value = [];
    this.save(draft);
    return outcome;
  }

  set(path: Path, value: unknown): void {
    this.change((draft) => setAt(draft, path, value), path);
  }

  replace(edition: Edition): void {
    this.change((draft) => Object.assign(draft, edition));
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Editing["past"], to: Editing["past"]): void {
    const draft = from.value[from.value.length - 1];
    if (!draft) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.draft];
    this.typingIn = null;
    this.save(draft);
  }

  private save(draft: Edition): void {
    saveBoard(this.id, draft);
    keepSteps(this.id, [this.past.value, this.future.value]);
  }

  /** One check runs at a time. Changes that are made meanwhile are checked together after it. */
  async check(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    let draft: Edition;
    do {
      draft = this.draft;
      this.checked.value = { draft, result: await boardTools.check(draft) };
    } while (draft !== this.draft);
    this.isChecking = false;
  }

  /** A text that spells out its card's square or amount gets placeholders, so that it follows them from now on. */
  adoptPlaceholders(): void {
    const { draft, result } = this.checked.value ?? {};
    if (draft !== this.draft || !result?.ok || !result.value.edition) return;
    const [next, { decks }] = [copyOf(draft), result.value.edition];
    const count = (text: unknown) => JSON.stringify(text ?? "").match(/\{\w+\}/g)?.length ?? 0;
    for (const [deck, cards] of Object.entries(next.decks)) {
      for (const [nth, card] of cards.entries()) {
        const text = decks[deck]?.[nth]?.text;
        if (count(text) > count(card.text)) card.text = text;
      }
    }
    if (JSON.stringify(next) !== JSON.stringify(draft)) saveBoard(this.id, next);
  }
}
