import type * as Wire from "../transport/protocol";
import { mySalt, request, saltAndStart, tablePath } from "./api";
import { Feed } from "./feed";
import { randomHex } from "./random";
import { mapResult, type Result } from "./result";
import { changeSaved, savedTable, type Witness } from "./saved";

/** What a banker has typed in from the real table. */
export type Typed = Pick<Wire.Act, "dice" | "cards">;

/**
 * One table, for the screens. A command's promise settles once the server has answered, after
 * the signals show its effect; while offline it waits, and the command is sent again.
 */
export class Session extends Feed {
  private salting = false;

  act(seat: number, action: string, typed: Typed = {}) {
    const decision = this.views.peek()[0]?.decision;
    return this.channel.order({ type: "act", seat, action, decision, ...typed });
  }

  /** A dry run of an action, such as an offer being composed. */
  check(seat: number, action: string) {
    return this.channel.order({ type: "check", seat, action });
  }

  async hint(seat: number): Promise<Result<Wire.Hint | null>> {
    return mapResult(await this.channel.order({ type: "hint", seat }), ({ hint }) => hint ?? null);
  }

  /** How to raise a debt and how to build evenly. Open even where hints are off. */
  async plans(seat: number): Promise<Result<Wire.Plans>> {
    const answer = await this.channel.order({ type: "plans", seat });
    return mapResult(answer, ({ plans }) => plans ?? { cash: [], build: {} });
  }

  undo() {
    return this.channel.order({ type: "undo", seq: this.seq.peek() });
  }

  /** Every entry from the start, with each player's worth at the end of each turn. */
  async story(): Promise<Result<Wire.LogEntry[]>> {
    const answer = await request<{ log: Wire.LogEntry[] }>(`${tablePath(this.id)}/log`);
    return mapResult(answer, ({ log }) => log);
  }

  /** The finished game's record. It is refused (`may_extend`) while `table.can_extend`. */
  record() {
    return request<unknown>(`${tablePath(this.id)}/record`);
  }

  /** Where tokens land on this table's board, and what each deed earns. */
  odds() {
    return request<Wire.Odds>(`${tablePath(this.id)}/odds`);
  }

  get recordUrl(): string {
    return `/api${tablePath(this.id)}/record`;
  }

  /** An SVG image of `table.link`. */
  get qrUrl(): string {
    return `/api${tablePath(this.id)}/qr.svg`;
  }

  witness(): Witness {
    return savedTable(this.id).witness;
  }

  /** Takes a seat in the lobby. Call it again for another person on this device. */
  join(name: string, mark?: number) {
    return this.withNewToken((token) => ({ type: "join", name, mark, token }));
  }

  /** Takes over the seat whose other device shows this code. */
  claim(code: string) {
    return this.withNewToken((token) => ({ type: "claim", code, token }));
  }

  /** Gives a code, good once and for ten minutes, for `claim` on the other device. */
  async moveSeat(seat: number): Promise<Result<string>> {
    return mapResult(await this.aboutSeat("move_seat", seat), ({ code }) => code ?? "");
  }

  addBot(bot: string, name?: string) {
    return this.channel.order({ type: "add_bot", bot, name });
  }

  editSeat(seat: number, change: Pick<Wire.EditSeat, "name" | "mark" | "bot">) {
    return this.channel.order({ type: "edit_seat", seat, ...change });
  }

  /** The host's. In play only `pace`, `hints` and the decision clocks can change. */
  configure(settings: Wire.Settings) {
    return this.channel.order({ type: "configure", settings });
  }

  /**
   * `remove` leaves the lobby, or is the host showing someone out. `vote` asks for a stand-in for
   * that seat; `step_away` and `come_back` call and dismiss one's own.
   */
  aboutSeat(type: Wire.AboutSeat["type"], seat: number) {
    return this.channel.order({ type, seat });
  }

  /** Any player may `pause` and `resume`; the rest is the host's. `finish` declines to `extend`. */
  aboutTable(type: Exclude<Wire.AboutTable["type"], "rematch">) {
    return this.channel.order({ type });
  }

  say(text: string) {
    return this.channel.order({ type: "say", seat: this.seat.peek(), text });
  }

  react(reaction: Wire.Reaction) {
    return this.channel.order({ type: "react", seat: this.seat.peek(), reaction });
  }

  /**
   * Opens the rematch, or follows the one in `table.rematch`, and gives its id. It waits in a lobby
   * with the same seats, unless every person is on this device.
   */
  async rematch(): Promise<Result<string>> {
    const answer = await this.channel.order({ type: "rematch" });
    if (!answer.ok) return answer;
    const id = answer.value.table ?? "";
    changeSaved(id, (saved) => {
      saved.tokens = [...new Set([...savedTable(this.id).tokens, ...saved.tokens])];
    });
    const people = this.table.peek()?.seats.filter(({ bot }) => bot === null);
    if (people?.length === this.seats.peek().length) {
      const next = await request<Wire.Standing>(tablePath(id));
      if (next.ok && next.value.table.phase === "lobby") await saltAndStart(next.value.table);
    }
    return { ok: true, value: id };
  }

  protected override take(state: Wire.State): void {
    super.take(state);
    void this.addSalt();
  }

  /** Each seat's randomness goes out only now, when the server's commitment has been seen. */
  private async addSalt(): Promise<void> {
    const table = this.table.peek();
    if (this.salting || table?.phase !== "lobby" || table.commitment === null) return;
    const seat = this.seats.peek().find((mine) => !table.seats[mine]?.salted);
    if (seat === undefined) return;
    this.salting = true;
    const salt = mySalt(this.id, table.commitment);
    const added = await this.channel.order({ type: "salt", seat, salt });
    this.salting = false;
    if (added.ok) await this.addSalt();
  }

  /** The token is saved first: if the answer is lost with the page, the seat is not. */
  private async withNewToken(command: (token: string) => Wire.Command) {
    const token = randomHex(24);
    changeSaved(this.id, ({ tokens }) => tokens.push(token));
    const answer = await this.channel.order(command(token));
    if (!answer.ok && answer.code !== "offline") {
      changeSaved(this.id, (saved) => {
        saved.tokens = saved.tokens.filter((kept) => kept !== token);
      });
    }
    return answer;
  }
}
