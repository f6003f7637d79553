// A browser fills the screen only on a click or a key, and leaves it on Escape without asking.

let isWanted = false;

function catchUp() {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  if (!isWanted) document.exitFullscreen();
  // If it is refused now, it is asked for again at the next click. An iPhone has no such thing.
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {boolean} on */
export function fillScreen(on) {
  if (on === isWanted) return;
  isWanted = on;
  catchUp();
}

/** @param {import("./frames.js").Frames} frames */
export function followFullscreen(frames) {
  addEventListener("click", catchUp);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) frames.tell((window) => window.game.leave_fullscreen());
  });
}
