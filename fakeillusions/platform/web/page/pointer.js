// The mouse, a pen and one finger.
import { stage } from "./dom.js";

/** @param {import("./frames.js").Frames} frames */
export function followPointer(frames) {
  /**
   * @param {"pointermove" | "pointerdown" | "pointerup" | "pointercancel" | "pointerleave"} name
   * @param {(window: GameWindow, event: PointerEvent, x: number, y: number) => unknown} handle
   */
  function on(name, handle) {
    stage.addEventListener(name, (event) => {
      if (!event.isPrimary) return;
      const { width, height } = stage;
      const box = stage.getBoundingClientRect();
      const x = ((event.clientX - box.left) * width) / box.width;
      const y = ((event.clientY - box.top) * height) / box.height;
      frames.tell((window) => handle(window, event, x, y));
    });
  }

  on("pointermove", (window, _, x, y) => window.move(x, y));
  on("pointerleave", (window) => window.leave());
  on("pointercancel", (window) => window.game.lose_focus());
  on("pointerdown", (window, event, x, y) => {
    if (event.button !== 0) return false;
    stage.setPointerCapture(event.pointerId);
    window.move(x, y); // a finger comes from nowhere
    window.press(x, y);
  });
  on("pointerup", (window, event, x, y) => event.button === 0 && window.release(x, y));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", () => frames.tell((window) => window.game.lose_focus()));
}
