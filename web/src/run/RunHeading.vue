<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router';
import type { Replay } from '../api/types';
import { t } from '../i18n';
import { formatTime } from '../i18n/format';
import SvgIcon from '../ui/SvgIcon.vue';
import { titleOf } from './stages';

defineProps<{ replay: Replay }>();

/** The list with the filters that it had, if the user came from there. */
const cameFrom = String(useRouter().options.history.state.back);
const list = cameFrom.startsWith('/?') ? cameFrom : '/';
</script>

<template>
  <div class="heading">
    <RouterLink :to="list" class="button" :aria-label="t.run.backToList" :title="t.run.backToList">
      <SvgIcon name="left" />
    </RouterLink>
    <div class="grow">
      <h1 class="clip" :title="titleOf(replay)">{{ titleOf(replay) }}</h1>
      <p class="facts clip muted small">
        <bdi v-if="replay.sender">{{ replay.sender }}</bdi>
        <bdi v-if="replay.filename">{{ replay.filename }}</bdi>
        <time :datetime="replay.created_at" :title="t.run.keptUntil(formatTime(replay.expires_at))">
          {{ formatTime(replay.created_at) }}
        </time>
      </p>
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 10px;
}
.button {
  width: 30px;
  padding: 0;
}
.facts > * + *::before {
  content: ' · ';
}
</style>
