// Usage: npm run bench -- [--quick] [AREA…]. Each area measures its work beside a baseline, in this one run.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';

const known = readdirSync(new URL('areas', import.meta.url)).map((file) => file.replace('.mjs', ''));
const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.filter((area) => !known.includes(area));
if (unknown.length > 0) {
  console.error(`Unknown area ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0].model}\n`);
console.log('| Work | Measured | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|');
for (const area of positionals.length > 0 ? positionals : known) {
  const { default: measure } = await import(`./areas/${area}.mjs`);
  for (const { work, measured, baseline, ratio, target, met } of await measure({
    quick: values.quick === true,
  })) {
    const verdict = target ? (met ? 'yes' : '**no**') : '';
    console.log(`| ${work} | ${measured} | ${baseline} | ${ratio} | ${target ?? ''} | ${verdict} |`);
  }
}
