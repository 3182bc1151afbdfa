// Usage: node serve.mjs DATA_DIR. Serves graphs.mjs on a free loopback port, until its input closes.
import { fileURLToPath } from 'node:url';
import { startServer } from '@langchain/langgraph-api/server';

const file = fileURLToPath(new URL('graphs.mjs', import.meta.url));
const names = ['agent', 'slow', 'endless', 'broken'];
const graphs = Object.fromEntries(names.map((name) => [name, `${file}:${name}`]));
const { host } = await startServer({ port: 0, host: '127.0.0.1', nWorkers: 2, cwd: process.argv[2], graphs });
console.log(`LangGraph listens on http://${host}`);
process.stdin.on('close', () => process.exit()).resume();
