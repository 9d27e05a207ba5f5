import "./device.css";
import { isStatic } from "../app/site";
import { formatNumber, t } from "../i18n";
import { canKeep, downloading, hasNoRoom, isKept, thisRelease } from "../transport";
import { Icon, Row } from "../ui";
import { Install } from "./Install";
import { wantsToKeep } from "./offline";

const megabytes = (bytes: number) => formatNumber(Math.round(bytes / 1e5) / 10);

const sayProgress = ({ done, total }: { done: number; total: number }) =>
  t("device-downloading", { done: megabytes(done), total: megabytes(total) });

/** Shows how far the game's download has got, while there is one. */
export function Download() {
  const progress = downloading.value;
  if (!progress) return null;
  const { done, total, cut } = progress;
  const text = sayProgress(progress);
  return (
    <div class="device-download" data-download={cut ? "cut" : "running"}>
      <small>{text}</small>
      <progress value={done} max={total} aria-label={text} />
      {cut && <small role="status">{t("device-download-cut")}</small>}
    </div>
  );
}

function Line({ state, text }: { state: string; text: string }) {
  return (
    <p class="device-line" data-kept={state} role="status">
      <Icon name={state === "yes" ? "check" : "info"} size={20} />
      {text}
    </p>
  );
}

/** Offers to keep the game on the device, or says whether it is kept. */
export function Keeping() {
  if (isKept.value) {
    return (
      <>
        <Line state="yes" text={t("device-kept")} />
        <Install />
      </>
    );
  }
  if (hasNoRoom.value) return <Line state="no-room" text={t("device-no-room")} />;
  if (!canKeep || !thisRelease)
    return isStatic ? <Line state="never" text={t("device-cannot-keep")} /> : null;
  if (isStatic) return null;
  // The row stays during the download, or a second tap would land on the row that took its place.
  const note =
    downloading.value && wantsToKeep.value
      ? sayProgress(downloading.value)
      : t("device-keep-note", { size: megabytes(thisRelease.bytes) });
  return (
    <div class="rows">
      <Row
        name="keep"
        icon="download"
        title={t("device-keep")}
        note={note}
        onClick={() => {
          wantsToKeep.value = true;
        }}
      />
    </div>
  );
}
