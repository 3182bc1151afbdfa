export interface RtfFont {
  codePage?: string;
  /** Set only for a font of signs. */
  name?: string;
}

const SYMBOL_CHARSET = '2';
const CODE_PAGE_OF_CHARSET: Record<string, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  204: 1251,
  222: 874,
};

/** By the number that selects each. */
export function rtfFonts(rtf: string): Map<string, RtfFont> {
  const fonts = rtf.matchAll(/\\f(\d{1,6})[^;{}]{0,60}?\\fcharset(\d+)(?=([^;]{0,120}))/g);
  return new Map(
    Array.from(fonts, ([, number = '', charset = '', rest = '']) => {
      const codePage = CODE_PAGE_OF_CHARSET[charset];
      const name =
        /wingdings(?: [23])?|webdings/i.exec(rest)?.[0] ??
        (charset === SYMBOL_CHARSET ? 'Symbol' : undefined);
      return [number, { codePage: codePage ? `cp${codePage}` : undefined, name }];
    }),
  );
}
