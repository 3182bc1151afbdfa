<script setup lang="ts">
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { StageComparison } from '../api/types';
import { t } from '../i18n';
import JsonTree from '../ui/JsonTree.vue';
import StatusTag from '../ui/StatusTag.vue';
import SvgIcon from '../ui/SvgIcon.vue';

const SIDES = ['left', 'right'] as const;

const props = defineProps<{ comparison: StageComparison; isFirst: boolean; ids: [string, string] }>();
const open = ref(props.isFirst);
</script>

<template>
  <tbody>
    <tr :class="{ differs: !comparison.identical }">
      <th scope="row">
        <component
          :is="comparison.identical ? 'div' : 'button'"
          class="name row"
          :aria-expanded="comparison.identical ? undefined : open"
          @click="open = !open"
        >
          <SvgIcon :name="open ? 'down' : 'right'" />
          {{ t.stages[comparison.stage].title }}
          <code class="grow clip muted">{{ comparison.stage }}</code>
          <span v-if="comparison.identical" class="muted small">{{ t.compare.same }}</span>
          <span v-else class="tag warn">{{ t.compare.changes(comparison.change_count) }}</span>
        </component>
      </th>
      <td v-for="(side, place) in SIDES" :key="side">
        <RouterLink :to="`/replays/${ids[place]}?stage=${comparison.stage}`" :title="t.run.showStage">
          <StatusTag :status="comparison[`${side}_status`]" />
        </RouterLink>
      </td>
    </tr>
    <template v-if="open">
      <tr v-for="change in comparison.changes" :key="change.path" class="change">
        <th scope="row" class="mono">{{ change.path }}</th>
        <td v-for="side in SIDES" :key="side" :class="side in change && side">
          <div v-if="side in change" class="value"><JsonTree :value="change[side]" :depth="2" /></div>
          <span v-else class="muted small">{{ t.compare.absent }}</span>
        </td>
      </tr>
      <tr v-if="comparison.change_count > comparison.changes.length">
        <td colspan="3" class="muted">
          {{ t.compare.unlisted(comparison.change_count - comparison.changes.length) }}
        </td>
      </tr>
    </template>
  </tbody>
</template>

<style scoped>
th,
td {
  padding-block: 4px;
}
.name {
  flex-wrap: nowrap;
  width: 100%;
  font-size: 13.5px;
  font-weight: 400;
  white-space: nowrap;
}
.differs .name {
  color: var(--text);
  font-weight: 600;
}
div.name svg {
  visibility: hidden;
}
.change > * {
  vertical-align: top;
}
.change th {
  padding-left: 34px;
}
.value {
  max-height: 220px;
  overflow: auto;
}
.left {
  background: color-mix(in srgb, var(--bad) 6%, var(--surface));
}
.right {
  background: color-mix(in srgb, var(--good) 7%, var(--surface));
}
</style>
