import { readFileSync } from 'node:fs';
import { SETTINGS } from '../../../src/platform/config/config.js';
import { registry } from '../../../src/platform/metrics.js';
import { projectPath } from '../../../src/platform/project-files.js';

const read = (page: string) => readFileSync(projectPath('docs', page), 'utf8');
const AGENT_PREFIX = /^(PARSING|BOOKING|FIELD_RECOVERY|CHAT)_(?=AGENT_)/;

describe('the manual', () => {
  it('names every setting', () => {
    const text = ['operations.md', 'providers.md', 'session-state.md'].map(read).join();
    const names = Object.keys(SETTINGS).map((name) => name.replace(AGENT_PREFIX, ''));
    expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
  });

  it('lists no setting that does not exist', () => {
    const listed = read('operations.md').match(/(?<=^\| `)[A-Z\d_]+(?=`)/gm);
    expect(listed!.filter((name) => !(name in SETTINGS))).toEqual([]);
  });

  it('lists the metrics as they are', () => {
    const listed = read('operations.md').match(/(?<=^\| `)agentbus_\w+/gm);
    expect(listed!.sort()).toEqual(
      registry
        .getMetricsAsArray()
        .map(({ name }) => name)
        .sort(),
    );
  });
});
