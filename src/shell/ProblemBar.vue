<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { loadedGames } from '#games/registry.ts'
import { t as common } from '#locales/common.ts'
import { describeProblem } from '#locales/describe/shell.ts'
import { t } from '#locales/shell.ts'
import { needsReload } from '#machines/app/problems.ts'
import { useApp } from './useApp.ts'

const StatisticsFailure = defineAsyncComponent(() => import('./StatisticsFailure.vue'))

const { snapshot, send } = useApp()
const problems = computed(() => snapshot.value.context.problems)
const reload = (): void => location.reload()
</script>

<template>
  <div class="problems" role="alert">
    <div>
      <template v-for="problem in problems" :key="problem.code">
        <StatisticsFailure v-if="problem.code === 'taskFailed'" :failure="problem" />
        <p v-else>{{ describeProblem(problem, loadedGames()) }}</p>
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
