export { latinDigits, parseWhole } from "./digits";
export {
  briefNumber,
  formatClock,
  formatDate,
  formatList,
  formatNumber,
  formatPercent,
  formatTime,
  isolate,
  type LocalText,
  localName,
} from "./format";
export { chooseLanguage, direction, LANGUAGES, language, loadWords } from "./language";
export { averagePrice, briefMoney, cardText, figure, LARGE_PRICE, money, signedMoney } from "./money";
export { has, rich, shownBoard, t } from "./translate";
