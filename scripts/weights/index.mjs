// Writes the local agent's tables of weights from the examples. With --check, fails if a committed table differs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { projectPath } from '../../dist/platform/project-files.js';
import { fitTables } from './tables.mjs';

function examplesIn(name) {
  const folder = new URL(`${name}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readFileSync(new URL(file, folder), 'utf8').trimEnd().split('\n'))
    .map((line) => JSON.parse(line));
}

function tableOf({ outcomes, byGram }) {
  const rows = [...byGram].map(([gram, weights]) =>
    [gram, ...weights.map((each) => Number(each.toFixed(1)))].join('\t'),
  );
  return `${[['gram', ...outcomes].join('\t'), ...rows.sort()].join('\n')}\n`;
}

for (const [name, weights] of Object.entries(
  fitTables({ mails: examplesIn('mails'), remarks: examplesIn('remarks'), lines: examplesIn('lines') }),
)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(projectPath(name), tableOf(weights));
  } else if (readFileSync(projectPath(name), 'utf8') !== tableOf(weights)) {
    console.error(`${name} has drifted from its examples. Run "npm run weights" and commit the result.`);
    process.exitCode = 1;
  }
}
