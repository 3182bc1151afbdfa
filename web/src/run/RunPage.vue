<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { readReplay } from '../api/replays';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { inAnyHotel } from '../session/in-any-hotel';
import LoadState from '../ui/LoadState.vue';
import { usePageTitle } from '../ui/page-title';
import RunView from './RunView.vue';
import { titleOf } from './stages';

const POLL_MS = 500;

const props = defineProps<{ id: string }>();

const replay = useResource(
  () => props.id,
  (id, signal) => inAnyHotel((hotelId) => readReplay(id, hotelId, signal)),
  { pollAfter: ({ complete }) => (complete ? undefined : POLL_MS) },
);

usePageTitle(() => replay.data && titleOf(replay.data));
</script>

<template>
  <div class="stack">
    <LoadState :resource="replay">
      <template #default="{ data }"><RunView :replay="data" @changed="replay.reload()" /></template>
      <template #escape>
        <RouterLink to="/" class="button">{{ t.run.backToList }}</RouterLink>
      </template>
    </LoadState>
  </div>
</template>
