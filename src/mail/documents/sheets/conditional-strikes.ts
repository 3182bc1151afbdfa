// A conditional format strikes cells out by a formula, and the file does not store the outcome.
import { utils, type CellObject, type Range, type WorkSheet } from '@e965/xlsx';
import { isOn, localName, walkXml } from '../xml.js';

interface Rule {
  ranges: Range[];
  type: string;
  formula: string;
}

export interface ConditionalStrikes {
  struck: string[];
  /** A rule that is not worked out here covers a cell with a value. */
  isUnsure: boolean;
}

const MOST_RANGES = 100;
/** `$D4="Cancelled"`, the usual way to strike a row by its status. */
const COMPARISON = /^(\$?)([A-Z]{1,3})(\$?)(\d+)\s*=\s*"([^"]*)"$/;

/** For each format that a rule can apply, whether it strikes out. */
export function strikingFormats(styles: Buffer | undefined): boolean[] {
  const formats: boolean[] = [];
  let isInFormat = false;
  walkXml(styles, {
    onopentag(name, { val }) {
      if (localName(name) === 'dxf') isInFormat = formats.push(false) > 0;
      if (isInFormat && localName(name) === 'strike') formats[formats.length - 1] = isOn(val);
    },
    onclosetag: (name) => localName(name) === 'dxf' && (isInFormat = false),
  });
  return formats;
}

function rulesOf(xml: Buffer, formats: boolean[]): Rule[] {
  const rules: Rule[] = [];
  let [ranges, element]: [Range[], string] = [[], ''];
  let rule: Rule | undefined;
  const addRanges = (list = ''): void =>
    list
      .split(' ')
      .filter(Boolean)
      .forEach((range) => ranges.push(utils.decode_range(range)));
  walkXml(xml, {
    onopentag(name, { sqref, dxfId, type = '', operator = '', val }) {
      element = localName(name);
      if (element === 'conditionalFormatting') {
        ranges = [];
        addRanges(sqref);
      }
      if (element === 'cfRule') rule = { ranges, type: type === 'cellIs' ? operator : type, formula: '' };
      // The newer form of a rule holds its own format, and its ranges come last.
      const strikes = element === 'cfRule' ? formats[Number(dxfId)] : element === 'strike' && isOn(val);
      if (rule && strikes) rules.push(rule);
    },
    ontext(text) {
      if (rule && element === 'formula') rule.formula += text;
      if (element === 'sqref' && rule) addRanges(text);
    },
    onclosetag(name) {
      element = '';
      if (localName(name) === 'conditionalFormatting') rule = undefined;
    },
  });
  return rules;
}

/** Null when the rule is not one that is worked out. A formula is written for its range's first cell. */
function applies({ type, formula, ranges }: Rule, sheet: WorkSheet, address: string): boolean | null {
  const holds = (at: string, text: string): boolean | null => {
    const cell = sheet[at] as CellObject | undefined;
    return cell?.t === 'z' ? null : String(cell?.v ?? '').toLowerCase() === text.toLowerCase();
  };
  if (type === 'equal' && /^"[^"]*"$/.test(formula)) return holds(address, formula.slice(1, -1));
  const [, fixedColumn, column, fixedRow, row, text = ''] = COMPARISON.exec(formula) ?? [];
  const origin = ranges[0]?.s;
  if (type !== 'expression' || !column || !origin || ranges.some(({ s }) => s.r < origin.r || s.c < origin.c))
    return null;
  const { r, c } = utils.decode_cell(address);
  const target = {
    r: Number(row) - 1 + (fixedRow ? 0 : r - Math.max(0, origin.r)),
    c: utils.decode_col(column) + (fixedColumn ? 0 : c - Math.max(0, origin.c)),
  };
  return holds(utils.encode_cell(target), text);
}

/** A range of whole columns or whole rows has -1 for the other. */
function covers({ s, e }: Range, { r, c }: Range['s']): boolean {
  return (e.r < 0 || (r >= s.r && r <= e.r)) && (e.c < 0 || (c >= s.c && c <= e.c));
}

/** `xml` is the sheet's own part of an .xlsx file. */
export function conditionalStrikes(
  sheet: WorkSheet,
  xml: Buffer | undefined,
  formats: boolean[],
): ConditionalStrikes {
  const rules = xml?.includes('cfRule') ? rulesOf(xml, formats) : [];
  const result: ConditionalStrikes = {
    struck: [],
    isUnsure: rules.reduce((sum, { ranges }) => sum + ranges.length, 0) > MOST_RANGES,
  };
  if (rules.length === 0 || result.isUnsure) return result;
  for (const address of Object.keys(sheet)) {
    if (address.startsWith('!') || ((sheet[address] as CellObject).v ?? '') === '') continue;
    const place = utils.decode_cell(address);
    const outcomes = rules
      .filter(({ ranges }) => ranges.some((range) => covers(range, place)))
      .map((rule) => applies(rule, sheet, address));
    if (outcomes.includes(true)) result.struck.push(address);
    else result.isUnsure ||= outcomes.includes(null);
  }
  return result;
}
