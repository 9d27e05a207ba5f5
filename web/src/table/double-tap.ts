const DOUBLE_TAP_MS = 1000;
/** A tab that opens a panel moves no money, so it may soon be tapped again to close it. */
const TOGGLE_MS = 450;
const DOUBLE_TAP_PX = 24;

interface Tap {
  time: number;
  button: Element | null;
  /** A click made by a key has no place on the screen. */
  place: [x: number, y: number] | null;
}

function repeats(first: Tap, second: Tap): boolean {
  const sameButton = first.button !== null && first.button === second.button;
  const limit = sameButton && second.button?.hasAttribute("aria-expanded") ? TOGGLE_MS : DOUBLE_TAP_MS;
  if (second.time - first.time >= limit) return false;
  if (!first.place || !second.place) return sameButton;
  return Math.hypot(second.place[0] - first.place[0], second.place[1] - first.place[1]) < DOUBLE_TAP_PX;
}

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
    const tap: Tap = {
      time: event.timeStamp,
      button: (event.target as Element).closest("button"),
      place: event.detail === 0 ? null : [event.clientX, event.clientY],
    };
    if (this.changing && repeats(this.changing, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.last = tap;
      this.changing = null;
    }
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
}
