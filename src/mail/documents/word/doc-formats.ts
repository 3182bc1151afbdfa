// What a Word 97 file's properties say about a run of text and about a paragraph.
import type { EdgedCell } from '../../text/cell-edges.js';
import type { RunFormat } from '../../text/rich-text.js';
import { propertiesOf, ROW_DEFINITION, structureOf, type DocFile } from './doc-file.js';
import { MOST_ANCESTORS } from './styles.js';

export interface DocRun extends RunFormat {
  /** What the run's placeholder stands for. */
  symbol?: string;
  /** Where its picture or its form field is in the data stream. */
  dataOffset?: number;
}

export interface DocParagraph {
  style: number;
  /** How many tables it is in. */
  depth: number;
  ends: 'cell' | 'row' | null;
  /** For the end of a row: its cells. */
  cells: Omit<EdgedCell, 'tag'>[];
}

type Properties = Map<number, Buffer>;

const RUN = {
  deleted: 0x0800,
  struck: 0x0837,
  struckTwice: 0x2a53,
  hidden: 0x083c,
  style: 0x4a30,
  font: 0x4a4f,
  symbol: 0x6a09,
  data: 0x6a03,
};
const PARAGRAPH = {
  inTable: 0x2416,
  endsRow: 0x2417,
  endsInnerCell: 0x244b,
  endsInnerRow: 0x244c,
  depth: 0x6649,
  inData: 0x6646,
};
const DEEPEST_TABLE = 20;
const FONT_NAME_OFFSET = 40;

function fontsOf(file: DocFile): string[] {
  const list = structureOf(file, 'fonts');
  const fonts: string[] = [];
  for (let at = 4; at < list.length; at += 1 + list.readUInt8(at))
    fonts.push(
      list.toString('utf16le', at + FONT_NAME_OFFSET, at + 1 + list.readUInt8(at)).split('\0')[0] ?? '',
    );
  return fonts;
}

/** After a style's name come its paragraph properties, if it is for paragraphs, and then those for runs. */
function styleOf(style: Buffer, nameOffset: number): { parent: number; properties: Properties } | null {
  const kind = style.length > nameOffset ? style.readUInt16LE(2) & 0xf : 0;
  if (kind !== 1 && kind !== 2) return null;
  let at = nameOffset + 4 + 2 * style.readUInt16LE(nameOffset);
  if (kind === 1 && at + 2 <= style.length) at += 2 + 2 * Math.ceil(style.readUInt16LE(at) / 2);
  const size = at + 2 <= style.length ? style.readUInt16LE(at) : 0;
  return {
    parent: style.readUInt16LE(2) >> 4,
    properties: propertiesOf(style.subarray(at + 2, at + 2 + size)),
  };
}

/** For each style, the run properties of its ancestors and then its own. */
function stylesOf(file: DocFile): Properties[][] {
  const sheet = structureOf(file, 'styles');
  if (sheet.length === 0) return [];
  const styles: ReturnType<typeof styleOf>[] = [];
  for (let at = 2 + sheet.readUInt16LE(0); styles.length < sheet.readUInt16LE(2) && at + 2 <= sheet.length;) {
    const size = sheet.readUInt16LE(at);
    styles.push(styleOf(sheet.subarray(at + 2, at + 2 + size), sheet.readUInt16LE(4)));
    at += 2 + size + (size % 2);
  }
  return styles.map((own) => {
    const chain: Properties[] = [];
    for (let style = own; style && chain.length < MOST_ANCESTORS; style = styles[style.parent] ?? null)
      chain.unshift(style.properties);
    return chain;
  });
}

/** 0x80 keeps what the styles say, and 0x81 turns it round. */
function isSet(layers: Properties[], code: number): boolean {
  return layers.reduce((isOn, properties) => {
    const value = properties.get(code)?.[0] ?? 0x80;
    return value < 0x80 ? value === 1 : isOn !== (value === 0x81);
  }, false);
}

/** After a size come the count of cells, their edges from the left one on, and twenty bytes of flags for each. */
function definedCells(definition: Buffer | undefined): DocParagraph['cells'] {
  const count = definition?.[2] ?? 0;
  if (!definition || definition.length < 5 + 2 * count) return [];
  return Array.from({ length: count }, (_, cell) => ({
    right: definition.readInt16LE(5 + 2 * cell),
    isContinued: ((definition[5 + 2 * count + 20 * cell] ?? 0) & 0x60) === 0x20,
  }));
}

export class DocFormats {
  private readonly fonts: string[];
  private readonly styles: Properties[][];

  constructor(private readonly file: DocFile) {
    this.fonts = fontsOf(file);
    this.styles = stylesOf(file);
  }

  run(list: Buffer, paragraphStyle: number): DocRun {
    const own = propertiesOf(list);
    const styles = [paragraphStyle, own.get(RUN.style)?.readUInt16LE() ?? -1];
    const layers = [...styles.flatMap((style) => this.styles[style] ?? []), own];
    const symbol = own.get(RUN.symbol);
    const font = symbol ?? layers.findLast((properties) => properties.has(RUN.font))?.get(RUN.font);
    return {
      isStruck: [RUN.deleted, RUN.struck, RUN.struckTwice].some((code) => isSet(layers, code)),
      isHidden: isSet(layers, RUN.hidden),
      font: font && this.fonts[font.readUInt16LE()],
      symbol: symbol?.toString('utf16le', 2),
      dataOffset: own.get(RUN.data)?.readUInt32LE(),
    };
  }

  /** `mark` is the character that ends the paragraph. */
  paragraph(list: Buffer, mark: string): DocParagraph {
    const own = propertiesOf(list.subarray(2));
    const offset = own.get(PARAGRAPH.inData)?.readUInt32LE();
    const { data } = this.file;
    const properties =
      offset === undefined
        ? own
        : propertiesOf(data.subarray(offset + 2, offset + 2 + data.readUInt16LE(offset)));
    const has = (code: number): boolean => isSet([properties], code);
    const endsCell = mark === '\x07' || has(PARAGRAPH.endsInnerCell);
    const depth =
      properties.get(PARAGRAPH.depth)?.readUInt32LE() || Number(endsCell || has(PARAGRAPH.inTable));
    return {
      style: list.length > 1 ? list.readUInt16LE() : 0,
      depth: Math.min(depth, DEEPEST_TABLE),
      ends: has(PARAGRAPH.endsRow) || has(PARAGRAPH.endsInnerRow) ? 'row' : endsCell ? 'cell' : null,
      cells: definedCells(properties.get(ROW_DEFINITION)),
    };
  }
}
