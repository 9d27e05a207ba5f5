import "./circles.css";
import { address } from "../app/router";
import { CirclePage } from "./CirclePage";
import { Invited } from "./Invited";
import { MyCircles } from "./MyCircles";
import { MyPage } from "./MyPage";
import { sawTable } from "./sending";
import { TableCircle } from "./TableCircle";
import { loadCircleWords } from "./words";

/** A link's secret follows its `#`, which a browser sends to no server. */
function CirclePages({ id }: { id?: string }) {
  const secret = address.value.hash.slice(1);
  if (id === undefined) return <MyPage secret={secret} />;
  return secret ? <Invited key={id + secret} id={id} invitation={secret} /> : <CirclePage key={id} id={id} />;
}

export async function withWords() {
  await loadCircleWords();
  return { CirclePages, MyCircles, TableCircle, sawTable };
}
