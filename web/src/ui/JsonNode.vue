<script setup lang="ts">
import { ref } from 'vue';
import { formatCount } from '../i18n/format';
import { fitsIn, glimpseOf, isBranch } from './json-nodes';
import JsonTree from './JsonTree.vue';
import JsonValue from './JsonValue.vue';
import SvgIcon from './SvgIcon.vue';

const OPEN_DEPTH = 3;
const SMALL_NODES = 6;

/** `leading` is false for a list's later items, which start closed unless they are small. */
const props = defineProps<{ name: string; value: unknown; depth: number; leading: boolean }>();
const open = ref((props.leading && props.depth < OPEN_DEPTH) || fitsIn(props.value, SMALL_NODES));
</script>

<template>
  <div v-if="isBranch(value)">
    <button type="button" class="branch clip" :aria-expanded="open" @click="open = !open">
      <SvgIcon :name="open ? 'down' : 'right'" />{{ name }}
      <template v-if="Array.isArray(value)">[{{ formatCount(value.length) }}]</template>
      <span v-if="!open" class="glimpse">{{ glimpseOf(value) || '…' }}</span>
    </button>
    <JsonTree v-if="open" class="children" :value :depth="depth + 1" />
  </div>
  <div v-else class="leaf">
    <span class="muted">{{ name }}: </span><JsonValue :value />
  </div>
</template>

<style scoped>
.branch {
  display: block;
  width: 100%;
  color: var(--muted);
}
svg {
  padding: 2px;
  vertical-align: -3px;
}
.glimpse {
  margin-left: 1ch;
  color: var(--text);
}
.children {
  margin-left: 6px;
  padding-left: 5px;
  border-left: 1px solid var(--line);
}
.leaf {
  padding-left: 14px;
}
</style>
