import { itReads } from './outcome.js';

describe('a table with its labels down the side', () => {
  itReads([
    [
      'new AB-11 03-12..03-15 2TWN; new AB-12 04-02..04-04 1SGL',
      'Please book:\nReference | AB-11 | AB-12\nCheck-in | 12 March | 2 April\nCheck-out | 15 March | 4 April\nRoom type | Twin | Single\nRooms | 2 | 1',
    ],
    [
      'new AB-11 03-12..03-15 2TWN+1SGL',
      'Please book:\nReference | AB-11 | \nCheck-in | 12 March | \nCheck-out | 15 March | \nRoom type | Twin | Single\nRooms | 2 | 1',
    ],
    [
      'new 03-12..03-15 2TWN',
      'Please book:\nCheck-in | 12 March | Check-out | 15 March\nRoom type | Twin | Rooms | 2',
    ],
  ]);
});
