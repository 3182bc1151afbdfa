import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An HTTP server for the surrounding file or `describe`. `url` is set from `beforeAll` on. */
export function useLoopbackServer(listener: RequestListener) {
  const handle = { url: '' };
  const server = createServer(listener);
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    handle.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return handle;
}
