// Word's fields that show something which is not stored as text. They work alike in all its formats.
import { tickBox, withSymbols } from './symbol-fonts.js';

export interface Field {
  instruction: string;
  /** A box's state or the index of a list's choice, and what holds until somebody sets it. */
  value?: number;
  preset?: number;
  entries: string[];
  /** What it shows is stored as text too. */
  hasResult: boolean;
}

/** In .doc and RTF, the value of a field that nobody has set. */
const UNSET = 25;
/** Old letterheads embed their logo as an object. */
export const PICTURE_CLASS = /^(?:pbrush|paint|word\.picture|msphotoed|static|photoshop|coreldraw)/i;

export const newField = (instruction = ''): Field => ({ instruction, entries: [], hasResult: false });

/** Signs printed on top of each other: `\o\ac(□,√)`, or a name under its reading, `\o\ad(\s\up 9(やまだ),山田)`. */
function overprintedText(formula: string): string | null {
  const [, below, above] = /\\o(?: ?\\a\w)?\((.{1,200})[,;]([^,;()]{1,200})\)\s*$/i.exec(formula) ?? [];
  if (!below || !above) return null;
  if (below.startsWith('\\s')) return above;
  return /^[□☐]$/.test(below) && /^[√✓✔×xv]$/i.test(above.trim()) ? tickBox(true) : below + above;
}

/** What to add to the field's stored text. Null when it shows something that cannot be read. */
export function fieldText({ instruction, value, preset, entries, hasResult }: Field): string | null {
  const [, kind = '', first = '', rest = ''] = /^\s*(\w+)\s*(\S*)(.*)/s.exec(instruction) ?? [];
  const state = value === UNSET && entries.length <= UNSET ? (preset ?? 0) : (value ?? preset);
  switch (kind.toUpperCase()) {
    case 'FORMCHECKBOX':
      return state === undefined ? null : `${tickBox(state === 1)} `;
    case 'FORMDROPDOWN':
      return hasResult ? '' : (entries[state ?? 0] ?? null);
    case 'SYMBOL':
      return hasResult
        ? ''
        : withSymbols(String.fromCharCode(Number(first) || 32), /\\f\s*"([^"]*)/.exec(rest)?.[1]);
    case 'MACROBUTTON':
      return hasResult ? '' : rest.trim();
    case 'EQ':
      return hasResult ? '' : overprintedText(first + rest);
    case 'EMBED':
      return PICTURE_CLASS.test(first) ? '' : null;
    case 'CONTROL':
    case 'HTMLCONTROL':
      return null;
    default:
      return '';
  }
}
