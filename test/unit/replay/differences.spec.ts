import { differences } from '../../../src/replay/compare/differences.js';

it('gives each changed, added and removed field by its path', () => {
  expect([
    ...differences({ a: [{ b: 1 }, 2], c: null }, { a: [{ b: '1' }], c: null, constructor: 3 }),
  ]).toEqual([
    { path: 'a[0].b', change: 'changed', left: 1, right: '1' },
    { path: 'a[1]', change: 'removed', left: 2 },
    { path: 'constructor', change: 'added', right: 3 },
  ]);
});

it('ignores ids, times and the bookkeeping of a repeat, but not dates of a stay', () => {
  const run = (trial: boolean, arrival_date: string) => ({
    order_id: crypto.randomUUID(),
    note: `See order ${crypto.randomUUID()}`,
    started_at: String(trial),
    trial,
    arrival_date,
  });
  expect([...differences(run(false, '2027-03-12'), run(true, '2027-03-13'))].map(({ path }) => path)).toEqual(
    ['arrival_date'],
  );
});
