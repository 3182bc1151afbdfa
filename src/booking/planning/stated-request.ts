import type { RoomType } from '../../hotel-scope/hotel.js';
import type { RoomLine } from '../questions/actions.js';
import type { Fact, FactField, MailRequest } from '../questions/facts.js';
import { isIsoDate } from '../wording/calendar.js';
import { fold, squeeze } from '../wording/fold.js';
import { matchRoomTypes, tradeCodesOf } from '../wording/room-types.js';
import { guestKey } from './identity.js';

export interface StatedRoomType {
  wording: string;
  /** The codes that the wording can mean. */
  codes: string[];
  /** The one code, or else the wording. */
  name: string;
}

export interface StatedRoom {
  type: StatedRoomType | null;
  count: number | null;
  previousType: StatedRoomType | null;
  previousCount: number | null;
  added: number | null;
  /** The count stands in a form or a table, or beside "only": the mail may list all the rooms that it wants. */
  mayListAll: boolean;
  rate: string | null;
}

const DATE_FIELD = /_date$/;
const WHOLE_FIELD = /^(?:nights|extra_beds|adults|children|child_age)$|_(?:count|added|moved|day)$/;
const SIGNED_FIELD = /_(?:added|moved)$/;
const MONEY_FIELD = /^(?:rate|extras|total|amount_paid)$/;
const ROOM_FIELD = /room/;
const LISTS_ALL = /^[^:\d]{1,24}:|\||\b(?:only|just)\b|只[要需留保]|仅|のみ|だけ|แค่|เท่านั้น/;

function isReadable({ field, value }: Fact): boolean {
  if (DATE_FIELD.test(field)) return isIsoDate(value);
  if (WHOLE_FIELD.test(field)) return (SIGNED_FIELD.test(field) ? /^[+-]?\d{1,5}$/ : /^\d{1,5}$/).test(value);
  return MONEY_FIELD.test(field) ? /^\d{1,12}(?:\.\d{1,4})?$/.test(value) : value.trim() !== '';
}

const remembered = new WeakMap<MailRequest, StatedRequest>();

/** One request's facts, as typed values. */
export class StatedRequest {
  readonly rooms: StatedRoom[];
  readonly guest_names: string[];
  /** Facts whose value does not have the form of its field. They count for nothing else. */
  readonly unreadable: Fact[];
  /** A rate that belongs to no room line. */
  readonly rateForAll: string | null;
  private readonly facts: Fact[];

  /** Remembered, as several stages read each request, and a rooming list has thousands of facts. */
  static of(request: MailRequest, roomTypes: RoomType[]): StatedRequest {
    const known = remembered.get(request);
    const stated = known?.roomTypes === roomTypes ? known : new StatedRequest(request, roomTypes);
    remembered.set(request, stated);
    return stated;
  }

  private constructor(
    readonly request: MailRequest,
    private readonly roomTypes: RoomType[],
    /** Words that can mean several types, and the one that they mean for a certain Order. */
    private readonly settled: ReadonlyMap<string, string> = new Map(),
  ) {
    this.facts = request.facts.filter(isReadable);
    this.unreadable = request.facts.filter((fact) => !isReadable(fact));
    this.guest_names = this.all('guest_name').filter((name) => guestKey(name) !== null);
    const lines = roomLines(this.facts);
    const rates = this.facts.filter((fact) => fact.field === 'rate');
    this.rateForAll =
      rates.find(({ room_line }) => room_line === null || !lines.has(room_line))?.value ?? null;
    this.rooms = [...lines].map(([line, facts]) =>
      this.roomOf([...facts, ...rates.filter(({ room_line }) => room_line === line)]),
    );
  }

  /** Where the Order has one kind of twin, "the twins" are those, however many kinds the hotel sells. */
  about(held: RoomLine[]): StatedRequest {
    const settled = typesMeant(this.rooms, held);
    return settled.size > 0 ? new StatedRequest(this.request, this.roomTypes, settled) : this;
  }

  get reference(): string | null {
    return this.text('reference');
  }

  fact(field: FactField): Fact | undefined {
    return this.facts.find((fact) => fact.field === field);
  }

  text(field: FactField): string | null {
    return this.fact(field)?.value.trim() ?? null;
  }

  number(field: FactField): number | null {
    return numberOf(this.fact(field));
  }

  all(field: FactField): string[] {
    return this.facts.filter((fact) => fact.field === field).map((fact) => fact.value.trim());
  }

  /** Pairs of facts that give one field two values. */
  conflicts(): [Fact, Fact][] {
    const first = new Map<string, Fact>();
    return this.facts.flatMap((fact): [Fact, Fact][] => {
      if (fact.field === 'guest_name' || fact.field === 'child_age') return [];
      const line = ROOM_FIELD.test(fact.field)
        ? (fact.room_line ?? 1)
        : fact.field === 'rate' && fact.room_line;
      const earlier = first.get(`${fact.field}/${line}`) ?? fact;
      first.set(`${fact.field}/${line}`, earlier);
      return this.meaningOf(earlier) === this.meaningOf(fact) ? [] : [[earlier, fact]];
    });
  }

  private meaningOf(fact: Fact): string | number | undefined {
    if (fact.field.endsWith('room_type')) return this.typeOf(fact)?.name;
    return WHOLE_FIELD.test(fact.field) || MONEY_FIELD.test(fact.field)
      ? Number(fact.value)
      : squeeze(fact.value);
  }

  private roomOf(line: Fact[]): StatedRoom {
    const find = (field: FactField): Fact | undefined => line.find((fact) => fact.field === field);
    return {
      type: this.typeOf(find('room_type')),
      count: numberOf(find('room_count')),
      previousType: this.typeOf(find('previous_room_type')),
      previousCount: numberOf(find('previous_room_count')),
      added: numberOf(find('rooms_added')),
      mayListAll: LISTS_ALL.test(fold(find('room_count')?.evidence.quote ?? '')),
      rate: find('rate')?.value ?? this.rateForAll,
    };
  }

  private typeOf(fact: Fact | undefined): StatedRoomType | null {
    if (!fact) return null;
    const wording = fact.value.trim();
    const meant = this.settled.get(wording);
    const codes = meant ? [meant] : matchRoomTypes(wording, this.roomTypes);
    return { wording, codes, name: (codes.length === 1 && codes[0]) || wording };
  }
}

function typesMeant(lines: StatedRoom[], held: RoomLine[]): Map<string, string> {
  const types = lines.flatMap(({ type, previousType }) =>
    [type, previousType].filter((each) => each !== null),
  );
  const named = new Set(types.map(({ name }) => name));
  // What a room is to become says nothing of what the Order has.
  const wanted = new Set(
    lines.flatMap(({ type, previousType }) =>
      previousType && type?.wording !== previousType.wording ? [type?.wording] : [],
    ),
  );
  return new Map(
    types.flatMap(({ wording, codes }): [string, string][] => {
      const [code, other] = codes.filter((each) => held.some(({ room_type }) => room_type === each));
      const isOpen = codes.length < 2 || wanted.has(wording) || tradeCodesOf(wording).length > 1;
      return code && !other && !isOpen && !named.has(code) ? [[wording, code]] : [];
    }),
  );
}

function roomLines(facts: Fact[]): Map<number, Fact[]> {
  const lines = new Map<number, Fact[]>();
  for (const fact of facts.filter(({ field }) => ROOM_FIELD.test(field))) {
    const line = lines.get(fact.room_line ?? 1) ?? [];
    line.push(fact);
    lines.set(fact.room_line ?? 1, line);
  }
  return lines;
}

function numberOf(fact: Fact | undefined): number | null {
  return fact ? Number(fact.value) : null;
}
