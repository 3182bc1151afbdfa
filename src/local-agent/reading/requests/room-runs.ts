import { BREAK } from '../layout/clause.js';
import type { SaidRoom, Statement } from '../statements/statement.js';

/** Rooms named together: in one sentence, or on the lines of one list. Within a run, rooms add up. */
export interface RoomRun {
  statements: Statement[];
  rooms: SaidRoom[];
  /** Within a line or two of the run before it. */
  followsClosely: boolean;
}

const LIST_LINE =
  /^\s?(?:░|(?:room|rm|房间)\s?#?\d|(?:mrs?|ms)\b|(?:tour leader|t\/?l|guide|driver|领队|导游|司机|添乗員|หัวหน้าทัวร์|ไกด์|คนขับ)[\s:-]{0,3}░)/;
/** "The 2 suites are for the directors" speaks of rooms that are named elsewhere. */
const DESCRIBES = /^\s?░+\s?(?:(?:is|are|should|must|will|needs?|can)\s|[是请都要需为はに])/;

export function roomRuns(statements: Statement[], wanted: (room: SaidRoom) => boolean): RoomRun[] {
  const runs: RoomRun[] = [];
  const roomNumbers = new Set<string | null>();
  let last = { index: -Infinity, isListed: false };
  statements.forEach((statement, index) => {
    const isSharer = statement.roomNumber !== null && roomNumbers.has(statement.roomNumber);
    const rooms = isSharer ? [] : withCellsJoined(statement).filter(wanted);
    if (rooms.length === 0) return;
    roomNumbers.add(statement.roomNumber);
    const isListed =
      statement.kind !== 'prose' || (LIST_LINE.test(statement.rest) && !DESCRIBES.test(statement.rest));
    const distance = index - last.index;
    const run = runs.at(-1);
    if (
      run?.statements[0]?.part === statement.part &&
      isListed &&
      last.isListed &&
      (distance <= 3 || statement.kind !== 'prose')
    ) {
      run.statements.push(statement);
      run.rooms.push(...rooms);
    } else {
      runs.push({
        statements: [statement],
        rooms,
        followsClosely: distance <= 2 && statement.break < BREAK.paragraph,
      });
    }
    last = { index, isListed };
  });
  return runs;
}

/** A row gives the type in one cell and the count in another. */
function withCellsJoined({ kind, rooms }: Statement): SaidRoom[] {
  const current = rooms.filter(({ age }) => age !== 'old');
  const [typed, otherType] = current.filter(({ type, restates }) => type && !restates);
  const counted = current.find(({ type }) => !type);
  if (kind !== 'row' || typed?.count !== null || otherType || !counted) return rooms;
  const joined = { ...typed, count: counted.count, evidence: counted.evidence };
  return [...rooms.filter(({ age }) => age === 'old'), joined];
}
