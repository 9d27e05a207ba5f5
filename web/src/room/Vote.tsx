import { formatList, t } from "../i18n";
import type { SeatInfo, TableInfo } from "../transport";
import { attempt, Button, useBusy } from "../ui";
import type { SeatProps } from "./props";

export const isVoteOpen = (info: SeatInfo) => info.votable && !info.stand_in;

/** Says how many votes a stand-in needs, and who has voted so far. */
export function sayVotes(table: TableInfo, { voters, votes, votes_needed: needed }: SeatInfo): string {
  if (votes.length === 0) return t("room-votes-none", { needed: voters.length && needed });
  const names = formatList(votes.map((seat) => table.seats[seat]?.name ?? ""));
  return t("room-votes", { names, count: votes.length, needed });
}

/** Offers a vote for a stand-in, if this device has a voter who has not cast one. */
export function VoteButton({ session, seat, info }: SeatProps) {
  const [busy, run] = useBusy();
  const mine = session.seats.value;
  if (mine.includes(seat) || !mine.some((each) => info.voters.includes(each) && !info.votes.includes(each)))
    return null;
  return (
    <Button
      data-do="vote"
      aria-busy={busy}
      onClick={() => run(() => attempt(session.aboutSeat("vote", seat)))}
    >
      {t("room-vote")}
    </Button>
  );
}
