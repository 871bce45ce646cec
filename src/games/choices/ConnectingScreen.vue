<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { t } from './text/game.ts'
import { t as common } from '#locales/common.ts'
import { useChoices } from './useChoices.ts'

const { snapshot, send } = useChoices()

const retry = useTemplateRef('retry')
watchPostEffect(() => retry.value?.focus())
</script>

<template>
  <!-- The class `booting` delays this screen, because the host usually answers at once. -->
  <div class="screen narrow" :class="{ booting: snapshot.matches({ connecting: 'asking' }) }">
    <template v-if="snapshot.matches({ connecting: 'unreachable' })">
      <p class="bad" role="alert">{{ t('failure.unreachable') }}</p>
      <button ref="retry" class="key main" @click="send({ type: 'RETRY' })">{{ common('tryAgain') }}</button>
    </template>
    <p v-else class="caret">{{ t('connecting.looking') }}</p>
    <button class="key" @click="send({ type: 'PLAY_ALONE' })">{{ t('connecting.alone') }}</button>
  </div>
</template>
