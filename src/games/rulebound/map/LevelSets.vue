<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { toKeptLevel } from '#machines/rulebound/editor.ts'
import { isSameLevel } from '#machines/rulebound/library.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useDraft } from '../editor/useDraft.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelSet from './LevelSet.vue'
import PagedList from './PagedList.vue'

const SETS_A_PAGE = 4

/** The player's recovered drafts and own levels, in groups. */
const { focusId } = defineProps<{ focusId: string }>()
defineEmits<{ remove: [name: string, levels: Level[]] }>()

const { send } = useRulebound()
const { sets, recoveredDrafts } = useProgress()
const { load } = useDraft()

const recovered = computed(() => recoveredDrafts.value.map(toKeptLevel))
const focusedSet = computed(() =>
  sets.value.findIndex(({ levels }) => levels.some(({ id }) => id === focusId)),
)

function edit(level: Level): void {
  send({ type: 'EDIT' })
  // A recovered draft is loaded as it was, so that it still knows which level it was opened from.
  load(recoveredDrafts.value.find((draft) => isSameLevel(draft, level)) ?? level)
}
</script>

<template>
  <LevelSet
    v-if="recovered.length > 0"
    :title="t('own.recovered')"
    :levels="recovered"
    :focus-id
    @edit="edit"
    @remove="(level) => $emit('remove', level.name, [level])"
  />
  <PagedList
    v-slot="{ shown }"
    :items="sets"
    :page-size="SETS_A_PAGE"
    :start-at="focusedSet"
    :label="t('pages.sets', { count: sets.length })"
  >
    <LevelSet
      v-for="{ name, levels } in shown"
      :key="name ?? ''"
      :title="name ?? t('own.noSet')"
      :levels
      :focus-id
      @edit="edit"
      @remove="(level) => $emit('remove', level.name, [level])"
    >
      <button
        v-if="name"
        class="button"
        :aria-label="t('own.removeSetNamed', { name })"
        @click="$emit('remove', name, levels)"
      >
        {{ t('own.removeSet') }}
      </button>
    </LevelSet>
  </PagedList>
</template>
