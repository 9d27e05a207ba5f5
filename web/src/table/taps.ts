const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

type Tap = Pick<MouseEvent, "clientX" | "clientY" | "timeStamp">;

/** Keeps the second tap of a double tap, and a key held down, off whatever the first brought up. */
export class TapGuard {
  private last: Tap | null = null;
  private spent: Tap | null = null;

  /** The tap that is being handled has changed what lies under the finger. */
  spend(): void {
    this.spent = this.last;
  }

  /** For the capture phase of every click. */
  readonly onClick = (event: MouseEvent): void => {
    const first = this.spent;
    // A click made by a key has no place on the screen.
    const tap = event.detail === 0 ? null : event;
    const again =
      first &&
      tap &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP_PX;
    this.last = tap;
    if (!again) {
      this.spent = null;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
}
