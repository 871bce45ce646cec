<script setup lang="ts">
import { computed } from 'vue'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundEvent } from '#machines/rulebound/machine.ts'
import QuickGame from '#ui/quick/QuickGame.vue'
import EditorScreen from './EditorScreen.vue'
import LevelMap from './LevelMap.vue'
import PlayScreen from './PlayScreen.vue'
import { useRulebound } from './useRulebound.ts'

const { snapshot, send: sendToChart, summary, isActive: active, openDialog } = useRulebound()
const send = (event: RuleboundEvent): void =>
  sendToChart(event.type === 'NEXT' ? { ...event, own: [...(summary.value?.kept.values() ?? [])] } : event)
const won = computed(() => BUILT_IN_LEVELS.filter(({ id }) => summary.value?.wins.has(id)).length)
</script>

<template>
  <PlayScreen v-if="snapshot.matches({ screen: 'level' })" :snapshot :summary :active @send="send" />
  <LevelMap
    v-else-if="snapshot.matches({ screen: 'map' })"
    :current="snapshot.context.level"
    :summary
    :won
    @send="send"
  />
  <EditorScreen
    v-else-if="snapshot.matches({ screen: 'editor' })"
    :desk="snapshot.context.desk"
    :summary
    :active
    @send="send"
    @share="openDialog('share')"
  />
  <QuickGame
    v-else
    title="Rulebound"
    instructions=""
    :stats="[]"
    :farewell="`${won} of ${BUILT_IN_LEVELS.length} levels won`"
    @again="send({ type: 'OPEN', level: snapshot.context.level })"
  />
</template>
