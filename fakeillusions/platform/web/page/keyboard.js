// Keys, and text from an input method or a phone's keyboard.
import { find, place, stage } from "./dom.js";

/** @type {Record<string, string>} F5 is left to the browser. */
const KEY_NAMES = {
  Escape: "escape",
  Enter: "enter",
  " ": "space",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  PageUp: "page up",
  PageDown: "page down",
  Backspace: "backspace",
  Delete: "delete",
  Home: "home",
  End: "end",
};
// A phone's keyboard reports an erasure only if there is something to erase.
const PADDING = "\u200b";
const field = find("#typing", HTMLTextAreaElement);
/** @type {Box | null} */
let textBox = null;

/** @param {Box | null} box Where the game takes text, if it does. */
export function showTextBox(box) {
  const isNew = textBox === null;
  textBox = box;
  // A hidden field would drop the focus out of the page.
  if (box === null && document.activeElement === field) find("#mirror h1", HTMLElement).focus();
  field.hidden = box === null;
  if (box === null) return;
  place(field, box);
  // A phone's keyboard would hide the game's own keys, so there it waits for a tap on the text.
  if (isNew && !matchMedia("(pointer: coarse)").matches) takeText();
}

function takeText() {
  field.value = PADDING;
  field.focus({ preventScroll: true });
}

/** @param {import("./frames.js").Frames} frames */
export function followKeyboard(frames) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isOnButton = target instanceof HTMLElement && target.matches("button, summary");
    const isAltGraph = event.ctrlKey && event.altKey;
    if (event.isComposing || event.defaultPrevented) return;
    if (isOnButton && (key === "Enter" || key === " ")) return; // which the browser makes a click
    if ((event.ctrlKey || event.metaKey) && !isAltGraph) {
      if (key.toLowerCase() === "c") frames.tell((window) => window.game.key("copy"));
      return;
    }
    const name = KEY_NAMES[key];
    if (name ? event.altKey : [...key].length !== 1) return;
    event.preventDefault();
    if (event.repeat) return;
    // Once the arrows move the game's own ring, Enter must press what that ring is on.
    if (isOnButton && target.closest("#mirror") && key.startsWith("Arrow")) target.blur();
    frames.tell((window) => (name ? window.game.key(name) : window.type_text(key)));
  });

  function passOn() {
    const text = field.value.replace(PADDING, "");
    const isErased = field.value === "";
    field.value = PADDING;
    field.classList.remove("composing");
    if (isErased) frames.tell((window) => window.game.key("backspace"));
    else if (text === "\n") frames.tell((window) => window.game.key("enter"));
    else frames.tell((window) => window.paste(text));
  }
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) passOn();
  });
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", passOn);
  field.addEventListener("focus", () => {
    field.value = PADDING;
  });

  stage.addEventListener("click", (event) => {
    if (textBox === null) return;
    const scale = stage.width / stage.clientWidth;
    const [x, y] = [event.clientX * scale, event.clientY * scale];
    const [left, top, right, bottom] = textBox;
    const isOnText = left <= x && x <= right && top <= y && y <= bottom;
    if (isOnText || !matchMedia("(pointer: coarse)").matches) takeText();
  });
}
