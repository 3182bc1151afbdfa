import { Decimal } from 'decimal.js';
import { coversNight, type Rate } from '../../hotel-scope/hotel.js';
import { type Booking, isComplete, nightsOf } from '../orders/booking.js';

/** Wide enough that no sum of stated amounts is ever rounded. */
export const Money = Decimal.clone({ precision: 40 });

export interface Price {
  total: string;
  currency: string;
  rate_codes: string[];
}

export interface PricedRooms {
  room_type: string;
  count: number;
  /** One for each night; null when the tables leave a night out. */
  rates: Rate[] | null;
}

/** An agency's own rate comes first, and the public rate covers the nights that it leaves out. */
export function priceRooms(booking: Booking, table: Rate[], agency: string | null): PricedRooms[] {
  if (!isComplete(booking)) return [];
  const nights = nightsOf(booking);
  return booking.rooms.map(({ room_type, count }) => {
    const offered = [agency, null].flatMap((owner) =>
      table.filter((rate) => rate.agency === owner && rate.room_type === room_type),
    );
    const rates = nights.flatMap((night) => offered.find((rate) => coversNight(rate, night)) ?? []);
    return {
      room_type: room_type ?? '',
      count: count ?? 0,
      rates: rates.length === nights.length ? rates : null,
    };
  });
}

/** Null unless the tables price every room and night, in one currency. */
export function priceOf(rooms: PricedRooms[]): Price | null {
  const rates = rooms.flatMap((line) => line.rates ?? []);
  const [currency, another] = new Set(rates.map((rate) => rate.currency));
  if (currency === undefined || another !== undefined || rooms.some((line) => line.rates === null))
    return null;
  const total = sum(
    rooms.map((line) => sum((line.rates ?? []).map((rate) => rate.amount)).times(line.count)),
  );
  return {
    total: formatMoney(total, currency),
    currency,
    rate_codes: [...new Set(rates.map(({ code }) => code))],
  };
}

export function sum(amounts: Decimal.Value[]): Decimal {
  return amounts.reduce<Decimal>((total, amount) => total.plus(amount), new Money(0));
}

/** The codes that all of the sums can be in: none if no sum names any, and null if they disagree. */
export function sharedCurrencies(sums: string[][]): string[] | null {
  const [first, ...others] = sums.filter((codes) => codes.length > 0);
  const shared = first?.filter((code) => others.every((codes) => codes.includes(code)));
  return shared?.length === 0 ? null : (shared ?? []);
}

const WITHOUT_DECIMALS = ['JPY', 'KRW', 'VND'];

export function formatMoney(amount: Decimal, currency: string | null): string {
  return amount.toFixed(Math.max(amount.decimalPlaces(), WITHOUT_DECIMALS.includes(currency ?? '') ? 0 : 2));
}
