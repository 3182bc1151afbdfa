import { decodeText } from './decode-text.js';
import { newField, PICTURE_CLASS, type Field } from './form-fields.js';
import { RichText, TWIPS_PER_POINT, withoutImages, type RunFormat } from './rich-text.js';
import { rtfFonts, type RtfFont } from './rtf-fonts.js';
import { RtfLayout } from './rtf-tables.js';
import { isDingbatFont } from './symbol-fonts.js';

interface Group {
  isSkipped: boolean;
  /** Takes the group's text, where that is not part of the page. */
  collect?: (text: string) => void;
  /** Runs at the group's end. Inner groups do not inherit it. */
  finish?: () => void;
  isStruck: boolean;
  isDeleted: boolean;
  isHidden: boolean;
  isInPageHeader: boolean;
  /** Its pictures are bullets, or second copies for older readers. */
  hasSparePictures: boolean;
  /** Inside `\htmltag`: the text is the original markup. */
  isMarkup: boolean;
  /** Inside `\htmlrtf`: RTF's own rendering of that markup. */
  isRendering: boolean;
  fallbackLength: number;
  font?: RtfFont;
  field?: Field;
  /** Inside `\pict`: the numbers that its control words give. */
  measures?: Map<string, number>;
}

const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
const SKIPPED = /^(?:\*|fonttbl|colortbl|stylesheet|info|object|listtable|listoverridetable|nonesttables)$/;
const SYMBOLS = new Map(
  Object.entries({
    '~': ' ',
    _: '-',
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
/** Enough to find a picture's size. */
const PICTURE_DIGITS = 256 * 1024;

function shownSize(measures: Map<string, number>): { width: number; height: number } | undefined {
  const points = (goal: string, scale: string): number =>
    ((measures.get(goal) ?? 0) * (measures.get(scale) ?? 100)) / 100 / TWIPS_PER_POINT;
  const [width, height] = [points('picwgoal', 'picscalex'), points('pichgoal', 'picscaley')];
  return width && height ? { width, height } : undefined;
}

class RtfReader {
  private readonly text = new RichText();
  private readonly layout = new RtfLayout(this.text.html);
  private readonly outer: Group[] = [];
  private readonly fonts: Map<string, RtfFont>;
  private readonly codePage: string;
  private readonly wrapsHtml: boolean;
  private group: Group = {
    isSkipped: false,
    isStruck: false,
    isDeleted: false,
    isHidden: false,
    isInPageHeader: false,
    hasSparePictures: false,
    isMarkup: false,
    isRendering: false,
    fallbackLength: 1,
  };
  private bytes = '';
  private bytesToSkip = 0;

  constructor(private readonly rtf: string) {
    this.fonts = rtfFonts(rtf);
    this.codePage = `cp${/\\ansicpg(\d+)/.exec(rtf)?.[1] ?? 1252}`;
    this.wrapsHtml = rtf.slice(0, 1024).includes('\\fromhtml');
  }

  private get format(): RunFormat {
    const { isStruck, isDeleted, isHidden, font } = this.group;
    return this.wrapsHtml ? {} : { isStruck: isStruck || isDeleted, isHidden, font: font?.name };
  }

  read(): RichText {
    const tokens = new RegExp(TOKEN);
    for (let token; (token = tokens.exec(this.rtf));) {
      const [, word, parameter, hex, symbol, brace, text] = token;
      if (text ?? hex) this.addBytes(text ?? String.fromCharCode(Number.parseInt(hex ?? '', 16)));
      else if (symbol && '\\{}'.includes(symbol)) this.addBytes(symbol);
      else if (word === 'bin') tokens.lastIndex += Math.max(0, Number(parameter ?? 0));
      else this.control(word ?? symbol ?? brace ?? '', parameter);
    }
    this.text.writeNotes();
    this.layout.leaveTable();
    const classes = Array.from(this.rtf.matchAll(/\\objclass ([\w.]{1,40})/g), ([, name = '']) => name);
    this.text.hasUnreadObject ||= classes.some((name) => !PICTURE_CLASS.test(name));
    return this.text;
  }

  private addBytes(bytes: string): void {
    if (!this.group.isSkipped) this.bytes += bytes.slice(this.bytesToSkip);
    this.bytesToSkip = Math.max(0, this.bytesToSkip - bytes.length);
  }

  private endBytes(): void {
    const { bytes, group } = this;
    const isRaw = group.measures !== undefined || isDingbatFont(group.font?.name ?? '');
    if (bytes)
      this.addText(
        isRaw ? bytes : decodeText(Buffer.from(bytes, 'latin1'), group.font?.codePage ?? this.codePage),
      );
    this.bytes = '';
  }

  private control(word: string, parameter: string | undefined): void {
    const { group } = this;
    this.endBytes();
    if (word === '{') {
      this.outer.push(group);
      this.group = { ...group, finish: undefined };
    } else if (word === '}') {
      group.finish?.();
      this.group = this.outer.pop() ?? { ...group, finish: undefined };
    } else if (word === 'u') {
      this.addText(String.fromCharCode(Number(parameter) & 0xffff));
      this.bytesToSkip = group.fallbackLength;
    } else if (SYMBOLS.has(word)) this.addText(SYMBOLS.get(word) ?? '');
    else {
      this.setProperty(word, parameter);
      if (this.wrapsHtml) return this.addText(word === 'par' ? '\n' : '');
      this.startDestination(word);
      if (group.isSkipped) return;
      if (group.collect) return group.collect(/^(?:par|line)$/.test(word) ? ' ' : '');
      if (word === 'par' || word === 'cell') this.text.writeNotes();
      this.layout.take(word, Number(parameter));
    }
  }

  private setProperty(word: string, parameter: string | undefined): void {
    const { group } = this;
    const { field, measures } = group;
    const isOn = parameter !== '0';
    if (SKIPPED.test(word) || (this.wrapsHtml && /^(?:pict|fldinst)$/.test(word))) group.isSkipped = true;
    if (/^(?:nonshppict|listtable|listpicture)$/.test(word)) group.hasSparePictures = true;
    else if (/^(?:header|footer)[lrf]?$/.test(word)) group.isInPageHeader = true;
    else if (word === 'htmltag')
      Object.assign(group, { isSkipped: false, isMarkup: true, isRendering: false });
    else if (word === 'htmlrtf') group.isRendering = isOn;
    else if (word === 'strike' || word === 'striked') group.isStruck = isOn;
    else if (word === 'deleted') group.isDeleted = isOn;
    else if (word === 'v') group.isHidden = isOn;
    else if (word === 'plain') {
      Object.assign(group, { isStruck: false, isDeleted: false, isHidden: false });
      if (group.font?.name) group.font = undefined;
    } else if (word === 'f') group.font = this.fonts.get(parameter ?? '');
    else if (word === 'uc') group.fallbackLength = Number(parameter);
    else if (field && word === 'ffres') field.value = Number(parameter);
    else if (field && word === 'ffdefres') field.preset = Number(parameter);
    else if (field && word === 'fftype') field.preset ??= 0;
    else measures?.set(word, Number(parameter));
  }

  /** The groups whose text is read, but not as part of the page. */
  private startDestination(word: string): void {
    const { group, text } = this;
    const { field, isInPageHeader } = group;
    let content = '';
    const collect = (finish: () => void, most = Infinity): void => {
      Object.assign(group, { isSkipped: false, finish });
      group.collect = (more) => content.length < most && (content += more);
    };
    if (word === 'field') {
      const started = (group.field = newField());
      group.finish = () => group.isSkipped || group.collect || text.writeField(started, this.format);
    } else if (field && word === 'fldinst') collect(() => (field.instruction = content));
    else if (field && word === 'ffl') collect(() => field.entries.push(content));
    else if (word === 'annotation' || word === 'footnote') collect(() => text.addNote(content));
    else if (word === 'pict') {
      const measures = (group.measures = new Map<string, number>());
      const add = (): void => {
        const bytes = Buffer.from(content.slice(0, PICTURE_DIGITS).replace(/\s/g, ''), 'hex');
        if (!group.hasSparePictures) text.addPicture({ bytes, shown: shownSize(measures), isInPageHeader });
      };
      collect(add, PICTURE_DIGITS);
    }
  }

  private addText(text: string): void {
    const { isSkipped, isRendering, isMarkup, collect, field } = this.group;
    if (isSkipped || isRendering) return;
    if (collect) return collect(text);
    if (field) field.hasResult ||= text.trim() !== '';
    if (isMarkup) this.text.html.push(text);
    else this.text.write(text, this.format);
  }
}

export function readRtf(rtf: Buffer): RichText {
  return new RtfReader(rtf.toString('latin1')).read();
}

/** The HTML that Outlook wrapped in RTF, or else the RTF's text, tables and strike-outs as HTML. */
export function rtfToHtml(rtf: Buffer): string {
  return withoutImages(readRtf(rtf).html.join(''));
}
