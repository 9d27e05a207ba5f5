import "./circles.css";
import { address } from "../app/router";
import { loadWords } from "../i18n";
import { CirclePage } from "./CirclePage";
import { Invited } from "./Invited";
import { MyCircles } from "./MyCircles";
import { MyPage } from "./MyPage";
import { sawTable } from "./sending";
import { TableCircle } from "./TableCircle";

const WORDS = import.meta.glob<string>("./*/circles/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

/** A link's secret follows its `#`, which a browser sends to no server. */
function CirclePages({ id }: { id?: string }) {
  const secret = address.value.hash.slice(1);
  if (id === undefined) return <MyPage secret={secret} />;
  return secret ? <Invited key={id + secret} id={id} invitation={secret} /> : <CirclePage key={id} id={id} />;
}

let words: Promise<void> | undefined;

export async function withWords() {
  words ??= loadWords(WORDS);
  await words;
  return { CirclePages, MyCircles, TableCircle, sawTable };
}
