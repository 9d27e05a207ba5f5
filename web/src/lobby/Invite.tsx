import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { type TableInfo, transport } from "../transport";
import { Button, Code, IconButton, notify } from "../ui";
import { chooseNextLink, linkIndex } from "./links";

/** Shows the table's QR code and its six-digit code. */
export function JoinCodes({ table, bare }: { table: TableInfo; bare?: boolean }) {
  const qrCode = transport.qrCodeUrl(table.id, linkIndex(table));
  if (qrCode === null) return null;
  const caption = bare ? undefined : t(table.phase === "lobby" ? "lobby-scan" : "lobby-scan-to-watch");
  return <Codes table={table} qrCode={qrCode} caption={caption} />;
}

interface CodesProps {
  /** This is a table or a tournament. */
  table: Pick<TableInfo, "links" | "code">;
  qrCode: string;
  caption?: string;
  label?: string;
}

export function Codes({ table, qrCode, caption, label = t("lobby-code") }: CodesProps) {
  return (
    <div class="invite-codes">
      <img src={qrCode} alt={t("lobby-qr")} width={168} height={168} />
      {caption && <small>{caption}</small>}
      {table.code && (
        <p class="invite-code">
          <small>{label}</small> <Code code={table.code} />
        </p>
      )}
      {table.links.length > 1 && (
        <Button
          kind="quiet"
          class="invite-other"
          data-do="other-address"
          onClick={() => chooseNextLink(table)}
        >
          {t("lobby-other-address")}
          <small class="muted" role="status">
            {t("lobby-address-of", { nth: linkIndex(table) + 1, count: table.links.length })}
          </small>
        </Button>
      )}
    </div>
  );
}

/** Shows a link as plain text, so that it can be copied by hand where the copy button fails. */
export function LinkBox({ link, message }: { link: string; message?: string }) {
  const text = useRef<HTMLSpanElement>(null);
  const copy = async () => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    // Plain http has no clipboard API, but the older command still copies the selection.
    const copied = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    notify(t(copied ? "lobby-copied" : "lobby-copy-by-hand"));
  };
  return (
    <div class="invite-link">
      <div class="invite-address" dir="ltr">
        <span ref={text} data-link>
          {link}
        </span>
        <IconButton icon="copy" label={t("lobby-copy")} data-do="copy" onClick={copy} />
      </div>
      {"share" in navigator && (
        // Closing the phone's share sheet rejects the promise, but is no error.
        <Button
          icon="share"
          onClick={() =>
            navigator.share({ url: link, text: message ?? t("lobby-share-text") }).catch(() => {})
          }
        >
          {t("lobby-share")}
        </Button>
      )}
    </div>
  );
}
