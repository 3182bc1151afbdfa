<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../i18n';
import { formatCount } from '../i18n/format';
import SvgIcon from './SvgIcon.vue';

const offset = defineModel<number>({ required: true });
/** `shown` can be less than `size` before the end. Where `total` is not known, `hasMore` stands in. */
const props = defineProps<{ size: number; shown: number; total?: number; hasMore?: boolean }>();

const turns = computed(() => {
  const { size, shown, total, hasMore } = props;
  const next = offset.value + shown;
  const [back, on] = [offset.value > 0, total === undefined ? hasMore : next < total];
  const always = [
    { icon: 'first', to: 0, possible: back },
    { icon: 'left', to: Math.max(0, offset.value - size), possible: back },
    { icon: 'right', to: next, possible: on },
  ] as const;
  if (total === undefined) return always;
  return [...always, { icon: 'last', to: Math.max(next, total - size), possible: on } as const];
});
</script>

<template>
  <div v-if="turns.some(({ possible }) => possible)" class="turner row muted small">
    {{ formatCount(offset + 1) }}–{{ formatCount(offset + shown) }}
    <template v-if="total !== undefined">/ {{ formatCount(total) }}</template>
    <button
      v-for="{ icon, to, possible } in turns"
      :key="icon"
      type="button"
      class="button small"
      :aria-label="t.common.turn[icon]"
      :title="t.common.turn[icon]"
      :aria-disabled="!possible"
      @click="possible && (offset = to)"
    >
      <SvgIcon :name="icon" />
    </button>
  </div>
</template>

<style scoped>
.turner {
  justify-content: end;
  gap: 4px;
  font-variant-numeric: tabular-nums;
}
button:first-of-type {
  margin-left: 6px;
}
</style>
