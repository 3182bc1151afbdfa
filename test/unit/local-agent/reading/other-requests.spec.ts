import { itReads } from './outcome.js';

describe('amendments', () => {
  itReads([
    ['amend HB-100 03-14..03-17 3TWN', 'Please change booking HB-100 from 12-15 March to 14-17 March.'],
    ['amend HB-100 03-14..03-17 3TWN', 'Please amend HB-100: the new dates are 14 to 17 March.'],
    ['amend HB-100 03-12..03-17 3TWN', 'Ref HB-100. Please change the check-out from 15 March to 17 March.'],
    [
      'amend HB-100 03-13..03-15 3TWN',
      'For HB-100 the guests will now arrive on 13 March instead of 12 March. Departure is unchanged.',
    ],
    ['amend HB-100 03-12..03-16 3TWN', 'Please extend booking HB-100 (12-15 March) by one night.'],
    ['amend HB-100 03-12..03-17 3TWN', 'Could you extend HB-100 until 17 March?'],
    ['amend HB-100 03-12..03-17 3TWN', 'Booking HB-100: the guests would like to stay two more nights.'],
    ['amend HB-100 03-12..03-14 3TWN', 'Please shorten HB-100 by 1 night.'],
    ['amend HB-100 03-12..03-16 3TWN', 'Booking HB-100, 12-15 March: please move the departure to the 16th.'],
    ['amend HB-100 03-12..03-15 3TWN+1SGL', 'Please add one single room to booking HB-100, same dates.'],
    ['amend HB-100 03-12..03-15 4TWN', 'We need one more twin room for HB-100, making 4 twins in total.'],
    ['amend HB-100 03-12..03-15 5TWN', 'Please increase HB-100 from 3 to 5 twin rooms.'],
    ['amend HB-100 03-12..03-15 2TWN', 'Please reduce booking HB-100 to 2 rooms.'],
    ['amend HB-100 03-12..03-15 3DBL', 'HB-100: please change the 3 twins to 3 doubles.'],
    ['amend HB-100 03-12..03-15 3DBL', 'Please change the room type on HB-100 from twin to double.'],
    ['amend HB-100 03-12..03-15 2TWN+1DBL', 'On HB-100 please change 1 of the twins to a double.'],
    ['amend HB-100 03-12..03-15 2TWN', 'Please cancel one of the three twin rooms in booking HB-100.'],
    ['amend HB-200 04-10..04-14 2DBL', 'Please cancel the single room on HB-200 and keep the 2 doubles.'],
    ['amend HB-100 03-12..03-15 1TWN', 'HB-100: please release 2 twin rooms. The rest stays.'],
    [
      'amend HB-100 03-14..03-17 3TWN',
      'Ref: HB-100\nCheck-in: [struck: 12 March 2027] 14 March 2027\nCheck-out: [struck: 15 March 2027] 17 March 2027\nRooms: 3 twin',
    ],
    [
      'amend HB-100 03-12..03-15 4TWN',
      'Subject: Revised booking HB-100\nDates: 12-15 March\nRooms: [struck: 3] 4 twin',
    ],
    [
      'amend HB-100 03-19..03-22 2TWN',
      'AMENDMENT HB-100\n\nOriginal:\n12-15 March, 3 TWN\n\nNew:\n19-22 March, 2 TWN',
    ],
    [
      'amend HB-100 03-13..03-16 3TWN',
      'Amendment\nRef: HB-100\nOld check-in: 12 Mar\nOld check-out: 15 Mar\nNew check-in: 13 Mar\nNew check-out: 16 Mar',
    ],
    ['amend HB-100 03-13..03-16 3TWN', 'AMD HB-100 C/I 12MAR -> 13MAR C/O 15MAR -> 16MAR'],
    [
      'amend HB-100 03-12..03-16 3TWN',
      'Subject: Re: Booking HB-100 12-15 March\nPlease do not cancel; just change check-out to 16 March.\n=== quoted\nPlease book 3 twins 12-15 March',
    ],
    ['amend HB-100 03-12..03-15 3TWN', 'Please change the guest name on HB-100 to Ms Ida Lund.'],
    ['amend HB-100 03-19..03-22 3TWN', 'Please postpone booking HB-100 by a week.'],
    ['amend ?', 'Please move booking HB-100 from 12 March to 19 March.'],
    ['amend ?', 'We need to change the dates of HB-100; I will tell you when I know.'],

    ['amend ?', 'For HB-100, please extend one of the rooms by one night.'],
  ]);
});

describe('cancellations, lists and payments', () => {
  itReads([
    [
      'cancel HB-100',
      'Please cancel booking HB-100 (3 twin rooms, 12-15 March) and confirm there is no charge.',
    ],
    ['cancel HB-100', 'Subject: CXL HB-100\nThanks'],
    [
      'cancel HB-100',
      'Unfortunately the trip is off and we no longer need the rooms under HB-100. We hope to book again.',
    ],
    [
      'cancel HB-100',
      'Subject: Re: your stay\nSorry, we have to cancel.\n=== quoted\nPlease book 3 twins, 12-15 March. Our ref HB-100',
    ],
    ['cancel HB-100; cancel HB-200', 'Please cancel HB-100 and HB-200.'],
    [
      'cancel HB-100; cancel HB-200',
      'Please cancel the following:\n1. HB-100, 12-15 March\n2. HB-200, 10-14 April',
    ],
    [
      'cancel HB-100',
      'Please cancel the attached booking.\n=== attachment\nHOTEL VOUCHER\nPlease book\nRef: HB-100\nCheck-in: 12 March\nNights: 3\nRooms: 3 twin',
    ],
    [
      'rooming HB-100 2 names',
      'Please find the rooming list for HB-100.\n=== attachment\nNo | Name | Room type | Check-in | Check-out\n1 | Al Fenn | TWN | 2027-03-12 | 2027-03-15\n2 | Bo Gray | TWN | 2027-03-13 | 2027-03-15',
    ],
    [
      'rooming HB-100 3 names',
      'Here are the names for booking HB-100:\nRoom 1: Mr Al Fenn / Mr Bo Gray\nRoom 2: Ms Cy Hall',
    ],
    [
      'payment HB-100',
      'We have transferred THB 25,200 for booking HB-100 on 14 January. Bank ref TX99887766.',
    ],
    [
      'payment HB-100; payment HB-200',
      'Remittance advice\nRef | Amount\nHB-100 | THB 25,200\nHB-200 | THB 31,200',
    ],
  ]);
});

describe('mail that books nothing', () => {
  itReads([
    ['inquiry', 'Do you have 2 twin rooms available for 12-15 March? What would the rate be?'],
    ['inquiry', 'We would like a quote for 10 twin rooms, 12-15 March. If the price suits we will book.'],
    [
      'inquiry',
      'Subject: Availability\nCheck-in: 12 March\nCheck-out: 15 March\nRooms: 2 twin\nPlease advise your best rate. This is not a booking yet.',
    ],
    ['inquiry', 'What is your cancellation policy for booking HB-100?'],
    ['inquiry', 'Before we book, could you tell me whether a suite is free 12-15 March?'],
    ['inquiry', 'How much would it cost to cancel HB-100?'],
    ['inquiry', 'Is there a double room for 12-15 March, and how much would it be?'],
    [
      'none',
      'Subject: Re: Booking request 12-15 March 2 twins\nThank you, well received.\n=== quoted\nPlease book 2 twins 12-15 March.',
    ],
    ['none', 'Thanks for confirming the 3 twin rooms for 12-15 March, ref HB-100.'],
    [
      'none',
      'Any update on our request HB-100 for 3 twins, 12-15 March? We have not received a confirmation.',
    ],
    ['none', 'I am out of the office from 12 to 15 March. For bookings please write to my colleague.'],
    ['none', 'Please do not cancel HB-100. The guests are coming as planned.'],
    ['none', 'Our spring sale! Book now: 2 nights in a suite, 1-31 March. Unsubscribe here.'],
    ['none', ''],
  ]);
});

describe('tables, attachments and several requests', () => {
  itReads([
    [
      'new A-101 03-12..03-15 2TWN; new A-102 04-01..04-03 1SGL',
      'Please book:\nRef | Guest | Check-in | Check-out | Room type | Rooms\nA-101 | Al Fenn | 12 Mar 2027 | 15 Mar 2027 | Twin | 2\nA-102 | Bo Gray | 1 Apr 2027 | 3 Apr 2027 | Single | 1',
    ],
    [
      'new S-01 03-12..03-15 10TWN+2SGL; new S-02 03-19..03-22 8TWN+1DBL',
      'Series attached, please block.\n=== attachment\nSpring series\n\nTour code | Arrival | Nights | TWN | DBL | SGL\nS-01 | 2027-03-12 | 3 | 10 | 0 | 2\nS-02 | 2027-03-19 | 3 | 8 | 1\nTotal | | | 18 | 1 | 2',
    ],
    [
      'new G-77 03-12..03-15 4TWN+1SGL',
      'Please book for group G-77, 12-15 March:\nRoom type | Qty | Pax\nTwin | 4 | 8\nSingle | 1 | 1\nTotal | 5 | 9',
    ],
    [
      'new G-78 03-12..03-15 2TWN+1SGL',
      'Please book rooms as per the attached list, ref G-78.\n=== attachment\nRoom | Name | Type | Arrival | Departure\n1 | Al Fenn | TWN | 2027-03-12 | 2027-03-15\n| Bo Gray | | 2027-03-12 | 2027-03-15\n2 | Cy Hall | TWN | 2027-03-12 | 2027-03-15\n| Di Ives | | 2027-03-12 | 2027-03-15\n3 | Ed Judd | SGL | 2027-03-12 | 2027-03-15',
    ],
    [
      'new G-79 03-12..03-15 2TWN',
      'Please book 2 twins, 12-15 March, ref G-79. Rooming list attached.\n=== attachment\nRooming list\nName | Room type\nAl Fenn | Twin\nBo Gray | Twin\nCy Hall | Twin\nDi Ives | Twin',
    ],
    [
      'new A-103 03-12..03-15 2DBL',
      'Ref      Arrival       Departure     Type     Qty\n-----    -------       ---------     ----     ---\nA-103    12 Mar 2027   15 Mar 2027   Double   2',
    ],
    [
      'new V-3300 03-12..03-15 1DBL',
      'Please see attached.\n=== attachment\nHOTEL VOUCHER\nVoucher no: V-3300\nIssued: 14 Jan 2027\nCheck-in: 12 Mar 2027\nCheck-out: 15 Mar 2027\nRooms: 1 Double\nCancellation: free until 5 March, then 1 night is charged. Amendments must be made in writing.',
    ],
    [
      'new 03-12..03-15 1DBL',
      'Subject: Fwd: room\nPlease handle.\n=== forwarded\n---------- Forwarded message ---------\nFrom: Al <al@example.com>\nDate: Thu, 14 Jan 2027 at 10:02\nSubject: room\n\nI would like to book a double room, 12-15 March.',
    ],
    [
      'new 03-12..03-15 10TWN; new 03-19..03-22 10TWN; new 03-26..03-29 10TWN',
      'Please block 10 twins for each of these dates:\n12-15 March\n19-22 March\n26-29 March',
    ],
    [
      'new 03-05..03-07 8TWN; new 03-12..03-14 8TWN; new 03-19..03-21 8TWN',
      'Please book our series, arriving 5, 12 and 19 March, 2 nights each, 8 twin rooms per group.',
    ],
    [
      'new 03-12..03-15 2TWN; new 03-20..03-22 1DBL',
      'Please book 2 twins for 12-15 March and 1 double for 20-22 March.',
    ],
    [
      'new B-11 03-12..03-15 1DBL; new B-12 03-12..03-15 2SGL',
      'Two new bookings.\n\nGuest: Al Fenn\nRooms: 1 double\nRef: B-11\nDates: 12-15 March\n\nGuest: Bo Gray\nRooms: 2 single\nRef: B-12\nDates: 12-15 March',
    ],
    [
      'cancel HB-100; new HB-300 05-01..05-03 1DBL',
      'Please cancel HB-100 and book 1 double for 1-3 May under ref HB-300.',
    ],
    [
      'new HB-301 05-01..05-03 1DBL; amend HB-200 04-10..04-15 2DBL+1SGL; cancel HB-100',
      '1) New booking HB-301: 1 DBL, 1-3 May\n2) Amend HB-200: check-out now 15 April\n3) Cancel HB-100',
    ],
    [
      'new HB-302 05-01..05-03 2TWN; cancel HB-100',
      'Action | Ref | In | Out | Rooms\nNEW | HB-302 | 1 May | 3 May | 2 TWN\nCANCEL | HB-100 | 12 Mar | 15 Mar | 3 TWN',
    ],
    [
      'payment HB-100; new 05-01..05-03 1SGL',
      'We have paid THB 25,200 for HB-100.\n\nPlease also book a single room for 1-3 May.',
    ],
  ]);
});
