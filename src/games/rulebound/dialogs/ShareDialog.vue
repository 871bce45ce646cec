<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { isTestingDraft } from '#machines/rulebound/context.ts'
import { hasSameMap } from '#machines/rulebound/editor.ts'
import { formatLink } from '#machines/rulebound/files.ts'
import { withOwnId } from '#machines/rulebound/rules/level.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import { saveLevels } from '../download.ts'
import { splitAround } from '../sentence.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

const emit = defineEmits<{ close: [] }>()

const snapshot = useRulebound().snapshot.value
const { library } = useProgress()
const { level: open, editor } = snapshot.context
// A win since the level was opened has given its solution to the draft or to the kept level.
const showsDraft =
  snapshot.matches('editor') || (isTestingDraft(snapshot.context) && hasSameMap(open, editor.draft))
const { name, map, author, note, solution } = showsDraft ? editor.draft : (library.value.get(open.id) ?? open)
const level = withOwnId({ id: '', name, map, author, note, solution })
const title = computed(() => (snapshot.matches('editor') ? name : levelName(open)))
const text = computed(() => splitAround((name) => t('share.text', { name })))
</script>

<template>
  <ModalDialog :title="t('share.title')" @close="emit('close')">
    <p>
      {{ text.before }}<bdi>{{ title }}</bdi
      >{{ text.after }}
    </p>
    <CopiedLink :route="`#/rulebound?${formatLink(level)}`" />
    <template #footer>
      <button class="button" @click="saveLevels(name.trim() || 'level', [level])">
        {{ t('share.save') }}
      </button>
      <button class="button primary" @click="emit('close')">{{ common('done') }}</button>
    </template>
  </ModalDialog>
</template>
