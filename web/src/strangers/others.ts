import type { ChatLine, TableInfo } from "../transport";

/** A spectator has no name and no mark. */
export interface Other {
  sender: string;
  name: string | null;
  mark: number | null;
}

/** Lists the players, then the spectators, then those who wrote in the chat and have gone. */
export function othersAt({ seats, strangers }: TableInfo, own: number[], chat: ChatLine[]): Other[] {
  if (!strangers) return [];
  const { senders, watchers, removed, you } = strangers;
  const everyone = [
    ...seats.map(({ name, mark }, seat) => ({ sender: senders[seat], name, mark })),
    ...watchers.map((sender) => ({ sender, name: null, mark: null })),
    ...chat,
  ];
  const listed = new Set([you, ...removed, ...own.map((seat) => senders[seat])]);
  return everyone.flatMap(({ sender, name, mark }) => {
    if (!sender || listed.has(sender)) return [];
    listed.add(sender);
    return [{ sender, name, mark }];
  });
}
