// Feeds rows of numbers to the vertex shader, in fours.
// WebGL allows a row 255 bytes, one too few, so each call's rows are laid out input by input.

export class Rows {
  #gl;
  #inputs = 0; // how many of the vertex shader's are fed
  #first = 0; // where in the content the loaded rows start

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /** For a new context, or one that was lost. */
  prepare() {
    this.#inputs = 0;
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, this.#gl.createBuffer());
  }

  /**
   * @param {DrawCall[]} calls
   * @param {Uint8Array} content
   */
  load(calls, content) {
    const tables = calls.map(([, , , , , ...place]) => place).filter(([, , width]) => width > 0);
    if (tables.length === 0) return;
    this.#first = tables.reduce((least, [offset]) => Math.min(least, offset), Infinity);
    const end = tables.reduce(
      (most, [at, rows, width]) => Math.max(most, at + 4 * rows * width),
      0,
    );
    const given = new Float32Array(content.buffer, this.#first, (end - this.#first) / 4);
    const laid = new Float32Array(given.length);
    for (const [offset, rows, width] of tables) {
      const start = (offset - this.#first) / 4;
      for (let row = 0, from = start; row < rows; row++) {
        for (let column = 0; column < width; column++, from++) {
          laid[start + (column & ~3) * rows + 4 * row + (column & 3)] = given[from];
        }
      }
    }
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, laid, this.#gl.STREAM_DRAW);
  }

  /**
   * @param {number} offset
   * @param {number} rows
   * @param {number} width
   */
  feed(offset, rows, width) {
    const gl = this.#gl;
    const inputs = width / 4;
    for (let at = inputs; at < this.#inputs; at++) gl.disableVertexAttribArray(at);
    for (let at = this.#inputs; at < inputs; at++) {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribDivisor(at, 1);
    }
    for (let at = 0; at < inputs; at++) {
      gl.vertexAttribPointer(at, 4, gl.FLOAT, false, 16, offset - this.#first + 16 * rows * at);
    }
    this.#inputs = inputs;
  }
}
