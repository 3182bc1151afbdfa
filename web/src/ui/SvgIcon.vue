<script lang="ts">
const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.8',
  cross: 'M4 4l8 8M12 4l-8 8',
  alert: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.6v.1',
  spinner: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  circle: 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  dash: 'M4.5 8h7',
  person: 'M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM3 13.5c.4-4.7 9.6-4.7 10 0',
  lock: 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  stop: 'M4.5 4.5h7v7h-7z',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  download: 'M8 2.5V10M5 7.5l3 3 3-3M3 13.5h10',
  upload: 'M8 10.5V3M5 5.5l3-3 3 3M3 13.5h10',
  left: 'M10 3.5L5.5 8l4.5 4.5',
  right: 'M6 3.5L10.5 8 6 12.5',
  down: 'M3.5 6L8 10.5 12.5 6',
  first: 'M12 3.5L7.5 8l4.5 4.5M4 3.5v9',
  last: 'M4 3.5L8.5 8 4 12.5M12 3.5v9',
  moon: 'M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7z',
  sun: 'M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
};

export type IconName = keyof typeof PATHS;
</script>

<script setup lang="ts">
defineProps<{ name: IconName }>();
</script>

<template>
  <svg viewBox="0 0 16 16" aria-hidden="true" :class="{ turning: name === 'spinner' }">
    <path :d="PATHS[name]" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 14px;
  height: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
  vertical-align: -2px;
}
.turning {
  animation: turn 0.9s linear infinite;
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
