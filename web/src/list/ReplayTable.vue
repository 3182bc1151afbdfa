<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router';
import type { ReplaySummary } from '../api/types';
import { t } from '../i18n';
import { formatDuration, formatTime } from '../i18n/format';
import { titleOf } from '../run/stages';
import { moveFocus } from '../ui/arrow-keys';
import StatusTag from '../ui/StatusTag.vue';

defineProps<{ replays: ReplaySummary[] }>();
const router = useRouter();

/** The whole row opens the run, but for a click on its link, or one that ends a selection of text. */
function open(event: MouseEvent, { replay_id }: ReplaySummary): void {
  if ((event.target as Element).closest('a') || !getSelection()?.isCollapsed) return;
  void router.push(`/replays/${replay_id}`);
}
</script>

<template>
  <table @keydown="moveFocus($event, 'a')">
    <thead>
      <tr>
        <th class="status">{{ t.list.status }}</th>
        <th>{{ t.list.subject }}</th>
        <th class="sender">{{ t.list.sender }}</th>
        <th class="stage">{{ t.list.failingStage }}</th>
        <th class="time">{{ t.list.time }}</th>
        <th class="took">{{ t.list.duration }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="replay in replays" :key="replay.replay_id" @click="open($event, replay)">
        <td><StatusTag :status="replay.status" /></td>
        <td>
          <div class="clip" :title="titleOf(replay)">
            <span v-if="replay.rerun" class="tag info">{{ t.rerun.tag }}</span>
            <RouterLink :to="`/replays/${replay.replay_id}`">{{ titleOf(replay) }}</RouterLink>
          </div>
          <div v-if="replay.subject" class="clip muted small">{{ replay.filename }}</div>
        </td>
        <td class="clip" :title="replay.sender ?? ''">{{ replay.sender }}</td>
        <td :title="replay.diagnosis?.message">
          <template v-if="replay.failing_stage">
            <div class="clip">
              {{ t.stages[replay.failing_stage].title }} <code class="muted">{{ replay.failing_stage }}</code>
            </div>
            <div class="clip muted mono">{{ replay.diagnosis?.code }}</div>
          </template>
        </td>
        <td class="muted">
          <time :datetime="replay.created_at">{{ formatTime(replay.created_at) }}</time>
        </td>
        <td class="took muted">{{ formatDuration(replay.duration_ms) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tbody tr {
  height: 48px;
  cursor: pointer;
}
tbody tr:is(:hover, :focus-within) {
  background: var(--sunken);
}
td {
  padding-block: 4px;
}
a {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}
.tag {
  margin-right: 6px;
}
.status {
  width: 196px;
}
.status:lang(zh) {
  width: 112px;
}
.sender {
  width: 18%;
}
.stage {
  width: 21%;
}
.time {
  width: 144px;
}
.took {
  width: 80px;
  text-align: end;
  white-space: nowrap;
}
</style>
