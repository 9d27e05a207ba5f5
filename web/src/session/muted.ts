import type { ChatLine } from "../transport";
import { stored } from "../ui/stored";

/** This device shows no chat from these senders, at any table. Nobody else is told. */
export const muted = stored<string[]>("muted", [], Array.isArray);

export const isHeard = ({ sender = "" }: ChatLine) => !muted.value.includes(sender);
