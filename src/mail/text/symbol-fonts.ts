/** What each letter of a symbol font shows, as far as it can tick a choice or join two dates. */
const SYMBOLS: Record<string, Record<string, string>> = {
  wingdings: {
    o: '☐',
    p: '☐',
    q: '☐',
    r: '☐',
    '¨': '☐',
    þ: '☑',
    ý: '☒',
    x: '☒',
    ü: '✓',
    û: '✗',
    à: '→',
    è: '→',
  },
  'wingdings 2': { '£': '☐', '*': '☐', R: '☑', Q: '☒', S: '☒', T: '☒', P: '✓', O: '✗' },
  webdings: { c: '☐', a: '✓', r: '✗' },
};
/** Word also writes a symbol as its letter's code plus this. */
const PRIVATE_USE = 0xf000;
const LONGEST_SYMBOL_RUN = 2;

/** `fontFamily` is a CSS list of fonts. Whole words are left: their font was set by mistake. */
export function withSymbols(text: string, fontFamily: string): string {
  const font = fontFamily.split(',')[0]?.replace(/["']/g, '').trim().toLowerCase() ?? '';
  const symbols = Object.hasOwn(SYMBOLS, font) ? SYMBOLS[font] : undefined;
  if (!symbols || text.replace(/\s/g, '').length > LONGEST_SYMBOL_RUN) return text;
  return text.replace(/\S/g, (character) => {
    const code = character.charCodeAt(0);
    return symbols[String.fromCharCode(code >= PRIVATE_USE ? code - PRIVATE_USE : code)] ?? character;
  });
}
