import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Refusal, type Result, type Ruling, type TournamentInfo, tournaments } from "../transport";
import { attempt } from "../ui";
import { save, savedOf, tokensOf } from "./saved";

const ASK_EVERY_MS = 2000;
/** A request that was under way when a phone changed networks may never end. */
const LONGEST_WAIT_MS = 15_000;

/** Keeps asking how a tournament stands, for as long as anything on the page uses it. */
export class Watch {
  readonly info = signal<TournamentInfo | null>(null);
  readonly failure = signal<Refusal | null>(null);
  /** This is when `info` arrived, by `performance.now()`. */
  heardAt = 0;
  private users = 0;
  private asked = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(readonly id: string) {}

  /** Gives the function that ends this use. */
  use(): () => void {
    if (this.users++ === 0) document.addEventListener("visibilitychange", this.ask);
    void this.ask();
    return () => {
      if (--this.users > 0) return;
      document.removeEventListener("visibilitychange", this.ask);
      clearTimeout(this.timer);
    };
  }

  readonly ask = async (): Promise<void> => {
    clearTimeout(this.timer);
    if (document.hidden && this.info.peek()) return;
    const number = ++this.asked;
    if (this.users > 0) this.timer = setTimeout(this.ask, LONGEST_WAIT_MS);
    const answer = await tournaments.read(this.id, tokensOf(this.id));
    // A later question may have been asked with more tokens.
    if (number !== this.asked) return;
    clearTimeout(this.timer);
    this.failure.value = answer.ok ? null : answer;
    this.hear(answer);
    if (this.users > 0 && this.failure.peek()?.code !== "no_tournament")
      this.timer = setTimeout(this.ask, ASK_EVERY_MS);
  };

  hear(answer: Result<TournamentInfo>): Result<TournamentInfo> {
    if (!answer.ok || answer.value.version < (this.info.peek()?.version ?? 0)) return answer;
    const { name, version } = answer.value;
    const saved = savedOf(this.id);
    if (saved && saved.version !== version) save(this.id, { name, version, seen: Date.now() });
    this.heardAt = performance.now();
    this.info.value = answer.value;
    return answer;
  }

  async rule(ruling: Ruling) {
    return this.hear(await attempt(tournaments.rule(this.id, tokensOf(this.id), ruling)));
  }

  async startRound(after: number) {
    return this.hear(await attempt(tournaments.startRound(this.id, tokensOf(this.id), after)));
  }
}

const watches = new Map<string, Watch>();

export function watchOf(id: string): Watch {
  const watch = watches.get(id) ?? new Watch(id);
  watches.set(id, watch);
  return watch;
}

export function useWatch(id: string): Watch {
  const watch = watchOf(id);
  useEffect(() => watch.use(), [watch]);
  return watch;
}

export interface CupProps {
  watch: Watch;
  info: TournamentInfo;
}
