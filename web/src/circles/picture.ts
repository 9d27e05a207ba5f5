/** Draws a result as a picture, on the device. It looks the same in both themes. */

import { direction, formatNumber, t } from "../i18n";
import { MARK_SHAPES, TILE } from "../ui";

export interface Picture {
  title: string;
  headline: string;
  note: string;
  lines: { place: number; name: string; mark: number; figure: string }[];
}

const MOST_LINES = 12;
const [WIDTH, MARGIN, HEAD, LINE, FOOT, TILE_SIZE] = [1080, 64, 470, 112, 150, 135];
const [LAPIS, TURQUOISE, SAFFRON, SAFFRON_SOFT, CARD, INK, MUTED] = [
  "#172f73",
  "#35c2bd",
  "#f5b72e",
  "#fdebb9",
  "#fffbf2",
  "#17203f",
  "#5a5648",
];
const MARK_COLOURS = ["#007c7e", "#cf2f3f", "#7545c4", "#ab6200", "#2460d0", "#4a7d16", "#c22f8c", "#4d5566"];

const fontOf = (size: number, weight = 800) => `${weight} ${size}px "Vazirmatn Variable", Tahoma, sans-serif`;

export async function draw({ title, headline, note, lines: all }: Picture): Promise<HTMLCanvasElement> {
  const lines = all.slice(0, MOST_LINES);
  // A canvas does not wait for the part of a font that its letters are in.
  await document.fonts.load(fontOf(40), JSON.stringify([title, headline, note, lines])).catch(() => {});
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEAD + lines.length * LINE + FOOT];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const isRtl = direction.value === "rtl";
  const along = (x: number) => (isRtl ? WIDTH - x : x);
  pen.direction = direction.value;
  pen.textBaseline = "middle";

  const shape = (path: string | undefined, x: number, y: number, scale: number, colour: string) => {
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
    pen.resetTransform();
  };
  const box = (x: number, y: number, width: number, height: number, colour: string) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  };
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    align: CanvasTextAlign,
    room: number,
  ) => {
    pen.font = fontOf(size);
    pen.font = fontOf(Math.min(size, (size * room) / pen.measureText(text).width));
    [pen.fillStyle, pen.textAlign] = [colour, align];
    pen.fillText(text, along(x), y);
  };

  box(0, 0, WIDTH, canvas.height, LAPIS);
  for (let y = 0; y < canvas.height; y += TILE_SIZE) {
    for (let x = 0; x < WIDTH; x += TILE_SIZE) shape(TILE, x, y, TILE_SIZE / 48, `${TURQUOISE}1c`);
  }
  const [middle, inner] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  write(title, middle, 130, 64, CARD, "center", inner);
  write(headline, middle, 255, 88, SAFFRON, "center", inner);
  write(note, middle, 370, 38, CARD, "center", inner);
  box(MARGIN, HEAD - 10, inner, 10, TURQUOISE);
  lines.forEach(({ place, name, mark, figure }, nth) => {
    const [top, y] = [HEAD + nth * LINE, HEAD + (nth + 0.5) * LINE];
    box(MARGIN, top, inner, LINE - 2, place === 1 ? SAFFRON_SOFT : CARD);
    write(formatNumber(place), MARGIN + 60, y + 4, 52, MUTED, "center", 80);
    shape(MARK_SHAPES[mark], along(MARGIN + 155) - 30, y - 30, 2.5, MARK_COLOURS[mark] ?? INK);
    write(`\u2068${name}\u2069`, MARGIN + 210, y + 4, 52, INK, "start", figure ? 390 : 700);
    write(figure, WIDTH - MARGIN - 32, y + 4, 38, MUTED, "end", 300);
  });
  write(t("app-name"), middle, canvas.height - FOOT / 2, 44, TURQUOISE, "center", inner);
  return canvas;
}
