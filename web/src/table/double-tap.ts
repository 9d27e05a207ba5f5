const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

type Tap = Pick<MouseEvent, "clientX" | "clientY" | "timeStamp">;

/** Keeps the second tap of a double tap, or a held key, from pressing what the first one brought up. */
export class DoubleTapGuard {
  private last: Tap | null = null;
  private changing: Tap | null = null;

  /** Notes that the tap being handled has changed what lies under the finger. */
  screenChanged(): void {
    this.changing = this.last;
  }

  /** This must see every click, in the capture phase. */
  readonly onClick = (event: MouseEvent): void => {
    const first = this.changing;
    // A click made by a key has no place on the screen.
    const tap = event.detail === 0 ? null : event;
    const again =
      first &&
      tap &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP_PX;
    this.last = tap;
    if (!again) {
      this.changing = null;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
}
