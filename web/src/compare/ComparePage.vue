<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { compareReplays } from '../api/replays';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { inAnyHotel } from '../session/in-any-hotel';
import LoadState from '../ui/LoadState.vue';
import { usePageTitle } from '../ui/page-title';
import ComparedRun from './ComparedRun.vue';
import ComparedStage from './ComparedStage.vue';

const props = defineProps<{ id: string; otherId: string }>();

const comparison = useResource(
  () => props,
  ({ id, otherId }, signal) => inAnyHotel((hotelId) => compareReplays(id, otherId, hotelId, signal)),
);

usePageTitle(() => t.value.compare.title);
</script>

<template>
  <LoadState :resource="comparison">
    <template #default="{ data }">
      <div class="stack">
        <div class="row">
          <h1 class="grow">{{ t.compare.title }}</h1>
          <RouterLink class="button" :to="`/replays/${otherId}/compare/${id}`">{{
            t.compare.swap
          }}</RouterLink>
        </div>
        <p class="note" :class="data.identical ? 'good' : 'warn'">
          <strong v-if="data.first_difference">
            {{ t.compare.differ(t.stages[data.first_difference].title) }}
          </strong>
          <strong v-else>{{ t.compare.identical }}</strong>
          {{ ' ' }}<span class="muted">{{ t.compare.ignored }}</span>
        </p>
        <div class="panel">
          <table>
            <thead>
              <tr>
                <td class="stages" />
                <th scope="col"><ComparedRun :replay="data.left" /></th>
                <th scope="col"><ComparedRun :replay="data.right" /></th>
              </tr>
            </thead>
            <ComparedStage
              v-for="stage in data.stages"
              :key="stage.stage"
              :comparison="stage"
              :is-first="stage.stage === data.first_difference"
              :ids="[id, otherId]"
            />
          </table>
        </div>
      </div>
    </template>
    <template #escape>
      <RouterLink to="/" class="button">{{ t.run.backToList }}</RouterLink>
    </template>
  </LoadState>
</template>

<style scoped>
.stages {
  width: 32%;
}
th {
  padding-block: 10px;
  font: inherit;
  vertical-align: top;
}
</style>
