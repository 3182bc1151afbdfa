import { readFileSync } from 'node:fs';

const { jsc } = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

// Jest runs as CommonJS on Node 20, so packages that ship only ES modules are compiled too.
const esmOnlyPackages = [
  '@nestjs',
  'path-to-regexp',
  'cookie',
  'content-disposition',
  'jose',
  'image-dimensions',
];

const shared = {
  transform: { '\\.[tj]s$': ['@swc/jest', { swcrc: false, jsc }] },
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/node_modules/)?(${esmOnlyPackages.join('|')})/)`,
    '/dist/cjs/',
  ],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'] },
  roots: ['<rootDir>/test'],
};

const withPostgres = {
  globalSetup: '<rootDir>/test/support/start-postgres.mjs',
  globalTeardown: '<rootDir>/test/support/stop-postgres.mjs',
};

const suite = (name, options) => ({
  ...shared,
  ...options,
  displayName: name,
  testMatch: [`<rootDir>/test/${name}/**/*.spec.ts`],
});

export default {
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
  projects: [
    suite('unit'),
    suite('e2e', withPostgres),
    suite('browser', withPostgres),
    suite('peers', withPostgres),
  ],
};
