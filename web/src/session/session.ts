import { signal } from "@preact/signals";
import { mapResult, type Result, randomHex } from "../transport";
import type * as Wire from "../transport/protocol";
import { saltFor } from "./fair-dice";
import { LiveTable } from "./live-table";
import { saltAndStart } from "./new-table";
import { changeSaved, type DiceEvidence, inheritTokens, savedTable } from "./saved-tables";

/** A banker types in these dice and cards from the real board. */
export type Typed = Pick<Wire.Act, "dice" | "cards">;

/** A chat line that the table has not taken within this time is shown as waiting. */
const SLOW_CHAT_MS = 500;

/**
 * Sends commands to one table. A command's promise settles after the signals show its effect. While
 * the device is offline the promise waits, and the command is sent again. A `who` is a seat's `id`,
 * which stays the same when seats move up in a lobby.
 */
export class Session extends LiveTable {
  /** These chat lines are waiting for the connection. */
  readonly unsentChat = signal<(Wire.Say | Wire.React)[]>([]);
  private salting = false;

  /** This is the seat on the screen, unless that is someone else's. */
  get ownSeat(): number | null {
    return this.playingFor.value === null ? this.seat.value : (this.seats.value[0] ?? null);
  }

  act(seat: number, action: string, typed: Typed = {}) {
    const decision = this.views.peek()[0]?.decision;
    return this.connection.send({ type: "act", seat, action, decision, ...typed });
  }

  /** Asks whether an action would be accepted, without playing it. */
  check(seat: number, action: string) {
    return this.connection.send({ type: "check", seat, action });
  }

  /** Asks what to do next, or for a `deal` by which both sides gain. */
  async hint(seat: number, type: "hint" | "deal" = "hint"): Promise<Result<Wire.Hint | null>> {
    return mapResult(await this.connection.send({ type, seat }), ({ hint }) => hint ?? null);
  }

  /** Asks what these sales and mortgages, or this one offer, would do. */
  async preview(seat: number, actions: string[]): Promise<Result<Wire.Preview>> {
    const answer = await this.connection.send({ type: "preview", seat, actions });
    return mapResult(answer, ({ preview }) => preview as Wire.Preview);
  }

  /** Asks with how much cash a bot would accept this offer. */
  async price(seat: number, action: string): Promise<Result<Wire.Price>> {
    const answer = await this.connection.send({ type: "price", seat, action });
    return mapResult(answer, ({ price }) => price as Wire.Price);
  }

  /** Asks how to raise a debt and how to build evenly. It works even where hints are off. */
  async plans(seat: number): Promise<Result<Wire.Plans>> {
    const answer = await this.connection.send({ type: "plans", seat });
    return mapResult(answer, ({ plans }) => plans as Wire.Plans);
  }

  /** Takes back a banker's last move, or plays again the one last taken back. */
  step(type: "undo" | "redo") {
    return this.connection.send({ type, seq: this.seq.peek() });
  }

  /** Pays at a plain bank, where null is the bank. The table refuses a repeat of one not yet seen here. */
  pay(payer: number | null, payee: number | null, amount: number) {
    return this.connection.send({ type: "pay", payer, payee, amount, seq: this.seq.peek() });
  }

  paySalary(payee: number) {
    return this.connection.send({ type: "salary", payee, seq: this.seq.peek() });
  }

  undoPayment(seq: number) {
    return this.connection.send({ type: "undo", seq });
  }

  diceEvidence(): DiceEvidence {
    return savedTable(this.id).witness;
  }

  /** Takes a seat in the lobby. Call it again for another person on this device. */
  join(name: string, mark?: number) {
    return this.withNewToken((token) => ({ type: "join", name, mark, token }));
  }

  /** Takes over the seat that this code was given for. */
  claim(code: string) {
    return this.withNewToken((token) => ({ type: "claim", code, token }));
  }

  /** Gives a code that another device can `claim` the seat with, once and within ten minutes. */
  async moveSeat(who: number): Promise<Result<string>> {
    return mapResult(await this.connection.send({ type: "move_seat", who }), ({ code }) => code ?? "");
  }

  addBot(bot: string, name?: string) {
    return this.connection.send({ type: "add_bot", bot, name });
  }

  editSeat(who: number, change: Pick<Wire.EditSeat, "name" | "mark" | "bot">) {
    return this.connection.send({ type: "edit_seat", who, ...change });
  }

  /** Removes a seat from the lobby. If it has gone already, that counts as done. */
  async remove(who: number): Promise<Result<Wire.Answer>> {
    const answer = await this.connection.send({ type: "remove", who });
    return !answer.ok && answer.code === "no_such_seat" ? { ok: true, value: {} } : answer;
  }

  makeHost(who: number) {
    return this.connection.send({ type: "make_host", who });
  }

  setListed(listed: boolean) {
    return this.connection.send({ type: "set_listed", listed });
  }

  removeSpectator(spectator: string) {
    return this.connection.send({ type: "remove_spectator", spectator });
  }

  /** Changes the settings, which only the host may do. */
  configure(settings: Wire.Settings) {
    return this.connection.send({ type: "configure", settings });
  }

  /**
   * `vote` asks for a stand-in for someone else's seat. `step_away` and `come_back` call and dismiss
   * one's own.
   */
  aboutSeat(type: "vote" | "step_away" | "come_back", seat: number) {
    return this.connection.send({ type, seat });
  }

  /**
   * Any player may `pause` and `resume`, and only the host may send the rest. `finish` declines to
   * `extend`.
   */
  aboutTable(type: Exclude<Wire.AboutTable["type"], "rematch">) {
    return this.connection.send({ type });
  }

  say(text: string) {
    return this.sendChat({ type: "say", seat: this.ownSeat, text });
  }

  react(reaction: Wire.Reaction) {
    return this.sendChat({ type: "react", seat: this.ownSeat, reaction });
  }

  /**
   * Opens the rematch, or follows the one in `table.rematch`, and gives its id. It waits in a lobby
   * with the same seats, unless every person is on this device.
   */
  async rematch(): Promise<Result<string>> {
    const answer = await this.connection.send({ type: "rematch" });
    if (!answer.ok) return answer;
    const id = answer.value.table ?? "";
    inheritTokens(id, [this.id]);
    const people = this.table.peek()?.seats.filter(({ bot }) => bot === null);
    if (people?.length === this.seats.peek().length) {
      const next = await this.transport.readTable(id);
      if (next.ok && next.value.table.phase === "lobby") await saltAndStart(this.transport, next.value.table);
    }
    return { ok: true, value: id };
  }

  protected override receive(state: Wire.State): void {
    super.receive(state);
    void this.addSalt();
  }

  private async sendChat(command: Wire.Say | Wire.React) {
    const timer = setTimeout(() => {
      this.unsentChat.value = [...this.unsentChat.peek(), command];
    }, SLOW_CHAT_MS);
    const answer = await this.connection.send(command);
    clearTimeout(timer);
    this.unsentChat.value = this.unsentChat.peek().filter((unsent) => unsent !== command);
    return answer;
  }

  /** Sends a salt for each of this device's seats, once the table's commitment has been seen. */
  private async addSalt(): Promise<void> {
    const table = this.table.peek();
    if (this.salting || table?.phase !== "lobby" || table.commitment === null) return;
    const unsalted = table.seats.find(({ salted }, seat) => !salted && this.seats.peek().includes(seat));
    if (!unsalted) return;
    this.salting = true;
    const salt = saltFor(this.id, table.commitment);
    const added = await this.connection.send({ type: "salt", who: unsalted.id, salt });
    this.salting = false;
    if (added.ok) await this.addSalt();
  }

  /** The token is saved before it is sent, so the seat survives a reload that loses the answer. */
  private async withNewToken(command: (token: string) => Wire.Command) {
    const token = randomHex(24);
    changeSaved(this.id, ({ tokens }) => tokens.push(token));
    this.shownTokens = [...this.shownTokens, token];
    const answer = await this.connection.send(command(token));
    if (!answer.ok && answer.code !== "offline") {
      changeSaved(this.id, (saved) => {
        saved.tokens = saved.tokens.filter((kept) => kept !== token);
      });
    }
    return answer;
  }
}
