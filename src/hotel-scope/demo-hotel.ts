import type { NewHotelDto } from './hotel.dto.js';
import type { Rate } from './hotel.js';

export const DEMO_HOTEL_ID = 'de300000-0000-4000-8000-000000000001';

function rates(code: string, agency: string | null, amounts: Record<string, string>): Rate[] {
  const terms = { currency: 'THB', first_night: null, last_night: null, min_nights: 1, cut_off_days: 0 };
  return Object.entries(amounts).map(([room_type, amount]) => ({
    code,
    agency,
    room_type,
    amount,
    ...terms,
  }));
}

/** It has no inventory and its rates never end, so that no amount of trying out sells it out. */
export const DEMO_HOTEL: NewHotelDto = {
  name: 'Demo Hotel Bangkok',
  time_zone: 'Asia/Bangkok',
  room_types: [
    { code: 'SGL', name: 'Single room', aliases: ['单人间', 'シングル'], max_guests: 1, sharing_children: 0 },
    { code: 'DBL', name: 'Double room', aliases: ['大床房', 'ダブル'], max_guests: 2, sharing_children: 1 },
    { code: 'TWN', name: 'Twin room', aliases: ['双床房', 'ツイン'], max_guests: 2, sharing_children: 1 },
    { code: 'TRP', name: 'Triple room', aliases: ['三人间', 'トリプル'], max_guests: 3, sharing_children: 1 },
    { code: 'STE', name: 'Suite', aliases: ['套房', 'スイート'], max_guests: 4, sharing_children: 1 },
  ].map((roomType) => ({ ...roomType, inventory: null })),
  rates: [
    ...rates('PUBLIC', null, {
      SGL: '2200.00',
      DBL: '2800.00',
      TWN: '2800.00',
      TRP: '3600.00',
      STE: '6500.00',
    }),
    ...rates('LOTUS', 'LOTUS', { SGL: '1900.00', DBL: '2400.00', TWN: '2400.00', TRP: '3100.00' }),
  ],
  agencies: [
    {
      code: 'LOTUS',
      name: 'Lotus Tours',
      senders: ['@lotus-tours.example'],
      cancellation_deadline: { days_before_arrival: 7, time: '18:00' },
    },
  ],
  stop_sales: [],
  cancellation_deadline: { days_before_arrival: 2, time: '18:00' },
};
