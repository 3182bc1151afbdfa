import pg from 'pg';

const idOf = (column, n = 'n') => `md5(${column}::text || ${n})::uuid`;
const later = (column) => `${column} + n * interval '1 millisecond'`;
const PREVIOUS = `CASE WHEN n = 1 THEN id ELSE ${idOf('id', '(n - 1)')} END`;
const CHILD = { id: idOf('id'), floor_id: idOf('floor_id') };

/** For each table, which rows are the floor's, and what differs in the nth copy. */
const COPIES = {
  floors: [
    'id = $1',
    {
      id: idOf('id'),
      floor_no: 'floor_no + n',
      parent_floor_id: PREVIOUS,
      follows_floor_id: PREVIOUS,
      created_at: later('created_at'),
      committed_at: later('committed_at'),
    },
  ],
  messages: ['floor_id = $1', CHILD],
  turns: ['floor_id = $1', CHILD],
  state_mutations: ['floor_id = $1', { ...CHILD, created_at: later('created_at') }],
  state_snapshot_charges: ['floor_id = $1', { floor_id: CHILD.floor_id }],
  state_snapshot_changes: [
    'mutation_id IN (SELECT id FROM state_mutations WHERE floor_id = $1)',
    { mutation_id: idOf('mutation_id'), committed_at: later('committed_at') },
  ],
};

/** Lengthens a branch by copies of its latest floor, since thousands of real turns take minutes. */
export async function copyFloor(database, floorId, copies) {
  const client = new pg.Client(database.superuserUrl);
  await client.connect();
  try {
    for (const [table, [own, changes]] of Object.entries(COPIES)) {
      const fields = Object.entries(changes).map(([column, value]) => `'${column}', ${value}`);
      await client.query(
        `INSERT INTO ${table} SELECT made.*
         FROM (SELECT original, json_build_object(${fields}) AS changes
               FROM ${table} original, generate_series(1, $2) n WHERE ${own}) plan,
           json_populate_record(original, changes) made`,
        [floorId, copies],
      );
    }
    await client.query(
      `UPDATE sessions SET clock = clock + $2 * interval '1 millisecond'
       WHERE id = (SELECT session_id FROM floors WHERE id = $1)`,
      [floorId, copies],
    );
    // As autovacuum would have, had the floors come one by one.
    await client.query('VACUUM ANALYZE');
  } finally {
    await client.end();
  }
}
