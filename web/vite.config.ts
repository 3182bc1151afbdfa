import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  // The Content-Security-Policy allows no data: URL.
  build: { assetsInlineLimit: 0 },
  server: { proxy: { '/api': process.env.AGENTBUS_URL ?? 'http://127.0.0.1:3000' } },
});
