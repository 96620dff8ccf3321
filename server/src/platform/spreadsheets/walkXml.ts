import { Parser } from 'htmlparser2';
import { UnreadableFile } from './errors';

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

/** Visits all but the `skipped` elements and what they hold. Throws if the document is cut off. */
export function walkXml(xml: string, visitor: Visitor, skipped: readonly string[] = []): void {
  let depth = 0;
  let skippedDepth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        depth += 1;
        if (skippedDepth > 0 || skipped.includes(name)) skippedDepth += 1;
        else visitor.open(name, attributes);
      },
      ontext(text) {
        if (skippedDepth === 0) visitor.text?.(text);
      },
      onclosetag(name) {
        depth -= 1;
        if (skippedDepth > 0) skippedDepth -= 1;
        else visitor.close?.(name);
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (depth > 0) throw new UnreadableFile('cut_off');
  parser.end();
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** An attribute that counts rows or columns. */
export function countOf(attribute: string | undefined, otherwise = 1): number {
  const count = Number.parseInt(attribute ?? '', 10);
  return count > 0 ? Math.min(count, 2 ** 31) : otherwise;
}
