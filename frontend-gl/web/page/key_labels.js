// What the game calls each key by its position, and what the player's layout prints on it.

/** @type {Record<string, string>} */
const IRREGULAR_NAMES = {
  Backquote: "grave",
  BracketLeft: "left_bracket",
  BracketRight: "right_bracket",
  ControlLeft: "left_control",
  ControlRight: "right_control",
  Equal: "equals",
  IntlBackslash: "world_1",
  NumpadAdd: "keypad_plus",
  NumpadDecimal: "keypad_point",
  NumpadSubtract: "keypad_minus",
  Quote: "apostrophe",
  ShiftLeft: "left_shift",
  ShiftRight: "right_shift",
};

/** @type {Record<string, string>} */
export const keyLabels = {};

/**
 * @param {string} code A KeyboardEvent's, such as "KeyA" or "PageUp".
 * @returns {string} The name in the settings file, such as "a" or "page_up".
 */
export function keyName(code) {
  const words = code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad");
  return IRREGULAR_NAMES[code] ?? words.replace(/([a-z])([A-Z\d])/g, "$1_$2").toLowerCase();
}

/**
 * @param {string} code
 * @param {string} printed
 * @returns {boolean} Whether that is news.
 */
export function learnLabel(code, printed) {
  const name = keyName(code);
  const isNews = keyLabels[name] !== printed;
  keyLabels[name] = printed;
  return isNews;
}

/** Only some browsers tell. In the others a key is labelled once it has been pressed. */
export async function learnLayout() {
  /** @type {Navigator & {keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */
  const { keyboard } = navigator;
  // A page inside another may be refused.
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  layout?.forEach((printed, code) => learnLabel(code, printed));
}
