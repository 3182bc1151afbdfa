import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { Database } from '../../../src/platform/database/database.js';
import { createTestDatabase } from '../../support/test-database.js';

const READY = Buffer.from('Z\0\0\0\x05I');
const FIELDS = 'SFATAL\0C57P01\0Mterminating connection due to administrator command\0\0';
const ENDED = Buffer.concat([Buffer.from([0x45, 0, 0, 0, FIELDS.length + 4]), Buffer.from(FIELDS)]);

it('outlives a connection that PostgreSQL ends in the packet that opens it', async () => {
  const db = await createTestDatabase({ migrated: false });
  const target = new URL(db.url);
  let endsNewConnections = false;
  const proxy = createServer((client) => {
    const isDoomed = endsNewConnections;
    const server = connect(Number(target.port), target.hostname);
    client.on('error', () => undefined).on('close', () => server.destroy());
    client.pipe(server).on('error', () => undefined);
    server.on('data', (data: Buffer) => {
      if (isDoomed && data.includes(READY)) client.end(Buffer.concat([data, ENDED]));
      else client.write(data);
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const url = Object.assign(new URL(db.url), { port: (proxy.address() as AddressInfo).port });
  const database = await Database.connect(url.href, 2, []);

  endsNewConnections = true;
  // The open connection is busy, so the query needs a new one.
  await database.transaction({}, () =>
    expect(database.query({}, 'SELECT 1')).rejects.toMatchObject({ code: 'database_unavailable' }),
  );
  expect(await database.query({}, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);

  await database.close();
  proxy.close();
  await db.drop();
});
