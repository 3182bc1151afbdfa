<script setup lang="ts">
import type { Evidence } from '../api/types';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { formatCount } from '../i18n/format';
import { useRun } from '../run/run-context';
import LoadState from '../ui/LoadState.vue';
import PagedItems from '../ui/PagedItems.vue';
import MarkedFacts from './MarkedFacts.vue';
import { partsOf } from './outputs';

defineProps<{ facts: Evidence[] }>();
const { entryOf } = useRun();

const parts = useResource(
  () => null,
  async () => partsOf(await entryOf('material_assembly')),
);
</script>

<template>
  <section class="stack tight" aria-labelledby="stage-facts">
    <h3 id="stage-facts">
      {{ t.stage.facts }} <span class="muted">{{ formatCount(facts.length) }}</span>
    </h3>
    <LoadState v-slot="{ data }" :resource="parts">
      <PagedItems v-slot="{ page, offset }" :items="facts">
        <MarkedFacts :key="offset" :facts="page" :parts="data" />
      </PagedItems>
    </LoadState>
  </section>
</template>
