import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** Binds the port and lets it go again; rejects if it cannot be had. Port 0 finds any free one. */
export async function freePort(port = 0, host = '127.0.0.1'): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
  return bound;
}
