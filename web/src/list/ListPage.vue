<script setup lang="ts">
import { computed, reactive, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { listReplays } from '../api/replays';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { STAGE_NAMES } from '../run/stages';
import { hotelId } from '../session/session';
import LoadState from '../ui/LoadState.vue';
import { usePageTitle } from '../ui/page-title';
import PageTurner from '../ui/PageTurner.vue';
import SearchField from '../ui/SearchField.vue';
import StateMessage from '../ui/StateMessage.vue';
import UploadPanel from '../upload/UploadPanel.vue';
import { acceptedCount } from '../upload/uploads';
import { LIST_PAGE_SIZE, PERIODS, replayQueryOf, RUN_STATUSES, useListFilter } from './list-query';
import ReplayTable from './ReplayTable.vue';

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 10_000;

const filters = reactive({
  search: useListFilter('search'),
  status: useListFilter('status'),
  stage: useListFilter('stage'),
  period: useListFilter('period'),
  offset: useListFilter('offset'),
});
const isFiltered = computed(() => Object.values(filters).some(Boolean));

const replays = useResource(
  () => [hotelId.value, filters],
  (_, signal) => listReplays(replayQueryOf(filters), signal),
  {
    keepData: true,
    pollAfter: ({ data }) => (data.every(({ complete }) => complete) ? IDLE_POLL_MS : BUSY_POLL_MS),
  },
);

watch(acceptedCount, (count) => count > 0 && replays.reload());
usePageTitle(() => t.value.list.title);
</script>

<template>
  <div class="stack">
    <UploadPanel />
    <section class="panel">
      <div class="bar row" role="search">
        <h1>{{ t.list.title }}</h1>
        <SearchField v-model="filters.search" class="search" :label="t.list.search" />
        <select v-model="filters.status" :aria-label="t.list.status">
          <option value="">{{ t.list.anyStatus }}</option>
          <option v-for="status in RUN_STATUSES" :key="status" :value="status">
            {{ t.statuses[status] }}
          </option>
        </select>
        <select v-model="filters.stage" :aria-label="t.list.failingStage">
          <option value="">{{ t.list.anyStage }}</option>
          <option v-for="stage in STAGE_NAMES.slice(0, -2)" :key="stage" :value="stage">
            {{ t.stages[stage].title }}
          </option>
        </select>
        <select v-model="filters.period" :aria-label="t.list.time">
          <option value="">{{ t.list.anyTime }}</option>
          <option v-for="period in PERIODS" :key="period" :value="period">
            {{ t.list.periods[period] }}
          </option>
        </select>
      </div>
      <LoadState v-slot="{ data: { data, meta } }" :resource="replays">
        <template v-if="data.length > 0">
          <ReplayTable :replays="data" />
          <PageTurner
            class="bar"
            :model-value="meta.offset"
            :size="LIST_PAGE_SIZE"
            :shown="data.length"
            :has-more="meta.has_more"
            @update:model-value="filters.offset = $event ? String($event) : ''"
          />
        </template>
        <StateMessage v-else-if="isFiltered" v-bind="t.list.noMatch">
          <RouterLink to="/" class="button">{{ t.list.clearFilters }}</RouterLink>
        </StateMessage>
        <StateMessage v-else v-bind="t.list.empty" />
      </LoadState>
    </section>
  </div>
</template>

<style scoped>
.bar {
  padding: 10px 12px;
}
h1 {
  margin-right: auto;
  font-size: 15px;
}
.search {
  width: 300px;
}
</style>
