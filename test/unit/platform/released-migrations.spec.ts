import { readFileSync } from 'node:fs';
import { sha256Hex } from '../../../src/platform/hashing.js';
import { projectPath } from '../../../src/platform/project-files.js';

// A database that has applied one of these never runs it again. Change the schema in a new file.
it.each([
  ['0001-access.sql', '566ee717afbaae56'],
  ['0002-replays.sql', '4d5ffce47cf54e0c'],
  ['0003-provider-journal.sql', 'cf091344e056998c'],
  ['0004-sessions.sql', 'a2126665363d3878'],
  ['0005-bookings.sql', '8ec85122c31e02cd'],
])('the released migration %s is unchanged', (file, hash) => {
  expect(sha256Hex(readFileSync(projectPath('migrations', file))).slice(0, 16)).toBe(hash);
});
