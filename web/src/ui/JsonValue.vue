<script setup lang="ts">
import MarkedText from './MarkedText.vue';

defineProps<{ value: unknown }>();
</script>

<template>
  <MarkedText
    v-if="typeof value === 'string' && value !== ''"
    :class="{ lines: value.includes('\n') }"
    :text="value"
    :size="3000"
  />
  <span v-else :class="typeof value === 'object' ? 'muted' : 'info toned'">{{ JSON.stringify(value) }}</span>
</template>

<style scoped>
.lines {
  display: block;
  padding-left: 8px;
  border-left: 2px solid var(--edge);
}
</style>
