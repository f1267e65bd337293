// llama.cpp saves a sequence only whole, and one state of a small model can be 200 MB. But a state
// holds the same numbers for its first tokens as every other state that starts with them. So we keep
// pieces, each a state file with the tokens of the piece before it cut out, and join them to load one.
// The layout is that of `llama_kv_cache::state_write`.

/** A file or a buffer. */
export interface Bytes {
  size: number;
  /** Fills all of `into`, or throws. */
  read(into: Uint8Array, position: number): Promise<void>;
}

/** One layer's keys or values: `lead` bytes of headers, then `strips` arrays of `width` bytes a token. */
interface Table {
  lead: number;
  strips: number;
  width: number;
}

export interface Piece {
  bytes: Bytes;
  /** How many tokens its tables hold. */
  length: number;
  /** Empty for a layout that we do not know. Such a state is never cut, and stands alone. */
  tables: Table[];
}

const knownVersion = 4;
/** A cell is its position, a count, its sequence and, in some models, three more numbers. */
const cellSizes = [12, 24];

/** Finds the tables of a state from which the first `from` tokens were cut. */
export async function readPiece(bytes: Bytes, from = 0): Promise<Piece> {
  async function view(position: number, size: number): Promise<DataView> {
    const into = new Uint8Array(size);
    await bytes.read(into.subarray(0, Math.max(0, bytes.size - position)), position);
    return new DataView(into.buffer);
  }
  const top = await view(0, 12);
  const count = top.getUint32(8, true);
  const piece: Piece = { bytes, length: count - from, tables: [] };
  if (top.getUint32(4, true) !== knownVersion) return piece;

  const head = await view(0, 28 * count + 2048);
  const number = (position: number) => head.getUint32(position, true);
  // Each other sequence of the context has a count of no cells.
  let at = 12 + 4 * count + 4;
  for (let others = number(at - 4) - 1; others > 0 && number(at) === 0; others--) at += 4;
  const cells = at + 4;
  const inOrder = (size: number) =>
    Array.from({ length: count }).every(
      (_, index) => number(cells + index * size) === index && number(cells + index * size + 4) === 1,
    );
  const cellSize = number(at) === count ? cellSizes.find(inOrder) : undefined;
  if (!cellSize) return piece;

  at = cells + count * cellSize;
  const [transposed, layers, type] = [number(at), number(at + 4), number(at + 16)];
  let lead = at + 16 + 12;
  for (let start = 0; piece.tables.length < 2 * layers; lead = 12) {
    const header = await view(start + lead - 12, 12);
    const strips = transposed && piece.tables.length >= layers ? header.getUint32(8, true) : 1;
    const width = header.getUint32(4, true);
    start += lead + strips * width * piece.length;
    // Some models keep keys alone.
    if (header.getUint32(0, true) !== type || start > bytes.size) break;
    piece.tables.push({ lead, strips, width });
  }
  return piece;
}

export async function readTokens(bytes: Bytes): Promise<number[]> {
  const top = new Uint32Array(3);
  await bytes.read(new Uint8Array(top.buffer), 0);
  const tokens = new Int32Array(top[2] as number);
  await bytes.read(new Uint8Array(tokens.buffer), top.byteLength);
  return [...tokens];
}

/** The size of a piece without its first tokens. */
export function sizeWithout({ bytes, tables }: Piece, skip: number): number {
  return tables.reduce((size, { strips, width }) => size - strips * width * skip, bytes.size);
}

/**
 * Joins pieces, less the first `skip` tokens of the first. All but the tables comes from the last,
 * a hybrid model's recurrent state too. Each chunk is overwritten by the next.
 */
export async function* join(pieces: readonly Piece[], skip = 0): AsyncGenerator<Uint8Array> {
  const last = pieces.at(-1) as Piece;
  const parts = (last.tables.length > 0 ? pieces : [last]).map((piece) => ({ ...piece, at: 0 }));
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const room = Math.max(2 ** 20, ...last.tables.map((each) => each.lead + each.strips * each.width * length));
  const [input, output] = [Buffer.allocUnsafeSlow(room), Buffer.allocUnsafeSlow(room)];
  let end = 0;

  for (const [index, { lead, strips, width }] of last.tables.entries()) {
    const stride = (length - skip) * width;
    await last.bytes.read(output.subarray(0, lead), end);
    let target = lead;
    for (const part of parts) {
      const start = part.at + (part.tables[index] as Table).lead;
      const [strip, skipped] = [part.length * width, part === parts[0] ? skip * width : 0];
      if (strips === 1)
        await part.bytes.read(output.subarray(target, target + strip - skipped), start + skipped);
      else {
        await part.bytes.read(input.subarray(0, strips * strip), start);
        for (let n = 0; n < strips; n++)
          input.copy(output, target + n * stride, n * strip + skipped, (n + 1) * strip);
      }
      target += strip - skipped;
      end = part.at = start + strips * strip;
    }
    yield output.subarray(0, lead + strips * stride);
  }
  yield* chunksOf(last.bytes, end, output);
}

/** Each chunk is overwritten by the next. */
export async function* chunksOf(
  bytes: Bytes,
  from = 0,
  buffer: Uint8Array = new Uint8Array(2 ** 20),
): AsyncGenerator<Uint8Array> {
  for (let at = from; at < bytes.size; at += buffer.length) {
    const chunk = buffer.subarray(0, bytes.size - at);
    await bytes.read(chunk, at);
    yield chunk;
  }
}
