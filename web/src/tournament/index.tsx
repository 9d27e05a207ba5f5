import "./tournament.css";
import { useLayoutEffect } from "preact/hooks";
import { MessagePage } from "../app/Page";
import { navigate } from "../app/router";
import { isStatic } from "../app/site";
import { loadWords, t } from "../i18n";
import { sayError } from "../ui";
import { keepFollowing } from "./following";
import { SetUp } from "./SetUp";
import { addTokens } from "./saved";
import { TournamentPage } from "./TournamentPage";
import { TournamentTv } from "./TournamentTv";
import { useWatch } from "./watch";

const WORDS = import.meta.glob<string>("./*/tournament/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

/** After a link's `#` comes the code to join with, or a person's own tokens with dots between them. */
const CODE = /^\d{6,9}$/;
const TOKENS = /^[\w-]{32,128}(\.[\w-]{32,128})*$/;

function Opened({ id, tv, code }: { id: string; tv: boolean; code: string | null }) {
  const watch = useWatch(id);
  const [info, failure] = [watch.info.value, watch.failure.value];
  if (failure && (!info || failure.code === "no_tournament"))
    return <MessagePage title={t("home-cup")} text={sayError(failure)} />;
  if (!info) return <main class="page-message tiled" aria-busy="true" />;
  const Screen = tv ? TournamentTv : TournamentPage;
  return <Screen watch={watch} info={info} code={code} />;
}

/** Keeps the tokens, and takes them out of the address so that it is safe to share. */
function OwnLink({ id, secret }: { id: string; secret: string }) {
  useLayoutEffect(() => {
    addTokens(id, secret.split("."));
    navigate(`/cup/${id}`, { replace: true });
  }, [id, secret]);
  return null;
}

function Cup({ id, tv, secret }: { id?: string; tv: boolean; secret: string }) {
  if (isStatic) return <MessagePage title={t("home-cup")} text={t("device-no-server")} />;
  if (!id) return <SetUp />;
  if (TOKENS.test(secret)) return <OwnLink id={id} secret={secret} />;
  return <Opened id={id} tv={tv} code={CODE.test(secret) ? secret : null} />;
}

let loading: Promise<void> | undefined;

/** Gives the pages under `/cup`, once their words have arrived. */
export async function withWords() {
  loading ??= loadWords(WORDS).then(keepFollowing);
  await loading;
  return Cup;
}
