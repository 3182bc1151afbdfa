// Requests on bare sockets. `fetch` costs more than the servers under test, and would hide their difference.
import { connect } from 'node:net';
import { KEY } from '../harness.mjs';

/** GETs `url` on each connection, one request after another, for `seconds`. Any answer but 200 is an error. */
export async function requestsPerSecond(url, { connections, seconds }) {
  const { hostname, port, pathname, search } = new URL(url);
  const request = `GET ${pathname}${search} HTTP/1.1\r\nhost: ${hostname}\r\nx-api-key: ${KEY}\r\n\r\n`;
  const start = performance.now();
  let answered = 0;

  const drive = (resolve, reject) => {
    const socket = connect({ host: hostname, port, noDelay: true }).setEncoding('latin1');
    let received = '';
    socket.on('error', reject).on('close', () => reject(new Error(`${url} closed the connection`)));
    socket.on('data', (text) => {
      received += text;
      const bodyStart = received.indexOf('\r\n\r\n') + 4;
      if (bodyStart < 4 || received.length < bodyStart + Number(/content-length: (\d+)/i.exec(received)?.[1]))
        return;
      if (!received.startsWith('HTTP/1.1 200')) return socket.destroy(new Error(received));
      received = '';
      answered++;
      if (performance.now() - start < seconds * 1000) return socket.write(request);
      resolve();
      socket.destroy();
    });
    socket.write(request);
  };
  await Promise.all(Array.from({ length: connections }, () => new Promise(drive)));
  return answered / ((performance.now() - start) / 1000);
}
