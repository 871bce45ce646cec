<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t as choices } from '../text/game.ts'
import { t } from '../text/teacher.ts'
import { provideFocusFallback } from './focus.ts'
import ImportPage from './ImportPage.vue'
import PupilsPage from './PupilsPage.vue'
import QuestionsPage from './QuestionsPage.vue'
import ReportPage from './ReportPage.vue'
import SetsPage from './SetsPage.vue'
import { useTeacher } from './useTeacher.ts'

defineProps<{ username: string }>()
defineEmits<{ back: [] }>()

const TABS = [
  { page: 'questions', type: 'QUESTIONS' },
  { page: 'sets', type: 'SETS' },
  { page: 'import', type: 'IMPORT' },
  { page: 'pupils', type: 'PUPILS' },
  { page: 'report', type: 'REPORT' },
] as const

const { snapshot, send } = useTeacher()

provideFocusFallback(useTemplateRef('screen'))
const tabs = useTemplateRef('tabs')
onMounted(() => tabs.value?.querySelector('button')?.focus())
</script>

<template>
  <div class="admin desk">
    <h2 class="unseen">{{ t('title') }}</h2>
    <header>
      <button class="button" @click="$emit('back')">{{ choices('back') }}</button>
      <nav ref="tabs" :aria-label="t('title')">
        <button
          v-for="{ page, type } in TABS"
          :key="page"
          :aria-current="snapshot.matches(page)"
          @click="send({ type })"
        >
          {{ t(`pages.${page}`) }}
        </button>
      </nav>
      <span class="teacher"
        ><bdi class="clip dim">{{ username }}</bdi></span
      >
    </header>
    <div ref="screen" class="page" tabindex="-1">
      <QuestionsPage v-if="snapshot.matches('questions')" />
      <SetsPage v-else-if="snapshot.matches('sets')" />
      <ImportPage v-else-if="snapshot.matches('import')" />
      <PupilsPage v-else-if="snapshot.matches('pupils')" />
      <ReportPage v-else-if="snapshot.matches('report')" />
    </div>
  </div>
</template>

<style src="./admin.css" />

<style scoped>
.admin {
  --margin: clamp(0.7rem, 2.5cqw, 2.5rem);
  position: absolute;
  inset: calc(var(--edge) + var(--control) + 0.5rem) 0 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--surface);
  box-shadow: 0 -1px var(--line);

  /* This keeps the page clear of the shell's button in the corner. */
  @container stage (width >= 68rem) and (aspect-ratio >= 5 / 4) {
    bottom: calc(var(--control) + 1.5 * var(--edge));
    box-shadow: 0 0 0 1px var(--line);
  }

  /* On a short screen the tabs scroll away with the page. */
  @container stage (height < 30rem) {
    display: block;
    overflow: auto;

    .page {
      overflow: visible;
    }
  }
}

header {
  display: flex;
  align-items: center;
  gap: 0 1rem;
  padding: 0.4rem var(--margin) 0;
  border-bottom: 1px solid var(--line);

  > .button {
    flex: none;
    margin-bottom: 0.6rem;
  }

  /* The margin is not on the name itself, which may run the other way from the page. */
  .teacher {
    display: flex;
    min-width: 0;
    margin-inline-start: auto;
  }

  @container stage (width < 36rem) {
    flex-wrap: wrap;

    > .button {
      margin-bottom: 0;
    }

    nav {
      flex-basis: 100%;
      order: 1;
    }
  }
}

nav {
  display: flex;
  flex-wrap: wrap;
  align-self: stretch;

  button {
    flex: auto;
    min-width: var(--control);
    min-height: var(--control);
    padding: 0 clamp(0.3em, 1.5cqw, 1.1em);
    color: var(--ink-soft);
    background: none;
    font-weight: 500;
    outline-offset: -0.2rem;
    cursor: pointer;

    &[aria-current='true'] {
      color: var(--accent);
      box-shadow: inset 0 -0.2rem;
    }
  }
}

.page {
  position: relative;
  padding: 1rem var(--margin) 2rem;
  overflow: auto;
  outline: none;
}
</style>
