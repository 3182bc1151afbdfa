import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { AuditTrail } from '../audit/audit-trail.js';
import type { Caller } from '../auth/caller.js';
import { Database } from '../platform/database/database.js';
import { EVERYTHING, type Transaction } from '../platform/database/transaction.js';
import { notFound } from '../platform/errors/errors.js';
import { type Page, pageOf, type PageQuery } from '../platform/http/paging.js';
import { DEMO_HOTEL, DEMO_HOTEL_ID } from './demo-hotel.js';
import type { CallerDto, HotelChangeDto, HotelDto, HotelSummaryDto, NewHotelDto } from './hotel.dto.js';
import type { Hotel } from './hotel.js';
import { mergeTables } from './hotel-tables.dto.js';

const CURRENT = `
  SELECT h.id, v.name, v.time_zone, v.version AS tables_version, v.tables
  FROM hotels h JOIN hotel_versions v ON (v.hotel_id, v.version) = (h.id, h.current_version)`;

@Injectable()
export class HotelsService {
  constructor(private readonly database: Database) {}

  create(request: NewHotelDto, audit: AuditTrail): Promise<HotelDto> {
    const hotel = firstVersion(randomUUID(), request);
    return this.database.transaction(EVERYTHING, async (tx) => {
      await store(tx, hotel);
      await audit.commitWith(tx, hotel.id);
      return toDto(hotel);
    });
  }

  change(id: string, change: HotelChangeDto, audit: AuditTrail): Promise<HotelDto> {
    return this.database.transaction(EVERYTHING, async (tx) => {
      await tx.query(`SELECT FROM hotels WHERE id = $1 FOR NO KEY UPDATE`, [id]);
      const earlier = await currentHotel(tx, id);
      const hotel: Hotel = {
        id,
        name: change.name ?? earlier.name,
        time_zone: change.time_zone ?? earlier.time_zone,
        tables_version: earlier.tables_version + 1,
        tables: mergeTables(change, earlier.tables),
      };
      await store(tx, hotel);
      await audit.commitWith(tx);
      return toDto(hotel);
    });
  }

  async read(id: string): Promise<HotelDto> {
    return toDto(await this.database.transaction({ hotelId: id }, (tx) => currentHotel(tx, id)));
  }

  async list(page: PageQuery): Promise<Page<HotelDto>> {
    const sql = `${CURRENT} ORDER BY h.created_at, h.id LIMIT $1 OFFSET $2`;
    return pageOf(
      await this.database.query<Hotel>(EVERYTHING, sql, [page.limit + 1, page.offset]),
      page,
      toDto,
    );
  }

  async describeCaller({ account, permissions, hotelIds }: Caller): Promise<CallerDto> {
    const sql = `SELECT id, name, time_zone FROM (${CURRENT}) hotel WHERE id = ANY ($1) ORDER BY name, id`;
    return {
      account,
      permissions,
      hotels: await this.database.query<HotelSummaryDto>(EVERYTHING, sql, [hotelIds]),
    };
  }

  /** Leaves an existing demo hotel as its admin has changed it. */
  async seedDemoHotel(): Promise<void> {
    await this.database.transaction(EVERYTHING, async (tx) => {
      const created = await tx.query(
        `INSERT INTO hotels VALUES ($1, 1, now()) ON CONFLICT DO NOTHING RETURNING id`,
        [DEMO_HOTEL_ID],
      );
      if (created.length > 0) await store(tx, firstVersion(DEMO_HOTEL_ID, DEMO_HOTEL));
    });
  }
}

function firstVersion(id: string, request: NewHotelDto): Hotel {
  return {
    id,
    name: request.name,
    time_zone: request.time_zone,
    tables_version: 1,
    tables: mergeTables(request),
  };
}

export async function currentHotel(tx: Transaction, id: string): Promise<Hotel> {
  const [hotel] = await tx.query<Hotel>(`${CURRENT} WHERE h.id = $1`, [id]);
  if (!hotel) throw notFound('Hotel');
  return hotel;
}

async function store(tx: Transaction, hotel: Hotel): Promise<void> {
  await tx.query(
    `WITH hotel AS (INSERT INTO hotels VALUES ($1, $2, now()) ON CONFLICT (id) DO UPDATE SET current_version = $2)
     INSERT INTO hotel_versions VALUES ($1, $2, $3, $4, $5, now())`,
    [hotel.id, hotel.tables_version, hotel.name, hotel.time_zone, JSON.stringify(hotel.tables)],
  );
}

function toDto({ id, name, time_zone, tables_version, tables }: Hotel): HotelDto {
  return { id, name, time_zone, tables_version, ...tables };
}
