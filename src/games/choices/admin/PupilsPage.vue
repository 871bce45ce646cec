<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Credentials, Enrolment, User } from '#machines/choices/classroom.ts'
import { counted } from '#machines/core/plural.ts'
import { cardsOf } from './cards.ts'
import ClassDialog from './ClassDialog.vue'
import ConfirmDialog, { type Confirmation } from './ConfirmDialog.vue'
import LoginCards from './LoginCards.vue'
import { ask, useTask } from './task.ts'
import TaskNews from './TaskNews.vue'

const { user } = defineProps<{ user: User }>()

const task = useTask()
const users = shallowRef<User[]>([])
const cards = cardsOf(user)
const isEnrolling = shallowRef(false)
const confirmation = shallowRef<Confirmation>()

async function load(news = ''): Promise<string> {
  users.value = await ask<User[]>('GET', 'users')
  return news
}
void task.run(load)

const classes = computed(() => {
  const pupils = users.value.filter(({ role }) => role === 'student')
  return [...new Set(pupils.map(({ className }) => className))].map((name) => ({
    name,
    pupils: pupils.filter(({ className }) => className === name),
  }))
})
const teachers = computed(() => users.value.filter(({ role }) => role === 'teacher'))

function addCard(card: Credentials): void {
  cards.value = [...cards.value.filter(({ username }) => username !== card.username), card]
}

function enrolled({ cards: fresh, existing }: Enrolment): void {
  fresh.forEach(addCard)
  const left =
    existing.length > 0
      ? ` Already in the class: ${existing.join(', ')}. For another pupil of that name, add an initial.`
      : ''
  void task.run(() => load(`Added ${counted(fresh.length, 'pupil')}.${left}`))
}

const whoIs = (people: User[]): string =>
  people.length === 1 ? `${people[0]?.username}` : counted(people.length, 'pupil')

function discardCards(): void {
  confirmation.value = {
    title: 'Discard cards',
    text: 'Have you printed them? Their passwords cannot be shown again.',
    work: () => Promise.resolve(void (cards.value = [])),
  }
}

function reset(pupils: User[]): void {
  async function work(): Promise<string> {
    for (const { id } of pupils) addCard(await ask('POST', `users/${id}/password`))
    return `New password for ${whoIs(pupils)}.`
  }
  confirmation.value = {
    title: 'Reset password',
    text: `This logs out ${whoIs(pupils)}, and makes a new login card in place of each old one.`,
    work,
  }
}

function remove(people: User[]): void {
  async function work(): Promise<string> {
    for (const { id, username } of people) {
      await ask('DELETE', `users/${id}`)
      users.value = users.value.filter((other) => other.id !== id)
      cards.value = cards.value.filter((card) => card.username !== username)
    }
    return `Removed ${whoIs(people)}.`
  }
  confirmation.value = {
    title: 'Remove for good',
    text: `Remove ${whoIs(people)}, with every game, answer and score? This cannot be undone.`,
    work,
  }
}
</script>

<template>
  <section class="stack" aria-label="Pupils">
    <div class="bar"><button class="key main" @click="isEnrolling = true">New class</button></div>
    <TaskNews :task />
    <LoginCards v-if="cards.length > 0" :cards @done="discardCards" />
    <p v-if="users.length > 0 && classes.length === 0" class="dim">
      There are no pupils yet. Paste a list of names to make a class.
    </p>
    <ul v-for="{ name, pupils } in classes" :key="name" class="records">
      <li>
        <h3 class="grow">
          <bdi>{{ name || 'No class' }}</bdi>: {{ counted(pupils.length, 'pupil') }}
        </h3>
        <button class="key" :aria-label="`Reset all passwords in ${name}`" @click="reset(pupils)">
          Reset all passwords
        </button>
        <button class="key" :aria-label="`Remove class ${name}`" @click="remove(pupils)">Remove class</button>
      </li>
      <li v-for="pupil in pupils" :key="pupil.id">
        <span class="grow"
          ><bdi>{{ pupil.username }}</bdi></span
        >
        <button class="key" :aria-label="`Reset password of ${pupil.username}`" @click="reset([pupil])">
          Reset password
        </button>
        <button class="key" :aria-label="`Remove ${pupil.username}`" @click="remove([pupil])">Remove</button>
      </li>
    </ul>
    <ul class="records">
      <li><h3>Teachers</h3></li>
      <li v-for="teacher in teachers" :key="teacher.id">
        <span class="grow"
          ><bdi>{{ teacher.username }}</bdi></span
        >
        <button
          v-if="teacher.id !== user.id"
          class="key"
          :aria-label="`Remove ${teacher.username}`"
          @click="remove([teacher])"
        >
          Remove
        </button>
      </li>
    </ul>
    <p class="dim">
      To add a teacher or reset one’s password, run on the server: crosshatch classroom add-teacher NAME
    </p>
    <ClassDialog
      v-if="isEnrolling"
      :classes="classes.map(({ name }) => name)"
      :created="enrolled"
      @close="isEnrolling = false"
    />
    <ConfirmDialog v-if="confirmation" :confirmation @close="confirmation = undefined" @confirm="task.run" />
  </section>
</template>
