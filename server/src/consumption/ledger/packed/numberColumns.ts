const WIDTHS = { 2: Uint16Array, 4: Uint32Array, 8: Float64Array };
const ALIGNMENT = 8;

/** Where a column stands among the bytes. Each value is stored less `base`, in `width` bytes. */
export interface ColumnPlace {
  offset: number;
  length: number;
  width: keyof typeof WIDTHS;
  base: number;
}

function narrowest(values: readonly number[]): Pick<ColumnPlace, 'width' | 'base'> {
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) {
    if (!Number.isSafeInteger(value)) return { width: 8, base: 0 };
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  if (most - least >= 2 ** 32) return { width: 8, base: 0 };
  return { width: most - least < 2 ** 16 ? 2 : 4, base: least };
}

/** Joins columns of numbers into bytes, without changing any number. */
export class ColumnWriter {
  private readonly parts: Uint8Array[] = [];
  private offset = 0;

  add(values: readonly number[]): ColumnPlace {
    const { width, base } = narrowest(values);
    const bytes = new Uint8Array(Math.ceil((values.length * width) / ALIGNMENT) * ALIGNMENT);
    const column = new WIDTHS[width](bytes.buffer);
    values.forEach((value, at) => (column[at] = value - base));
    const place = { offset: this.offset, length: values.length, width, base };
    this.parts.push(bytes);
    this.offset += bytes.length;
    return place;
  }

  bytes(): Buffer {
    return Buffer.concat(this.parts);
  }
}

function addTo(column: Float64Array, base: number): void {
  for (let at = 0; at < column.length; at++) column[at] = (column[at] ?? 0) + base;
}

export function createColumnReader(bytes: Buffer): (place: ColumnPlace) => Float64Array {
  // A driver's buffer may start anywhere, and an array must start at a multiple of its width.
  const { buffer, byteOffset } = bytes.byteOffset % ALIGNMENT === 0 ? bytes : new Uint8Array(bytes);
  return ({ offset, length, width, base }) => {
    const stored = new WIDTHS[width](buffer as ArrayBuffer, byteOffset + offset, length);
    const column = new Float64Array(stored);
    if (base !== 0) addTo(column, base);
    return column;
  };
}
