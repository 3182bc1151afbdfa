import { itEndsAs } from './checked.js';

const rooms = (outcome: string, wordings: string[]): [string, string][] =>
  wordings.map((words) => [
    outcome === 'review' ? outcome : `new 04-15..04-18 ${outcome}`,
    `Please book for 15-18 April 2027.\n${words}`,
  ]);

describe('a total that is split among types', () => {
  itEndsAs([
    ...rooms('3DBL+2TWN', [
      '5 rooms, of which 2 twins, the rest doubles.',
      'Five rooms. Two are twins and the remaining three are doubles.',
      '请订5间房，其中2间双床，其余都是大床。',
      '5室お願いします。内訳は2室がツイン、3室がダブルです。',
      'ขอจองทั้งหมด 5 ห้อง เป็นห้องทวิน 2 ห้อง ที่เหลือเป็นห้องดับเบิล',
    ]),
    ...rooms('2DBL+2TWN', [
      'Doubles and twins, two of each.',
      'ツインとダブルを2室ずつお願いします。',
      '大床房、双床房各订两间。',
    ]),
    ...rooms('review', [
      '全7室お願いします。うち2室はシングル、残りはツインです。',
      'I was going to get two rooms. So one triple, please.',
      'Twin: 4 rooms\nTriple: also needed, number to follow',
    ]),
  ]);
});

describe('rooms that are named line by line', () => {
  itEndsAs([
    ...rooms('1DBL+1SGL+1TWN', ['Mr & Mrs Roe - double\nMs Vale and Ms Finch - twin\nMr Lee - single']),
    ...rooms('3DBL', [
      '* one double for the Roes\n* another double for the Vales\n* a third double for the Lees',
    ]),
    ...rooms('2DBL', [
      'Room | Double, 1 king bed\nNumber of rooms | 2',
      'Two doubles. One of the doubles needs a cot.',
    ]),
    ...rooms('2TRP+5TWN', ['ทวิน ๕ ห้อง / ทริปเปิล ๒ ห้อง / อาหารเช้า']),
    ['new 04-28..05-01 1DBL', '請訂4月28日入住、5月1日退房：\n大床房1間'],
  ]);
});
