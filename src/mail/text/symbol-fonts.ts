// A symbol font draws its own signs for ordinary codes: in Wingdings, "þ" is a ticked box.
export const tickBox = (isTicked: boolean): string => (isTicked ? '☑' : '☐');

function signs(codes: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(codes).flatMap(([sign, all]) => Array.from(all, (code) => [code, sign])));
}

const WINGDINGS = signs({
  '☐': '\xa8opqr\xa1\xa2\xa3m',
  '☑': '\xfe\xfdx\xa4\xa5',
  '✓': '\xfc',
  '✗': '\xfb',
  '■': 'n',
  '→': '\xe0\xe8\xf0',
});
const WINGDINGS_2 = signs({
  '☐': '\xa3\xa4\xa5*0\x99\x9a',
  '☑': 'QRSTUVWX\x9c\x9d\x9e',
  '✓': 'P',
  '✗': 'O',
  '■': '\xa2',
});
const WEBDINGS = signs({ '☐': 'c', '✓': 'a', '✗': 'r', '■': 'g' });
const SYMBOL = signs({ '☐': '\x7f\x80\xf0', '✓': '\xd6', '×': '\xb4', '→': '\xae\xde', '-': '-\xbe' });
/** Where the font is not named, as in a PDF made with a stand-in for it. */
const ANY_FONT = new Map([...SYMBOL, ...WINGDINGS, ...signs({ '☑': 'RST', '✓': 'P' })]);

const FONTS: [RegExp, Map<string, string>][] = [
  [/wingdings[ -]?2/i, WINGDINGS_2],
  [/wingdings[ -]?3/i, new Map<string, string>()],
  [/wingdings/i, WINGDINGS],
  [/webdings/i, WEBDINGS],
];

export const isDingbatFont = (font: string): boolean => /wingdings|webdings/i.test(font);

/** Word moves such codes to U+F020 and up. A sign that is not known becomes a bullet, and still parts two numbers. */
export function withSymbols(text: string, font = ''): string {
  const dingbats = font ? FONTS.find(([name]) => name.test(font))?.[1] : undefined;
  const known = dingbats ?? (/(?:^|\+)symbol/i.test(font) ? SYMBOL : ANY_FONT);
  return text.replace(dingbats ? /[!-~\x80-\x9f\xa1-\xff\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, (sign) => {
    const code = String.fromCharCode(sign.charCodeAt(0) & 0xff);
    return known.get(code) ?? (code === ' ' || (!dingbats && /[ -?]/.test(code)) ? code : '•');
  });
}

const LONGEST_SYMBOL_RUN = 2;

/** `fontFamily` is a CSS list of fonts. Whole words are left: their font was set by mistake. */
export function withStyledSymbols(text: string, fontFamily: string): string {
  const [font = ''] = fontFamily.split(',');
  const isSymbol = isDingbatFont(font) && text.replace(/\s/g, '').length <= LONGEST_SYMBOL_RUN;
  return isSymbol ? withSymbols(text, font) : text;
}
