import { t } from "../i18n";
import { botNames, myName } from "../lobby/names";
import { myMark } from "../lobby/TokenPicker";
import { changeSaved, forgetTable, savedTable } from "../session/saved-tables";
import { mapResult, openTables, type Result, randomHex, transport } from "../transport";
import { stored } from "../ui";

/** Every tap sends the same token, so a second tap or another tab finds the seat that the first took. */
const token = stored("play-now-token", "");
let leaving: Promise<unknown> = Promise.resolve();

/** Takes a seat with whoever is waiting for this board's game, and gives the table's id. */
export async function playNow(edition: string): Promise<Result<string>> {
  await leaving;
  token.value ||= randomHex(24);
  const name = myName.value || t("home-guest");
  const wanted = {
    edition,
    name,
    mark: myMark.value,
    token: token.value,
    bot_names: botNames([name]).slice(0, 8),
  };
  return mapResult(await openTables.playNow(wanted), ({ id }) => {
    changeSaved(id, (saved) => {
      saved.tokens = [...new Set([...saved.tokens, wanted.token])];
    });
    return id;
  });
}

/** Gives a waiting seat up. If this does not arrive, the table frees the seat by itself in a few seconds. */
export function stopWaiting(id: string, who: number): void {
  leaving = transport
    .sendOnce(id, savedTable(id).tokens, { type: "remove", who })
    .then(({ ok }) => ok && forgetTable(id));
}
