import { useEffect, useState } from "preact/hooks";
import { boardTitle } from "../app/catalog";
import { Page } from "../app/Page";
import { address } from "../app/router";
import { t } from "../i18n";
import { Button, media, Row, Sheet } from "../ui";
import { Chances } from "./Chances";
import { Luck, Mistakes, sayVerdicts, Trades, TurningPoints } from "./Findings";
import { Replay } from "./Replay";
import { moveIn, type Reviewed } from "./turns";

/** Safari refuses a page that rewrites its address too often. */
const ADDRESS_MS = 400;
const roomy = media("(min-width: 1100px) and (min-height: 700px)");

/** The move on the board, or null while none is. The address follows it, so a reload keeps the place. */
function useMove({ review }: Reviewed) {
  const asked = address.value;
  const [move, setMove] = useState(moveIn(review, asked.hash));
  useEffect(() => setMove(moveIn(review, asked.hash)), [review, asked]);
  useEffect(() => {
    const here = asked.pathname + (move === null ? "" : `#${move}`);
    const timer = setTimeout(() => history.replaceState(null, "", here), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [asked, move]);
  return [move, setMove] as const;
}

/** With room, the board stands beside the findings; without, each opens it in a sheet. */
export function Report(props: Reviewed) {
  const { table, scene } = props;
  const [move, onMove] = useMove(props);
  const parts = { ...props, onMove };
  const summary = (
    <div class="review-summary">
      <h1>{t("review-title")}</h1>
      <small>{boardTitle(table.game, scene.edition.name)}</small>
      {sayVerdicts(props).map((verdict) => (
        <p key={verdict}>{verdict}</p>
      ))}
      <Chances {...parts} move={move} />
    </div>
  );
  const replay = <Replay {...parts} move={move ?? 0} />;
  const dock = !roomy.value && (
    <Button kind="primary" main icon="play" data-do="replay" onClick={() => onMove(0)}>
      {t("review-replay")}
    </Button>
  );
  return (
    <Page
      screen="review"
      title={t("review-title")}
      game={table.game}
      stage={roomy.value ? replay : summary}
      dock={dock}
    >
      {roomy.value && summary}
      <TurningPoints {...parts} />
      <Luck {...parts} />
      <Mistakes {...parts} />
      <Trades {...parts} />
      <small class="muted">{t("review-method")}</small>
      <div class="rows">
        <Row name="table" icon="deeds" title={t("review-to-table")} href={`/t/${table.id}`} />
      </div>
      {!roomy.value && move !== null && (
        <Sheet title={t("review-replay")} class="review-sheet" onClose={() => onMove(null)}>
          {replay}
        </Sheet>
      )}
    </Page>
  );
}
