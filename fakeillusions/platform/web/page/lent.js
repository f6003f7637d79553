/**
 * A copy of bytes that Python has lent.
 * @param {Lent} lent
 */
export function copyOf(lent) {
  const view = lent.getBuffer("u8");
  try {
    return new Uint8Array(/** @type {Uint8Array} */ (view.data));
  } finally {
    view.release();
  }
}
