export { latinDigits, parseWhole } from "./digits";
export {
  briefMoney,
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
  money,
  signedMoney,
} from "./format";
export { chooseLanguage, direction, LANGUAGES, language, loadWords } from "./language";
export { has, rich, t } from "./translate";
