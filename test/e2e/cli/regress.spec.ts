import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { DEMO_HOTEL_ID } from '../../../src/hotel-scope/demo-hotel.js';
import { projectPath } from '../../../src/platform/project-files.js';
import { useCommandLine } from '../../support/command-line.js';
import { bookingMail, finished, REPLAYS, upload } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const cli = useCommandLine(service);
const THREAD = ['new-booking.eml', 'reply-1-amendment.eml', 'reply-2-cancellation.eml'];
let ids: string[];

beforeAll(async () => {
  const { replays } = await cli.json(
    'replay',
    ...THREAD.map((name) => projectPath('samples', name)),
    '--out',
    'base',
  );
  ids = replays.map((replay: any) => replay.replay_id);
});

/** Options for a hotel with the demo's tables, which has never seen the baselines. */
async function emptyHotel(change: (tables: any) => object = () => ({})) {
  const { data } = (await service.admin.get(`/api/admin/hotels/${DEMO_HOTEL_ID}`)).body;
  const { name, room_types, rates } = { ...data, ...data.tables };
  const publicRates = rates.filter((rate: any) => !rate.agency);
  const id = await service.admin.newHotel({
    name,
    room_types,
    rates: publicRates,
    ...change({ room_types }),
  });
  return ['--api-key', (await service.admin.newCaller('ci', ['SYSTEM_DEBUG_EML_RUN'], [id])).key!];
}

it('re-runs replays by id or by age, and finds no change', async () => {
  expect(await cli.json('regress', ...ids, '--from-stage', 'booking_agent')).toMatchObject({
    code: 0,
    same: 3,
  });
  const newest = await cli.json('regress', '--last', '2', '--agents', 'live');
  expect([newest.code, newest.reruns.map((one: any) => one.baseline)]).toEqual([0, ids.slice(1)]);
});

it.each(['recorded', 'live'])(
  'keeps a thread whole where it never ran, whatever the names: %s',
  async (agents) => {
    cpSync(cli.path('base'), cli.path(agents), { recursive: true });
    renameSync(cli.path(agents, 'new-booking.log.json'), cli.path(agents, 'z.json'));
    const result = await cli.json('regress', agents, '--agents', agents, ...(await emptyHotel()));
    expect(result).toMatchObject({ code: 0, same: 3, changed: 0, errors: 0 });
    expect(result.reruns.map((one: any) => one.stale)).toEqual([false, false, false]);
  },
);

it('exits with 1 and says what changed when a rule moves a decision', async () => {
  const smallRooms = await emptyHotel(({ room_types }) => ({
    room_types: room_types.map((type: any) => ({ ...type, max_guests: 1 })),
  }));
  const { code, stdout } = await cli.run(
    'regress',
    'base/new-booking.eml',
    'base/new-booking.log.json',
    ...smallRooms,
  );
  expect(code).toBe(1);
  expect(stdout).toContain('status: awaiting_confirmation -> needs_review');
  expect(stdout).toContain('0 same, 1 changed, 0 errors');
});

it('reports each baseline that it cannot use, runs the rest, and does not pass', async () => {
  const deleted = await upload(service.admin);
  await finished(service.admin, deleted);
  await service.admin.delete(`${REPLAYS}/${deleted}`);
  cpSync(cli.path('base'), cli.path('torn'), { recursive: true });
  rmSync(cli.path('torn/reply-2-cancellation.eml'));
  writeFileSync(cli.path('torn/extra.eml'), bookingMail());
  writeFileSync(cli.path('torn/notes.txt'), 'notes');
  const amendment = cli.path('torn/reply-1-amendment.log.json');
  writeFileSync(amendment, readFileSync(amendment, 'utf8').replace('"own": true', '"own": "yes"'));

  const { code, reruns } = await cli.json('regress', deleted, 'torn');
  expect(code).toBe(2);
  expect(reruns.map((one: any) => one.error?.code ?? one.changes)).toEqual([
    expect.stringMatching(/replay_expired|not_found/),
    [],
    'invalid_log',
    'mail_missing',
    'log_missing',
    'not_a_mail',
  ]);
});
