<script setup lang="ts">
import { t } from './text/game.ts'
import FarewellScreen from '#ui/FarewellScreen.vue'
import EditorScreen from './editor/EditorScreen.vue'
import LevelMap from './map/LevelMap.vue'
import PlayScreen from './play/PlayScreen.vue'
import { useProgress, useRulebound } from './useRulebound.ts'

const { snapshot, send } = useRulebound()
const { score } = useProgress()
</script>

<template>
  <PlayScreen v-if="snapshot.matches('level')" />
  <LevelMap v-else-if="snapshot.matches('map')" />
  <EditorScreen v-else-if="snapshot.matches('editor')" />
  <FarewellScreen v-else @again="send({ type: 'OPEN', level: snapshot.context.level })">
    <strong v-if="score">{{ t('levelsWon', score) }}</strong>
  </FarewellScreen>
</template>
