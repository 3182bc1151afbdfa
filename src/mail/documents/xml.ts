import { Parser, type Handler } from 'htmlparser2';

export type Attributes = Record<string, string>;

export function walkXml(xml: Buffer | undefined, handler: Partial<Handler>): void {
  new Parser(handler, { xmlMode: true }).end(xml?.toString());
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** In Office files, a switch with no value is on. */
export const isOn = (value = '1'): boolean => !/^(?:0|false|off)$/.test(value);

const EMU_PER_POINT = 12_700;

/** The size of a drawing in an Office file, in points. */
export function extentOf({ cx, cy }: Attributes): { width: number; height: number } {
  return { width: Number(cx) / EMU_PER_POINT, height: Number(cy) / EMU_PER_POINT };
}

export function eachTag(xml: Buffer | undefined, tag: string, visit: (attributes: Attributes) => void): void {
  walkXml(xml, { onopentag: (name, attributes) => localName(name) === tag && visit(attributes) });
}
