<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/shell.ts'
import { needsReload } from '#machines/app/problems.ts'
import ProblemText from './notices/ProblemText.vue'
import { useApp } from './useApp.ts'

const { snapshot, send } = useApp()
const problems = computed(() => snapshot.value.context.problems)
const reload = (): void => location.reload()
</script>

<template>
  <div class="problems" role="alert">
    <div>
      <template v-for="problem in problems" :key="problem.code">
        <p v-if="problem.code === 'loadFailed'">{{ t('loadFailed') }}</p>
        <ProblemText v-else :problem />
      </template>
    </div>
    <button v-if="problems.some(needsReload)" class="button" @click="reload">{{ common('reload') }}</button>
    <button class="button" @click="send({ type: 'DISMISS' })">{{ t('dismiss') }}</button>
  </div>
</template>

<style>
@layer shell {
  .problems {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.8rem;
    padding: 0.45rem 0.8rem 0.6rem;
    background: light-dark(#ffdf8a, #5c3d08);
    font-size: 0.9rem;

    > div {
      flex: 1 12rem;
      max-width: max-content;
    }
  }
}
</style>
