<!-- An input that points at an earlier stage's output, which is fetched when it is opened. -->
<script setup lang="ts">
import { ref } from 'vue';
import type { StageName } from '../api/types';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { useRun } from '../run/run-context';
import JsonTree from '../ui/JsonTree.vue';
import LoadState from '../ui/LoadState.vue';
import SvgIcon from '../ui/SvgIcon.vue';

const props = defineProps<{ stage: StageName; startsOpen: boolean }>();
const { entryOf } = useRun();

const open = ref(props.startsOpen);
const entry = useResource(
  () => open.value,
  async (wanted) => (wanted ? entryOf(props.stage) : undefined),
);
</script>

<template>
  <button class="link" :aria-expanded="open" @click="open = !open">
    <SvgIcon :name="open ? 'down' : 'right'" />{{ t.stage.outputOf(t.stages[stage].title) }}
  </button>
  <div v-if="open" class="earlier">
    <LoadState v-slot="{ data }" :resource="entry"><JsonTree :value="data?.output" /></LoadState>
  </div>
</template>

<style scoped>
button {
  display: block;
}
svg {
  padding: 2px;
}
.earlier {
  margin-left: 6px;
  border-left: 1px solid var(--line);
}
</style>
