// Saves go to localStorage, the one store that is written before a tab can close.
import { tell } from "./cover.js";

const PREFIX = "fakeillusions:"; // other games may share the host
const ADVICE = "You can play on, but new progress will be lost when this tab closes.";
let lastRefusal = "";

/** @param {"blocked" | "full"} refusal */
function refused(refusal) {
  if (refusal !== lastRefusal) tell(`This browser's storage is ${refusal}. ${ADVICE}`);
  lastRefusal = refusal;
  return refusal;
}

function open() {
  try {
    if (localStorage) return localStorage;
  } catch {
    // Where cookies are blocked, naming it throws.
  }
  refused("blocked");
}

export const storage = {
  /** @param {string} key */
  get: (key) => open()?.getItem(PREFIX + key) ?? undefined,

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    const store = open();
    if (store === undefined) return "blocked";
    try {
      store.setItem(PREFIX + key, text);
      return "saved";
    } catch {
      return refused("full");
    }
  },

  /** @param {string} key */
  remove: (key) => open()?.removeItem(PREFIX + key),

  names: () =>
    Object.keys(open() ?? {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};
