import type { NewHotelDto } from './hotel.dto.js';

export const DEMO_HOTEL_ID = 'de300000-0000-4000-8000-000000000001';

export const DEMO_HOTEL: NewHotelDto = {
  name: 'Demo Hotel Bangkok',
  time_zone: 'Asia/Bangkok',
  room_types: [
    { code: 'SGL', name: 'Single room', aliases: [], max_guests: 1 },
    { code: 'DBL', name: 'Double room', aliases: [], max_guests: 2 },
    { code: 'TWN', name: 'Twin room', aliases: [], max_guests: 2 },
    { code: 'TRP', name: 'Triple room', aliases: [], max_guests: 3 },
    { code: 'STE', name: 'Suite', aliases: [], max_guests: 4 },
  ],
};
