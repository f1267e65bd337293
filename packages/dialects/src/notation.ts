import { branchesOf, childOf, type Json, type JsonSchema, typesOf, valuesOf } from "@coreai/tools";
import { choice, literal, type Option, type Segment, valueUntil } from "./segments.ts";

/** How a family of models writes an object. */
export interface Notation {
  open: string;
  key(name: string): string;
  between: string;
  close: string;
  value(schema: JsonSchema, name: string): Segment[];
  sortsKeys?: boolean;
  /** For writing an optional field next. */
  biasOf?(name: string, written: string): number;
}

/** `endings` are the ways to go on after the object. They are offered with its closer, which shares a token with them. */
export function fieldSegments(
  schema: JsonSchema,
  notation: Notation,
  endings: readonly Option[] = [{ segments: () => [] }],
): Segment[] {
  const closers = endings.map((ending) => ({
    ...ending,
    segments: () => [literal(notation.close), ...ending.segments()],
  }));
  const names = Object.keys(schema.properties ?? {});
  const isRequired = (name: string) => schema.required?.includes(name) ?? false;

  function from(left: readonly string[], separator: string): Segment[] {
    const field = (name: string) => () => [
      literal(separator + notation.key(name)),
      ...notation.value(childOf(schema, name), name),
      ...from(
        left.filter((other) => other !== name),
        notation.between,
      ),
    ];
    const [next] = left;
    if (next !== undefined && isRequired(next)) return field(next)();
    const fields = left.map((name) => ({
      segments: field(name),
      bias: (written: string) => (isRequired(name) ? 0 : (notation.biasOf?.(name, written) ?? 0)),
    }));
    return choice(...fields, ...(left.some(isRequired) ? [] : closers));
  }
  return [literal(notation.open), ...from(notation.sortsKeys ? names.sort() : names, "")];
}

interface Style {
  /** Around strings. Only `"` has escapes. */
  quote: string;
  key(name: string): string;
  between: string;
  sortsKeys?: boolean;
  /** Picks among listed values instead of writing one. Only for answers, which have no effect. */
  picksListed?: boolean;
}

const anyType = ["string", "number", "boolean", "null", "object", "array"];
export const bareEnd: RegExp = /[,)\]}<\n]/;

/** JSON, or a relative of it. */
export function jsonLike(style: Style): Notation {
  const { quote, between } = style;
  const notation: Notation = { ...style, open: "{", close: "}", value };
  const text: Segment = quote === '"' ? { type: "value", end: stringEnd } : valueUntil(quote);
  const fixed = (item: Json) => () => [literal(JSON.stringify(item))];

  function value(schema: JsonSchema): Segment[] {
    const listed = style.picksListed && valuesOf(schema);
    if (listed) return choice(...listed.map(fixed));
    const declared = typesOf(schema).map((type) => (type === "integer" ? "number" : type));
    const types = declared.length > 0 ? [...new Set(declared)] : anyType;
    return choice(...types.flatMap((type) => optionsOf(type, schema)));
  }

  function optionsOf(type: string, schema: JsonSchema): (() => Segment[])[] {
    if (type === "string") return [() => [literal(quote), text, literal(quote)]];
    if (type === "boolean") return [fixed(true), fixed(false)];
    if (type === "null") return [fixed(null)];
    if (type === "number") {
      // A minus sign shares a token with what comes before it, so it has to be offered here.
      const signs = (schema.minimum ?? schema.exclusiveMinimum ?? -1) < 0 ? ["", "-"] : [""];
      return signs.map((sign) => () => [literal(sign), valueUntil(bareEnd)]);
    }
    const branches = branchesOf(schema).filter((branch) => typesOf(branch).includes(type));
    const branch = branches.length === 1 ? branches[0] : undefined;
    if (type === "object" && branch?.properties && !branch.additionalProperties)
      return [() => fieldSegments(branch, notation)];
    if (type === "array" && branch) return [() => [literal("["), ...items(branch, 0)]];
    const [open, close] = type === "array" ? ["[", "]"] : ["{", "}"];
    return [
      () => [literal(open), { type: "value", end: (inside) => bracketEnd(inside, quote) }, literal(close)],
    ];
  }

  function items(schema: JsonSchema, count: number): Segment[] {
    const { prefixItems, minItems = prefixItems?.length ?? 0 } = schema;
    const { maxItems = prefixItems && !schema.items ? prefixItems.length : Number.POSITIVE_INFINITY } =
      schema;
    const another = () => [
      literal(count > 0 ? between : ""),
      ...value(childOf(schema, count)),
      ...items(schema, count + 1),
    ];
    // A call's list is never closed for the model: that would drop part of what it meant.
    const mayGoOn = count < maxItems || !style.picksListed;
    return choice(
      ...(mayGoOn ? [another] : []),
      ...(count >= minItems || !mayGoOn ? [() => [literal("]")]] : []),
    );
  }

  return notation;
}

export function stringEnd(text: string): number {
  for (let at = 0; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (text[at] === '"') return at;
  }
  return -1;
}

/** Where the bracket that was opened before this text closes. */
function bracketEnd(text: string, quote: string): number {
  for (let at = 0, depth = 0; at < text.length; at++) {
    if (text.startsWith(quote, at)) {
      const rest = text.slice(at + quote.length);
      const length = quote === '"' ? stringEnd(rest) : rest.indexOf(quote);
      if (length < 0) break;
      at += length + 2 * quote.length - 1;
    } else if ("{[".includes(text[at] as string)) depth++;
    else if ("}]".includes(text[at] as string) && depth-- === 0) return at;
  }
  return -1;
}

const jsonStyle: Style = { quote: '"', key: (name) => `${JSON.stringify(name)}: `, between: ", " };
export const json: Notation = jsonLike(jsonStyle);

/** The segments of an answer to a request with `output`. */
export function outputSegments(schema: JsonSchema): Segment[] {
  return jsonLike({ ...jsonStyle, picksListed: true }).value(schema, "");
}
