<script setup lang="ts">
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { listReplays } from '../api/replays';
import type { Replay } from '../api/types';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { formatTime } from '../i18n/format';
import { titleOf } from '../run/stages';
import { moveFocus } from '../ui/arrow-keys';
import LoadState from '../ui/LoadState.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import SearchField from '../ui/SearchField.vue';
import StatusTag from '../ui/StatusTag.vue';

const props = defineProps<{ replay: Replay }>();
const search = ref('');

/** Other runs of what looks like the same mail come first. */
const others = useResource(
  () => search.value.trim(),
  async (text, signal) => {
    const { data } = await listReplays({ search: text || undefined, limit: 200 }, signal);
    const { replay_id, subject } = props.replay;
    return data
      .filter((other) => other.complete && other.replay_id !== replay_id)
      .sort((a, b) => Number(b.subject === subject) - Number(a.subject === subject));
  },
  { keepData: true },
);
</script>

<template>
  <ModalDialog class="picker" :title="t.compare.pick">
    <SearchField v-model="search" :label="t.list.search" />
    <LoadState v-slot="{ data }" :resource="others">
      <p v-if="data.length === 0" class="note plain">{{ t.compare.noOthers }}</p>
      <ul v-else class="well" @keydown="moveFocus($event, 'a')">
        <li v-for="other in data" :key="other.replay_id">
          <RouterLink class="row" :to="`/replays/${replay.replay_id}/compare/${other.replay_id}`">
            <span class="grow clip">{{ titleOf(other) }}</span>
            <span v-if="other.rerun" class="tag info">{{ t.rerun.tag }}</span>
            <StatusTag :status="other.status" />
            <span class="muted small">{{ formatTime(other.created_at) }}</span>
          </RouterLink>
        </li>
      </ul>
    </LoadState>
  </ModalDialog>
</template>

<style scoped>
.picker {
  --dialog-width: 760px;
}
.well {
  padding: 0;
}
a {
  padding: 6px 10px;
  color: inherit;
  text-decoration: none;
}
a:hover {
  background: var(--chosen);
}
</style>
