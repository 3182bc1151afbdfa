import { Purge } from '../../../src/replay/retention/purge.js';
import { refusal } from '../../support/api-client.js';
import { bookingMail, entryOf, finalLog, getLog, replayMail, REPLAYS, rerun } from '../../support/replays.js';
import { useTestService } from '../../support/test-service.js';

const service = useTestService();
const compare = (a: any, b: any, client = service.admin) =>
  client.get(`${REPLAYS}/${a.replay_id}/compare/${b.replay_id}`);
const changesOf = async (a: any, b: any) =>
  (await compare(a, b)).body.data.stages.flatMap((stage: any) => stage.changes);
const contentOf = (log: any, stage: string) =>
  entryOf(log, stage).provider_response_journal.map((record: any) => record.raw_content);

it.each([
  [{}],
  [{ agents: 'recorded' }],
  [{ from_stage: 'task_creation' }],
  [{ from_stage: 'context_assembly', agents: 'recorded' }],
])('a re-run with %j compares as identical, and leaves the old log alone', async (body) => {
  const first = await replayMail(service.admin);
  const second = await rerun(service.admin, first.replay_id, body);
  expect(second.provenance.rerun).toMatchObject({ of_replay_id: first.replay_id, ...body });
  expect(entryOf(second, 'human_confirmation').output.trial).toBe(true);
  expect(await changesOf(first, second)).toEqual([]);
  expect((await compare(first, second)).body.data).toMatchObject({ identical: true, first_difference: null });
  expect(await finalLog(service.admin, first.replay_id)).toEqual(first);
});

it('a second upload compares as identical', async () => {
  const mail = bookingMail();
  expect(
    await changesOf(await replayMail(service.admin, mail), await replayMail(service.admin, mail)),
  ).toEqual([]);
});

it('marks reused stages, and stays whole after the old replay is purged', async () => {
  const first = await replayMail(service.admin);
  const second = await rerun(service.admin, first.replay_id, {
    from_stage: 'booking_agent',
    agents: 'recorded',
  });
  expect(second.entries.map((entry: any) => entry.reused)).toEqual([
    ...Array(10).fill(true),
    ...Array(5).fill(false),
  ]);
  expect(entryOf(second, 'booking_agent').provider_exchange.replayed_from.replay_id).toBe(first.replay_id);
  for (const stage of ['parsing_agent', 'booking_agent'])
    expect(contentOf(second, stage)).toEqual(contentOf(first, stage));

  const before = (await getLog(service.admin, second.replay_id)).text;
  await service.admin.delete(`${REPLAYS}/${first.replay_id}`);
  await service.app.get(Purge).run();
  expect(refusal(await getLog(service.admin, first.replay_id))).toEqual([404, 'not_found']);
  expect((await getLog(service.admin, second.replay_id)).text).toBe(before);
  for (const body of [{ agents: 'recorded' }, { from_stage: 'task_creation' }]) {
    expect((await rerun(service.admin, second.replay_id, body)).status).toBe('awaiting_confirmation');
  }
});

it("names the first stage and the fields that a change of the hotel's tables affects", async () => {
  const hotel = await service.admin.newHotel({ room_types: [{ code: 'TWN', name: 'Twin' }] });
  const tester = await service.admin.newCaller('tester', ['SYSTEM_DEBUG_EML_RUN'], [hotel]);
  const first = await replayMail(tester);
  await service.admin.patch(`/api/admin/hotels/${hotel}`, { room_types: [{ code: 'T2', name: 'Twin' }] });
  const second = await rerun(tester, first.replay_id);
  expect([first, second].map((log) => log.provenance.hotel_tables_version)).toEqual([1, 2]);

  const { data } = (await compare(first, second, tester)).body;
  expect(data.identical).toBe(false);
  expect(data.first_difference).toBe(data.stages.find((stage: any) => !stage.identical).stage);
  expect(data.stages.find((stage: any) => stage.stage === 'booking_agent').changes).toContainEqual({
    path: 'output.actions[0].rooms[0].room_type',
    change: 'changed',
    left: 'TWN',
    right: 'T2',
  });
  for (const { replay_id } of [first, second]) {
    expect(
      (await service.admin.auditOf(replay_id)).filter((row) => row.action === 'replay.compare'),
    ).toHaveLength(1);
  }
  expect(refusal(await compare(await replayMail(service.admin), first))).toEqual([404, 'not_found']);
});

it.each([[{ from_stage: 'nope' }], [{ from_stage: 'pms_execution' }], [{ agents: 'both' }], [{ speed: 2 }]])(
  'refuses %j',
  async (body) => {
    const { replay_id } = await replayMail(service.admin);
    expect(refusal(await service.admin.post(`${REPLAYS}/${replay_id}/reruns`, body))).toEqual([
      400,
      'validation_error',
    ]);
  },
);

describe('a mail with its exported log', () => {
  function post(mail: Buffer, log: string) {
    const form = new FormData();
    form.append('file', new Blob([mail]), 'mail.eml');
    form.append('log', new Blob([log]), 'log.json');
    return service.admin.post(`${REPLAYS}/recorded`, form);
  }

  it('re-runs recorded after the replay itself is purged', async () => {
    const mail = bookingMail();
    const first = await replayMail(service.admin, mail);
    await service.admin.delete(`${REPLAYS}/${first.replay_id}`);
    await service.app.get(Purge).run();

    const second = await finalLog(
      service.admin,
      (await post(mail, JSON.stringify(first))).body.data.replay_id,
    );
    expect(second.status).toBe('awaiting_confirmation');
    expect(second.provenance.rerun).toMatchObject({
      of_replay_id: first.replay_id,
      from_uploaded_log: true,
      agents: 'recorded',
    });
    expect(entryOf(second, 'booking_agent').provider_exchange.stale).toBe(false);
    for (const stage of ['parsing_agent', 'booking_agent'])
      expect(contentOf(second, stage)).toEqual(contentOf(first, stage));
  });

  it("refuses a log that is cut, edited or another mail's", async () => {
    const mail = bookingMail();
    const { text } = await getLog(service.admin, (await replayMail(service.admin, mail)).replay_id);
    const answers = [
      await post(mail, text.slice(0, -500)),
      await post(mail, text.replace('event: end', 'event: END')),
      await post(bookingMail(), text),
    ];
    expect(answers.map(refusal)).toEqual(Array(3).fill([422, 'invalid_log']));
    expect(answers.map((answer) => answer.body.error.message)).toEqual([
      expect.stringContaining('cut short'),
      expect.stringMatching(/parsing_agent.*record \d+ of attempt 1 was altered/),
      expect.stringContaining('another mail'),
    ]);
  });
});
