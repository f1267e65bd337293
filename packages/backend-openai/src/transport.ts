/** The part of a stream's reader that we use. */
export interface BodyReader {
  read(): Promise<{ done?: boolean; value?: Uint8Array }>;
  cancel(): Promise<unknown>;
}

/** A response whose body stays a Node stream. Making a web stream of it would cost what we came to save. */
class NodeResponse extends Response {
  readonly reader: BodyReader;

  constructor(incoming: AsyncIterable<Uint8Array> & { destroy(): unknown }, init: ResponseInit) {
    super(null, init);
    const pieces = incoming[Symbol.asyncIterator]();
    this.reader = { read: () => pieces.next(), cancel: async () => incoming.destroy() };
  }

  override async text(): Promise<string> {
    const pieces: Uint8Array[] = [];
    for (let piece = await this.reader.read(); piece.value; piece = await this.reader.read())
      pieces.push(piece.value);
    return Buffer.concat(pieces).toString();
  }

  override async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}

export function readerOf(response: Response): BodyReader | undefined {
  return response instanceof NodeResponse ? response.reader : response.body?.getReader();
}

/**
 * A `fetch` on `node:http`, for a model server beside a Node game, where the two share the cores.
 * Node's own `fetch` is a third of a turn's CPU time. HTTPS and browsers keep the platform's.
 */
export function leanFetch(url: URL): typeof fetch | undefined {
  const http = url.protocol === "http:" ? globalThis.process?.getBuiltinModule?.("node:http") : undefined;
  if (!http) return undefined;

  return (target, { method, headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        method,
        headers: Object.fromEntries(headers as Headers),
        signal: signal ?? undefined,
      };
      const request = http.request(String(target), options, (incoming) => {
        try {
          resolve(
            new NodeResponse(incoming, {
              status: incoming.statusCode,
              headers: incoming.headers as HeadersInit,
            }),
          );
        } catch (error) {
          request.destroy(error as Error);
        }
      });
      request.on("error", reject).end(body);
    });
}
