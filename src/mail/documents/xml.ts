import { Parser, type Handler } from 'htmlparser2';

export type Attributes = Record<string, string>;

export function walkXml(xml: Buffer | undefined, handler: Partial<Handler>): void {
  new Parser(handler, { xmlMode: true }).end(xml?.toString());
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function eachTag(xml: Buffer | undefined, tag: string, visit: (attributes: Attributes) => void): void {
  walkXml(xml, { onopentag: (name, attributes) => localName(name) === tag && visit(attributes) });
}
