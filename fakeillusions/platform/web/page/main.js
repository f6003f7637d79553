// Starts the game, and hands Python the `Page` of bridge.py.
import { fail, PlainError, stop } from "./cover.js";
import { find, stage } from "./dom.js";
import { Frames } from "./frames.js";
import { fillScreen, followFullscreen } from "./fullscreen.js";
import { followGamepads } from "./gamepads.js";
import { gifFrame } from "./gif.js";
import { followKeyboard, showTextBox } from "./keyboard.js";
import { fetchNow, loadPython } from "./loading.js";
import { Mirror } from "./mirror.js";
import { Painter } from "./painter.js";
import { followPointer } from "./pointer.js";
import { Sound } from "./sound.js";
import { storage } from "./storage.js";
import { download, followTransfers } from "./transfers.js";

/**
 * @param {Frames} frames
 * @param {GameState} state
 */
function show(frames, { closed, fullscreen, ownPointer, textBox }) {
  stage.style.cursor = ownPointer ? "none" : "";
  fillScreen(fullscreen && !closed);
  showTextBox(textBox);
  if (closed) {
    frames.stop();
    stop("", { button: "Play" });
  }
}

async function main() {
  if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) {
    throw new PlainError("This browser is too old for the game, or has WebAssembly switched off.");
  }
  /** @type {Release} */
  const release = JSON.parse(find("#release", HTMLScriptElement).text);
  const painter = new Painter();
  const frames = new Frames(painter);
  const mirror = new Mirror(frames);
  const sound = new Sound();
  const page = {
    painter,
    storage,
    sound,
    download,
    gif_frame: gifFrame,
    ...followTransfers(frames),
    decimal_mark: (0.5).toLocaleString().includes(",") ? "," : ".",
    address: location.origin + location.pathname,
    query: location.search,
    fragment: location.hash,
    font: (/** @type {string} */ name) => fetchNow(`${release.fonts}/${name}`),
    show: (/** @type {string} */ state) => show(frames, JSON.parse(state)),
    mirror: (/** @type {string} */ elements) => mirror.show(JSON.parse(elements)),
  };
  // A link that differs only after its # does not load the page again by itself.
  addEventListener("hashchange", () => location.reload());
  const python = await loadPython(release);
  const window = python.pyimport("fakeillusions.browser").start(page, ...frames.size);
  Object.assign(globalThis, { fakeillusions: { python, window } }); // for tests and the console
  followPointer(frames);
  followKeyboard(frames);
  followGamepads(frames);
  followFullscreen(frames);
  frames.start(window);
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // On plain HTTP or with storage blocked there is no copy for offline use, and play goes on.
  }
}

main().catch(fail);
