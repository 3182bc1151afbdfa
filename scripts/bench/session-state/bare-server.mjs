// The baseline: Fastify and pg with one SELECT by primary key, and nothing else.
import { fastify } from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 20 });
await pool.query(`
  CREATE TABLE bare_values (id text PRIMARY KEY, value json NOT NULL);
  INSERT INTO bare_values VALUES ('companion', '{"mood":"ally"}')`);

const server = fastify();
server.get('/values/:id', async (request) => {
  const { rows } = await pool.query('SELECT id, value FROM bare_values WHERE id = $1', [request.params.id]);
  return { data: rows };
});
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
