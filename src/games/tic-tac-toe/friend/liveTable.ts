// These share one lazy chunk. Use them through useLiveTable.ts.
export { default as InvitationDialog } from './InvitationDialog.vue'
export { default as LeaveQuestion } from './LeaveQuestion.vue'
export { default as LiveActions } from './LiveActions.vue'
export { default as LiveSeats } from './LiveSeats.vue'
export { default as LiveStatus } from './LiveStatus.vue'
export { default as ResignQuestion } from './ResignQuestion.vue'
