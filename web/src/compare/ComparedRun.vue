<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { ReplaySummary } from '../api/types';
import { t } from '../i18n';
import { formatTime, shortId } from '../i18n/format';
import { titleOf } from '../run/stages';
import StatusTag from '../ui/StatusTag.vue';

defineProps<{ replay: ReplaySummary }>();
</script>

<template>
  <div class="stack tight">
    <RouterLink class="clip" :to="`/replays/${replay.replay_id}`">
      <strong>{{ titleOf(replay) }}</strong>
    </RouterLink>
    <p class="row small">
      <StatusTag :status="replay.status" />
      <span v-if="replay.rerun" class="tag info">{{ t.rerun.tag }}</span>
      <code>{{ shortId(replay.replay_id) }}</code> {{ formatTime(replay.created_at) }}
    </p>
  </div>
</template>
