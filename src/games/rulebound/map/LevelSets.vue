<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { toKeptLevel } from '#machines/rulebound/editor.ts'
import { isSameLevel } from '#machines/rulebound/library.ts'
import type { NamedLevels } from '#machines/rulebound/own-levels.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useDraft } from '../editor/useDraft.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import { SETS_A_PAGE } from './pages.ts'
import LevelActions from './LevelActions.vue'
import LevelSet from './LevelSet.vue'
import PagedList from './PagedList.vue'

/** The player's recovered drafts and own levels, in groups. */
const { focusId } = defineProps<{ focusId: string }>()
const emit = defineEmits<{ remove: [NamedLevels] }>()

const { send } = useRulebound()
const { sets, recoveredDrafts } = useProgress()
const { load } = useDraft()

const recovered = computed(() => recoveredDrafts.value.map(toKeptLevel))
const focusedSet = computed(() =>
  sets.value.findIndex(({ levels }) => levels.some(({ id }) => id === focusId)),
)

const remove = (level: Level): void => emit('remove', { name: level.name, levels: [level] })

function edit(level: Level): void {
  send({ type: 'EDIT' })
  // A recovered draft is loaded as it was, so that it still knows which level it was opened from.
  load(recoveredDrafts.value.find((draft) => isSameLevel(draft, level)) ?? level)
}
</script>

<template>
  <LevelSet v-if="recovered.length > 0" :title="t('own.recovered')" :levels="recovered" :focus-id>
    <template #actions="{ level }">
      <LevelActions :name="level.name" @edit="edit(level)" @remove="remove(level)" />
    </template>
  </LevelSet>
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
    >
      <button
        v-if="name"
        class="button"
        :aria-label="t('own.removeSetNamed', { name })"
        @click="emit('remove', { name, levels })"
      >
        {{ t('own.removeSet') }}
      </button>
      <template #actions="{ level }">
        <LevelActions :name="level.name" @edit="edit(level)" @remove="remove(level)" />
      </template>
    </LevelSet>
  </PagedList>
</template>
