<script setup lang="ts">
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { useRun } from '../run/run-context';
import { turnOf } from '../stage/outputs';
import LoadState from '../ui/LoadState.vue';
import TaskCard from './TaskCard.vue';
import ThreadState from './ThreadState.vue';

const { entryOf } = useRun();

const turn = useResource(
  () => null,
  async () => turnOf(await entryOf('task_creation')),
);
</script>

<template>
  <LoadState v-slot="{ data }" :resource="turn">
    <template v-if="data">
      <TaskCard v-if="data.card" :card="data.card" />
      <p v-else class="note plain">{{ t.card.none }}</p>
      <div class="pair">
        <ThreadState :title="t.card.threadBefore" :state="data.state_before" />
        <ThreadState :title="t.card.threadAfter" :state="data.state_after" />
      </div>
    </template>
  </LoadState>
</template>
