import { decodeText } from './decode-text.js';

interface Group {
  isSkipped: boolean;
  isStruck: boolean;
  /** Inside `\htmltag`: the text is the original markup. */
  isMarkup: boolean;
  /** Inside `\htmlrtf`: RTF's own rendering of that markup. */
  isRendering: boolean;
  fallbackLength: number;
  codePage: string | undefined;
}

const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
const SKIPPED = /^(?:fonttbl|colortbl|stylesheet|info|pict|object|fldinst|listtable|listoverridetable)$/;
const CODE_PAGE_OF_CHARSET: Record<string, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  204: 1251,
  222: 874,
};
const SYMBOLS = new Map(
  Object.entries({
    tab: '\t',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
);

function fontCodePages(rtf: string): Map<string, string> {
  const fonts = rtf.matchAll(/\\f(\d{1,6})[^;{}]{0,60}?\\fcharset(\d+)/g);
  return new Map(
    [...fonts].flatMap(([, font = '', charset = '']) => {
      const codePage = CODE_PAGE_OF_CHARSET[charset];
      return codePage ? [[font, `cp${codePage}`] as const] : [];
    }),
  );
}

class RtfReader {
  private readonly html: string[] = [];
  private readonly outer: Group[] = [];
  private readonly fonts: Map<string, string>;
  private readonly codePage: string;
  private readonly wrapsHtml: boolean;
  private group: Group = {
    isSkipped: false,
    isStruck: false,
    isMarkup: false,
    isRendering: false,
    fallbackLength: 1,
    codePage: undefined,
  };
  private bytes = '';
  private bytesToSkip = 0;
  /** Where the open table cell starts in `html`. RTF marks only the ends of cells and rows. */
  private cellStart = 0;
  private table: 'none' | 'in_row' | 'after_row' = 'none';
  private isInTable = false;

  constructor(private readonly rtf: string) {
    this.fonts = fontCodePages(rtf);
    this.codePage = `cp${/\\ansicpg(\d+)/.exec(rtf)?.[1] ?? 1252}`;
    this.wrapsHtml = rtf.slice(0, 1024).includes('\\fromhtml');
  }

  read(): string {
    for (const [, word, parameter, hex, symbol, brace, text] of this.rtf.matchAll(TOKEN)) {
      if (text ?? hex) this.addBytes(text ?? String.fromCharCode(Number.parseInt(hex ?? '', 16)));
      else if (symbol && '\\{}'.includes(symbol)) this.addBytes(symbol);
      else this.control(word ?? symbol ?? brace ?? '', parameter);
    }
    return this.html.join('');
  }

  private addBytes(bytes: string): void {
    if (!this.group.isSkipped) this.bytes += bytes.slice(this.bytesToSkip);
    this.bytesToSkip = Math.max(0, this.bytesToSkip - bytes.length);
  }

  private control(word: string, parameter: string | undefined): void {
    const { group } = this;
    if (this.bytes)
      this.addText(decodeText(Buffer.from(this.bytes, 'latin1'), group.codePage ?? this.codePage));
    this.bytes = '';
    if (word === '{') this.outer.push({ ...group });
    else if (word === '}') this.group = this.outer.pop() ?? group;
    else if (word === '*' || SKIPPED.test(word)) group.isSkipped = true;
    else if (word === 'htmltag')
      Object.assign(group, { isSkipped: false, isMarkup: true, isRendering: false });
    else if (word === 'htmlrtf') group.isRendering = parameter !== '0';
    else if (/^(?:striked?|deleted)$/.test(word)) group.isStruck = parameter !== '0';
    else if (word === 'plain') group.isStruck = false;
    else if (word === 'f') group.codePage = this.fonts.get(parameter ?? '');
    else if (word === 'uc') group.fallbackLength = Number(parameter);
    else if (word === 'u') {
      this.addText(String.fromCharCode(Number(parameter) & 0xffff));
      this.bytesToSkip = group.fallbackLength;
    } else if (word === '~' || SYMBOLS.has(word)) this.addText(SYMBOLS.get(word) ?? ' ');
    else if (this.wrapsHtml) this.addText(word === 'par' ? '\n' : '');
    else if (!group.isSkipped) this.layOut(word);
  }

  private layOut(word: string): void {
    if (word === 'intbl' || word === 'trowd' || word === 'pard') this.isInTable = word !== 'pard';
    if (/^(?:par|line|page|\n|\r)$/.test(word)) {
      this.leaveTable();
      this.html.push('<br>');
      if (!this.isInTable && this.table === 'none') this.cellStart = this.html.length;
    } else if (word === 'cell') {
      const opening = { none: '<table><tr>', after_row: '<tr>', in_row: '' }[this.table];
      this.html.push(`${opening}<td>${this.html.splice(this.cellStart).join('')}</td>`);
      this.cellStart = this.html.length;
      this.table = 'in_row';
    } else if (word === 'row') this.table = 'after_row';
  }

  private leaveTable(): void {
    if (this.table !== 'after_row' || this.isInTable) return;
    this.html.splice(this.cellStart++, 0, '</table>');
    this.table = 'none';
  }

  private addText(text: string): void {
    const { isSkipped, isRendering, isMarkup, isStruck } = this.group;
    if (isSkipped || isRendering) return;
    const html = isMarkup ? text : text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    this.html.push(isStruck && !this.wrapsHtml ? `<s>${html}</s>` : html);
  }
}

/** The HTML that Outlook wrapped in RTF, or else the RTF's text, tables and strike-outs as HTML. */
export function rtfToHtml(rtf: Buffer): string {
  return new RtfReader(rtf.toString('latin1')).read();
}
