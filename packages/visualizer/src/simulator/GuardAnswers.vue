<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/simulator.ts'
import GuardSwitch from './GuardSwitch.vue'
import type { GuardChoice } from './situation.ts'

const { guards } = defineProps<{ guards: GuardChoice[] }>()
defineEmits<{ choose: [name: string, answer: boolean] }>()

const present = computed(() => guards.filter(({ matters }) => matters))
const others = computed(() => guards.filter(({ matters }) => !matters))
</script>

<template>
  <p v-if="present.length === 0">{{ t('guards.none') }}</p>
  <GuardSwitch
    v-for="guard in present"
    :key="guard.name"
    :guard
    @choose="$emit('choose', guard.name, $event)"
  />
  <details v-if="others.length > 0">
    <summary>{{ t('guards.others', { count: others.length }) }}</summary>
    <GuardSwitch
      v-for="guard in others"
      :key="guard.name"
      :guard
      @choose="$emit('choose', guard.name, $event)"
    />
  </details>
</template>

<style scoped>
p,
summary {
  padding-block: 3px;
  color: var(--viz-ink-soft);
}

summary {
  cursor: pointer;
}
</style>
