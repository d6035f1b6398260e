// One machine, as XState 5 and XState 4 write it.

const states = (guard) => ({
  idle: { on: { LOAD: [{ target: 'busy', [guard]: 'isReady' }, { actions: 'complain' }] } },
  busy: {
    type: 'parallel',
    entry: 'spin',
    on: { CANCEL: 'idle', FINISH: '#player.over' },
    states: {
      sound: {
        initial: 'on',
        states: { on: { on: { MUTE: 'off' } }, off: {}, last: { type: 'history' } },
      },
      picture: { initial: 'still', states: { still: { after: { 600000: 'moving' } }, moving: {} } },
    },
  },
  over: { type: 'final' },
});

const player = (guard) => ({
  id: 'player',
  initial: 'idle',
  context: { volume: 3 },
  states: states(guard),
});

export const config5 = player('guard');
export const config4 = { ...player('cond'), predictableActionArguments: true };
