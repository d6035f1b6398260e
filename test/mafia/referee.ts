// The rulebook once more, sharing nothing with the model. It is told the roles and what everyone
// does, and keeps its own clock.

const isMafioso = (role) => role === 'Mafioso';

function leaders(votes) {
  const count = (name) => votes.filter((vote) => vote === name).length;
  const most = Math.max(...votes.map(count));
  return [...new Set(votes)].filter((name) => count(name) === most);
}

export class Referee {
  phase = 'Reveal';
  ending = null;
  #roles;
  #seconds;
  #left = 15_000;
  #picks = new Map();
  #walkedOut = new Set();
  #guarded = null;
  #idle = 0;

  /** `drawn` gives the victim that chance chose, if the mafiosi were tied. */
  constructor(roles, drawn) {
    this.#roles = roles;
    this.drawn = drawn;
    this.living = new Set(Object.keys(roles));
    const turns = ['Bodyguard', 'Detective'].filter((role) => Object.values(roles).includes(role));
    this.#seconds = new Map([
      ['Debate', 120],
      ['Vote', 30],
      ['Verdict', 15],
      ...turns.map((turn) => [turn, 30]),
      ['Mafia', 30],
      ['Dawn', 15],
    ]);
  }

  get winners() {
    return Object.keys(this.#roles).filter(
      (name) =>
        !this.#walkedOut.has(name) &&
        this.ending === (isMafioso(this.#roles[name]) ? 'MafiaWins' : 'CitizensWin'),
    );
  }

  hear({ wait = 0, by, event, args }) {
    this.#left -= wait;
    if (['vote', 'point', 'acceptRole', 'callVote'].includes(event))
      this.#picks.set(by, args[0]?.name ?? true);
    if (event === 'retract') this.#picks.delete(by);
    if (event === 'leave' || event === 'dismiss') this.#leave(args[0].name);
    const mayEndEarly = ['Reveal', 'Debate', 'Vote'].includes(this.phase) && !this.ending;
    const haveAll = [...this.living].every((name) => this.#picks.has(name));
    if (this.#left <= 0 || (mayEndEarly && haveAll)) this.#nextPhase();
    if (this.ending && !['Verdict', 'Dawn'].includes(this.phase)) this.phase = 'Over';
  }

  #leave(name) {
    if (!this.living.has(name)) return;
    this.#walkedOut.add(name);
    for (const [voter, pick] of this.#picks) {
      if (voter === name || pick === name) this.#picks.delete(voter);
    }
    this.#note(name);
  }

  #picksOf(role) {
    return [...this.#picks].filter(([name]) => this.#roles[name] === role).map(([, pick]) => pick);
  }

  #nextPhase() {
    if (this.phase === 'Vote') {
      const top = leaders([...this.#picks.values()]);
      this.#note(top.length === 1 ? top[0] : null, top.length > 0);
    }
    if (this.phase === 'Bodyguard') [this.#guarded] = this.#picksOf('Bodyguard');
    if (this.phase === 'Mafia') {
      const top = leaders(this.#picksOf('Mafioso'));
      const attacked = top.length > 1 ? this.drawn() : top[0];
      if (top.length > 1 && !top.includes(attacked)) throw new Error(`${attacked} was not tied`);
      this.#note(attacked === this.#guarded ? null : attacked);
    }
    const order = [...this.#seconds.keys()];
    this.phase = order[(order.indexOf(this.phase) + 1) % order.length];
    this.#left = 1000 * this.#seconds.get(this.phase);
    this.#picks.clear();
  }

  #note(lost, wasBusy = !!lost) {
    this.living.delete(lost);
    this.#idle = wasBusy ? 0 : this.#idle + 1;
    const mafiosi = [...this.living].filter((name) => isMafioso(this.#roles[name])).length;
    if (mafiosi === 0) this.ending ??= 'CitizensWin';
    if (2 * mafiosi >= this.living.size) this.ending ??= 'MafiaWins';
    if (this.#idle >= 6) this.ending ??= 'Abandoned';
  }
}
