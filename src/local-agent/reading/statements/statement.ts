import type { ActionType, Doubt, Fact } from '../../../booking/questions/facts.js';
import type { CuedDate } from '../../../booking/wording/date-roles.js';
import type { QuantityKind } from '../../../booking/wording/quantities.js';
import type { Fate } from '../../../booking/wording/room-fates.js';
import type { LineScan } from '../../../booking/wording/scan-line.js';
import type { Span } from '../../../booking/wording/patterns.js';
import type { Evidence } from '../../../mail/findings.js';
import type { Clause, Passage } from '../layout/clause.js';

/** In a change: whether a value is being replaced, or is the replacement. */
export type Age = 'old' | 'new' | null;

/** A clause, scanned and ready for its mentions to be interpreted. */
export interface ScannedClause extends Clause {
  folded: string;
  scan: LineScan;
  evidenceAt: (span?: Span) => Evidence;
  ageAt: (span: Span) => Age;
}

export interface Intent {
  type: ActionType;
  /** One of `WEIGHT`. */
  weight: number;
  evidence: Evidence;
}

interface Said {
  evidence: Evidence;
  age: Age;
}

export interface SaidReference extends Said {
  value: string;
  rank: number;
}

export interface SaidDate extends Said {
  words: CuedDate;
  end: 'arrival' | 'departure' | null;
  /** 2: about the hotel stay. 1: probably so. 0: about something else, unless nothing better is said. */
  relevance: 0 | 1 | 2;
}

export interface SaidQuantity extends Said {
  kind: QuantityKind;
  value: number;
  /** 1 or -1 when the number is a difference. */
  change: number;
  perRoom: boolean;
  /** Its words put it as the whole number: "now 9 pax", "共18人". */
  isWhole: boolean;
}

export interface SaidRoom extends Said {
  /** Where it stands in its clause. */
  start: number;
  /** The type in the mail's words, and a key that is the same for all wordings of one type. */
  type: { words: string; key: string; evidence: Evidence } | null;
  count: number | null;
  implied: boolean;
  /** "The suite" or "your twin": it may be talked about, and not asked for. */
  isDefinite: boolean;
  certain: boolean;
  change: number;
  /** Its own words ask for this number, or it stands alone: "we need 4 twins", "Rooms: 4 TWN". */
  isAskedFor: boolean;
  /** "One of the twins". */
  isPart: boolean;
  /** "The twins", with nothing after it to say which of them. */
  isAll: boolean;
  /** It is in brackets that hold nothing else but rooms: "10 Deluxe (6 twin, 4 king)". */
  isBreakdown: boolean;
  /** "And" joins it to the room before it. */
  isFurther: boolean;
  /** It sums up or translates rooms that are also named elsewhere. */
  restates: boolean;
  /** Only in `fatedRooms`. */
  fate?: Fate | null;
}

/** A rate has the key of the room type that it stands beside. */
export type Detail = Fact & { roomKey?: string };

/** What one passage says. */
export interface Statement extends Omit<Passage, 'clauses'> {
  /** Folded, with every mention blanked out. */
  rest: string;
  /** It is a labelled field of a form. */
  isField: boolean;
  /** Its opening words, for what is said of the passage as a whole. */
  evidence: Evidence;
  intents: Intent[];
  references: SaidReference[];
  dates: SaidDate[];
  quantities: SaidQuantity[];
  rooms: SaidRoom[];
  /** All of its rooms, as a follow-up would mean them. */
  fatedRooms: SaidRoom[];
  /** In a rooming list, the room that the row's guest is in. */
  roomNumber: string | null;
  /** Names, prices and terms, which need no weighing against each other. */
  details: Detail[];
  /** Words that look like names, and have no label or title to say so. */
  likelyNames: { value: string; evidence: Evidence }[];
  doubts: Doubt[];
}
