// Top to bottom, as in docs/architecture.md. A module may import its own row and the rows below it.
const rows = [
  ['cli'],
  ['app'],
  ['replay'],
  ['processing'],
  ['booking'],
  ['mail'],
  ['sessions'],
  ['session-state'],
  ['super-agent-client'],
  ['provider-journal'],
  ['auth', 'hotel-scope', 'audit', 'feature-flags'],
  ['platform'],
];

const within = (modules) => `^src/(${modules.join('|')})/`;

module.exports = {
  forbidden: [
    ...rows.slice(1).map((row, index) => ({
      name: `${row[0]}-imports-point-down`,
      severity: 'error',
      from: { path: within(row) },
      to: { path: within(rows.slice(0, index + 1).flat()) },
    })),
    {
      name: 'local-agent-is-reached-over-http',
      comment: 'Only the command line starts it; the product calls it like any other provider.',
      severity: 'error',
      from: { pathNot: within(['local-agent', 'cli']) },
      to: { path: within(['local-agent']) },
    },
    {
      name: 'local-agent-knows-only-its-message',
      comment: 'It may share pure readers and answer types, but no table and no run.',
      severity: 'error',
      from: { path: within(['local-agent']) },
      to: {
        path: [
          within(['app', 'cli', 'replay', 'processing', 'sessions', 'provider-journal']),
          '^src/platform/database/',
        ],
      },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { includeOnly: '^src/', tsConfig: { fileName: 'tsconfig.json' } },
};
