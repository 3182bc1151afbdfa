// What a row shows where a merged cell reaches down into it.

/** A cell that is merged downwards. Only `firstRow` holds its value. */
export interface Merge {
  column: number;
  firstRow: number;
  lastRow: number;
}

type Role = 'count' | 'number' | 'type' | 'room' | 'stay' | 'name';

const DATE_LIKE =
  /^[^\n]{0,12}(?:\d{1,4}[-/.]\d{1,2}[-/.]\d|\d\/\d|\d ?[月日]|\d[ -]?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z.]{0,6} \d|\d ?[ก-ฮเ]{1,3}[\u0e34-\u0e35]?\.[ก-ฮ]\.)/i;
/** The first that fits counts. A bare "Room" heads a type or a number. */
const HEADINGS: [Role, RegExp][] = [
  [
    'count',
    /^(?:(?:no\.?|number|#) ?(?:of )?(?:rooms?|rms?)|rooms|rms|(?:room |rm )?(?:qty|quantity|count)|units)\.?$|[间間室房][数數]|部屋数|^[数數]量|จำนวนห้อง/i,
  ],
  ['number', /^(?:room|rm)\.? ?(?:no\.?|number|#)$|房[间間]?[号號]|部屋番号|เลขห้อง|ห้องที่/i],
  [
    'type',
    /^(?:(?:room|rm|bed)\.? ?)?(?:type|category|cat)s?\.?$|^type of room|^accommodation$|房型|房[间間][类類]型|タイプ$|(?:ประเภท|แบบ)ห้อง/i,
  ],
  ['room', /^(?:room|rm|房[间間]|部屋|客室|ห้อง(?:พัก)?)$/i],
  [
    'stay',
    /^(?:date of )?(?:check[ -]?(?:in|out)|arr(?:ival|ive)?|dep(?:arture|art)?|c\/?[io]|in|out|from|to|stay|period|dates?)\b\.?(?: ?dates?)?$|^(?:入住|[离離]店|退房|抵[达達店]|到店|チェック(?:イン|アウト)|到着|出発|宿泊日)(?:日期?)?$|เช็[คก](?:อิน|เอา)|วัน(?:ที่)?(?:เข้าพัก|ออก)/i,
  ],
  ['name', /^(?:(?:guest|pax|passenger|full|client)(?:'?s)? )?names?$|^guests?$|姓名|^客人$|氏名|名前|^ชื่อ/i],
];
const LONGEST_HEADING = 30;
const SINGLE = /\b(?:single|sgl)\b|[单單]人[间間房]|シングル|เดี่ยว/i;
const SHARED = /\b(?:twin|twn|double|dbl|triple|beds?)\b|เตียง/i;
/** "2 twins" and "Twin x 2" hold their own count. */
const COUNTED = /^\d|[x×*(] ?\d|\d ?(?:rooms?|rms?|[间間室]|ห้อง)/i;
const NUMBER = /^#?[1-9]\d*(?:\.0)?(?: ?(?:rooms?|[间間室]|ห้อง))?$/i;

/** A row's cells, with the role that the headings above give to each column. */
interface Row {
  cells: string[];
  roles: Map<number, Role>;
}

function rolesOf(cells: string[]): Map<number, Role> {
  const roles = new Map<number, Role>();
  cells.forEach((cell, column) => {
    const heading = cell.length <= LONGEST_HEADING ? cell.replace(/\s+/g, ' ').trim() : '';
    const [role] = (heading && HEADINGS.find(([, pattern]) => pattern.test(heading))) || [];
    if (role) roles.set(column, role);
  });
  return roles;
}

/** For each row, by the nearest row of headings above it. */
function rolesByRow(rows: string[][]): Map<number, Role>[] {
  let roles = new Map<number, Role>();
  return rows.map((cells) => {
    const own = rolesOf(cells);
    // Headings may take two rows, and a lone one may be a guest called "Guest".
    if (own.size > 1) roles = new Map(own.size < roles.size ? [...roles, ...own].slice(0, 100) : own);
    return roles;
  });
}

function under({ cells, roles }: Row, ...wanted: Role[]): string[] {
  return [...roles].flatMap(([column, role]) => (wanted.includes(role) ? (cells[column]?.trim() ?? '') : []));
}

/** Whether a row under a merged room type is a further room, and not a guest who shares the one in `room`. */
function isOwnRoom(type: string, row: Row, room: Row): boolean {
  const counts = under(row, 'count');
  if (counts.length > 0) return counts.some((count) => NUMBER.test(count));
  const [number = '', earlier] = [row, room].map((each) =>
    under(each, 'number', 'room').find((cell) => NUMBER.test(cell)),
  );
  if (earlier) return number !== '' && number !== earlier;
  // Sharers often have the same dates typed out, or differ in one of them.
  const stay = under(room, 'stay');
  const dates = under(row, 'stay');
  if (dates.length > 0 && dates.every((date, index) => DATE_LIKE.test(date) && date !== stay[index]))
    return true;
  return SINGLE.test(type) && !SHARED.test(type) && under(row, 'name').some(Boolean);
}

/**
 * A date holds for every row that it spans. A room type holds for each row that is a room of its own.
 * Anything else stands once: repeated for each sharer, it would book the room twice. `rows` may have holes.
 */
export function withMergedCells(rows: string[][], merges: Merge[]): string[][] {
  if (merges.length === 0) return rows;
  const filled = rows.map((cells) => cells.slice());
  const rolesAt = rolesByRow(rows);
  for (const { column, firstRow, lastRow } of merges) {
    const [cells = [], roles = new Map<number, Role>()] = [rows[firstRow], rolesAt[firstRow]];
    const value = cells[column] ?? '';
    const isDate = DATE_LIKE.test(value);
    const isType = value !== '' && /^(?:type|room)$/.test(roles.get(column) ?? '') && !COUNTED.test(value);
    let room = { cells, roles };
    for (let at = firstRow + 1; (isDate || isType) && at <= Math.min(lastRow, rows.length - 1); at++) {
      const [row, target] = [{ cells: rows[at] ?? [], roles }, filled[at]];
      if (!target || !(isDate || isOwnRoom(value, row, room))) continue;
      target[column] = value;
      room = row;
    }
  }
  return filled;
}
