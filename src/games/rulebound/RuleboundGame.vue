<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { Achievements } from '#machines/rulebound/ledger.ts'
import { LESSONS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundActor, RuleboundEvent } from '#machines/rulebound/machine.ts'
import QuickGame from '#ui/quick/QuickGame.vue'
import EditorScreen from './EditorScreen.vue'
import LevelMap from './LevelMap.vue'
import PlayScreen from './PlayScreen.vue'

const { actor, summary } = defineProps<{ actor: RuleboundActor; summary?: Achievements; active: boolean }>()
defineEmits<{ dialog: [name: string] }>()

const snapshot = useSelector(actor, (current) => current)
const send = (event: RuleboundEvent): void =>
  actor.send(event.type === 'NEXT' ? { ...event, own: [...(summary?.kept.values() ?? [])] } : event)
const won = computed(() => LESSONS.filter(({ id }) => summary?.wins.has(id)).length)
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
    @share="$emit('dialog', 'share')"
  />
  <QuickGame
    v-else
    title="Rulebound"
    instructions=""
    :stats="[]"
    :farewell="`${won} of ${LESSONS.length} levels won`"
    @again="send({ type: 'OPEN', level: snapshot.context.level })"
  />
</template>
