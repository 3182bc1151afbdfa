import fc from 'fast-check';
import { matchRoomTypes } from '../../../src/booking/wording/room-types.js';

const type = (code: string, name: string, ...aliases: string[]) => ({
  code,
  name,
  aliases,
  max_guests: null,
});

describe('matchRoomTypes', () => {
  it.each([
    ['twin rooms', ['TWN']],
    ['ＴＷＮ', ['TWN']],
    ['Deluxe King', ['DBL']],
    ['double room for single use', ['DBL']],
    ['king suite', ['STE']],
    ['標準間', ['TWN']],
    ['豪华大床房', ['DBL']],
    ['三人间', ['TRP']],
    ['シングルルーム', ['SGL']],
    ['ห้องเตียงคู่', ['TWN']],
    ['雙人房', ['DBL', 'TWN']],
    ['twin or double', ['DBL', 'TWN']],
    ['pool villa', []],
    ['presidential suite', []],
    ['deluxe room', []],
    ['', []],
  ])('reads %j by the trade codes when the hotel has no table', (wording, codes) => {
    expect(matchRoomTypes(wording, [])).toEqual(codes);
  });

  const table = [
    type('DT', 'Deluxe Twin'),
    type('ST', 'Superior Twin'),
    type('K1', 'King Room', '双人间'),
    type('PV', 'Pool Villa', '泳池别墅'),
  ];

  it.each([
    ['dt', ['DT']],
    ['deluxe twin rooms', ['DT']],
    ['豪华双床房', ['DT']],
    ['twin', ['DT', 'ST']],
    ['executive twin', []],
    ['DBL', ['K1']],
    ['雙人間', ['K1']],
    ['private pool villas', ['PV']],
    ['suite', []],
  ])("reads %j by the hotel's own table first", (wording, codes) => {
    expect(matchRoomTypes(wording, table)).toEqual(codes);
  });

  const resort = [
    type('GK', 'Garden King'),
    type('OK', 'Ocean View King'),
    type('OQ', 'Ocean View Queen'),
    type('GS', 'Garden Suite'),
    type('PS', 'Presidential Suite'),
    type('ZL', 'Zen Loft'),
  ];

  it.each([
    ['king, sea view', ['OK']],
    ['海景大床房', ['OK', 'OQ']],
    ['Deluxe King', []],
    ['Pool View King', []],
    ['Ocean Suite', []],
    ['Junior Suite', []],
    ['suite', ['GS', 'PS']],
    ['lofts', ['ZL']],
    ['garden king or garden suite', ['GK', 'GS']],
  ])('gives %j no type that lacks what it asks for', (wording, codes) => {
    expect(matchRoomTypes(wording, resort)).toEqual(codes);
  });

  it('finds each type of any hotel by its words in any order, and no other type', () => {
    const name = fc.tuple(
      fc.constantFrom('', 'Standard', 'Superior', 'Deluxe', 'Club'),
      fc.constantFrom('', 'Sea View', 'Garden View', 'Pool Access', 'Balcony', 'Panorama'),
      fc.constantFrom('King', 'Twin', 'Single', 'Suite', 'Villa'),
    );
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 1, maxLength: 12, selector: String }), (names) => {
        const types = names.map((words, index) => type(`T${index}`, words.filter(Boolean).join(' ')));
        names.forEach((words, index) => {
          expect(matchRoomTypes(words.filter(Boolean).reverse().join(', '), types)).toEqual([`T${index}`]);
        });
      }),
      { seed: 11, numRuns: 200 },
    );
  });
});
