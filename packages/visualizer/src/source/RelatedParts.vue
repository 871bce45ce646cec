<script setup lang="ts">
import { t } from '../text/source.ts'
import type { ChartPart } from '../chart/model.ts'
import type { Relation } from './summary.ts'

defineProps<{ relations: Relation[] }>()
defineEmits<{ select: [part: ChartPart] }>()
</script>

<template>
  <dl>
    <template v-for="{ role, parts } in relations" :key="role">
      <dt>{{ t(`role.${role}`) }}</dt>
      <dd>
        <button
          v-for="{ kind, id, name } in parts"
          :key="id"
          type="button"
          @click="$emit('select', { kind, id })"
        >
          <code>{{ name }}</code>
        </button>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 10px;
}

dt {
  color: var(--viz-ink-soft);
}

dd {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

button {
  min-height: calc(var(--viz-control) - 4px);
  padding-inline: 8px;
  border: 1px solid transparent;
  border-radius: var(--viz-radius);
  background: var(--viz-accent-wash);
  color: var(--viz-accent);
  overflow-wrap: anywhere;

  &:hover {
    border-color: var(--viz-accent);
  }
}
</style>
