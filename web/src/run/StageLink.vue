<!-- A link to a stage of this run, or to one record of its journal. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { RecordPlace, StageName } from '../api/types';
import { placeQuery, useRun } from './run-context';

defineProps<{ stage: StageName; record?: RecordPlace }>();
const { show } = useRun();
</script>

<template>
  <RouterLink v-slot="{ href }" :to="{ query: placeQuery(stage, record) }" custom>
    <a :href @click.exact.prevent="show(stage, record)"><slot /></a>
  </RouterLink>
</template>
