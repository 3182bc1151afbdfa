<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../i18n';
import { formatDuration } from '../i18n/format';
import { LOOKS } from '../ui/statuses';
import SvgIcon from '../ui/SvgIcon.vue';
import type { Bar } from './waterfall';

/** `blocks` marks the stage that did its work, but found the issue that holds the run up. */
const props = defineProps<{ bar: Bar; blocks: boolean }>();

const state = computed(() => props.bar.state);
const look = computed(() => LOOKS[props.blocks ? 'needs_review' : state.value.status]);
const hasBar = computed(() => props.bar.durationMs !== null && state.value.status !== 'skipped');
</script>

<template>
  <button :class="look.tone" :title="t.stages[state.stage].about">
    <SvgIcon class="toned" :name="look.icon" />
    <span class="names clip" :class="{ muted: look.tone === 'plain' }">
      {{ t.stages[state.stage].title }} <code class="muted">{{ state.stage }}</code>
    </span>
    <template v-if="hasBar">
      <span class="unseen">{{ t.statuses[state.status] }}</span>
      <span class="track">
        <span class="bar" :style="{ left: `${bar.left}%`, width: `${bar.width}%` }" />
      </span>
      <span class="time muted small">{{ formatDuration(bar.durationMs) }}</span>
    </template>
    <span v-else class="word small toned">{{
      state.reused ? t.stage.reused : t.statuses[state.status]
    }}</span>
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 7px;
  width: 100%;
  height: 23px;
  padding: 0 12px;
  white-space: nowrap;
}
button:hover {
  background: var(--sunken);
}
button[aria-current] {
  background: var(--chosen);
  box-shadow: inset 3px 0 var(--accent);
}
.names {
  flex: 1;
}
code {
  margin-left: 2px;
  font-size: 11px;
}
.track {
  position: relative;
  width: calc(100% - 312px);
  height: 8px;
  border-radius: 2px;
  background: color-mix(in srgb, var(--line) 45%, transparent);
}
.bar {
  position: absolute;
  inset-block: 0;
  min-width: 2px;
  border-radius: 2px;
  background: var(--tone);
  transition:
    left 0.5s linear,
    width 0.5s linear;
}
.time {
  width: 46px;
  text-align: end;
  font-variant-numeric: tabular-nums;
}
</style>
