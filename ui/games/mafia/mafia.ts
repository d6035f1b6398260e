// `<rl-mafia>`. It holds no rule: it shows what the player's view has, and offers what the model does.

import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { model } from '../../../generated/mafia/index.js';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import type { Registrable } from '../../base/element.js';
import { Wording } from '../../base/labels.js';
import { localeOf } from '../../base/surroundings.js';
import { WordedElement } from '../../base/worded-element.js';
import { EntityController } from '../../elements/entity-controller.js';
import { CodeFormElement } from '../../lobby/door/code-form.js';
import { RoomFormElement } from '../../lobby/door/room-form.js';
import { Journey } from '../../lobby/journey.js';
import { AddComputerElement } from '../../lobby/room/computers.js';
import { ConnectionElement } from '../../lobby/room/connection.js';
import { InviteElement } from '../../lobby/room/invite.js';
import { LeaveRoomElement } from '../../lobby/room/leave.js';
import { PlayersElement } from '../../lobby/room/players.js';
import { ReadyElement } from '../../lobby/room/ready.js';
import { Requests } from '../../lobby/room/requests.js';
import { ResultElement } from '../../lobby/room/result.js';
import { Staging } from '../../lobby/room/staging.js';
import { screenOf } from '../../lobby/screens.js';
import { Ticker } from '../../lobby/ticker.js';
import { banner, bannerOf, type Banner } from './banner.js';
import { mainScreen, settingsScreen, type Door } from './door.js';
import { HOUSE_LABELS, speakerOf } from './labels.js';
import { LobbyScreen } from './lobby/screen.js';
import { PlayScreen } from './play/screen.js';
import { phaseOf, type Scene } from './scene.js';
import { mafiaStyles } from './styles/index.js';
import { WakeLock } from './wake-lock.js';

const BUZZ_MS = 60;

/**
 * Mafia, for one player's phone: creating or joining a room, the lobby, the game and the next round.
 * The page's address names the room, so a reload comes back to the same seat. While the town is
 * dark it has the attribute `night`, so that the page can darken with it.
 *
 * @tag rl-mafia
 * @fires {CustomEvent<JoinedRoom>} rl-join - The player is in a room.
 * @fires {CustomEvent<null>} rl-leave - The player has left a room, or turned back from one. Unless this is cancelled, the first screen follows.
 * @csspart stage - The background, and all that lies on it.
 * @csspart banner - The picture of the town.
 * @csspart title - The phase, or the outcome.
 * @csspart caption - The line above that, such as the day.
 * @csspart clock - The time left in the phase.
 * @csspart card - Each box. It may also be the `announcement`, `votes`, `cast` or `chronicle`.
 * @csspart dock - The buttons at the foot.
 * @csspart dial - The dial of seats.
 * @csspart place - Between whom the dial points.
 * @csspart rules - The summary of the room's settings.
 * @csspart seating - The table from above, during a game.
 * @csspart player - Each player of the cast.
 * @csspart choice - Each player who can be picked.
 * @csspart role - The card with the player's role, while it is uncovered.
 * @csspart whisper - What the player knows of the night, while it is uncovered.
 * @csspart reason - Why the model refused.
 * @cssprop --rl-accent - The colour of the main buttons, the marks and the focus.
 * @cssprop --rl-backdrop - The colour of the background.
 * @cssprop --rl-panel - The colour of the boxes.
 */
export class MafiaElement extends WordedElement {
  static readonly tag = 'rl-mafia';
  static override styles = mafiaStyles;
  static override properties: PropertyDeclarations = { server: {}, game: {} };

  protected static override get uses(): readonly Registrable[] {
    const lobby = [InviteElement, PlayersElement, AddComputerElement, ReadyElement];
    const room = [ResultElement, ConnectionElement, LeaveRoomElement];
    return [RoomFormElement, CodeFormElement, ...lobby, ...room];
  }

  /** The room server's address, if it is not the page's own. */
  declare server: string | null;
  /** What the server calls the game, if not `mafia`. */
  declare game: string | null;

  readonly #journey = new Journey(this);
  readonly #staging = new Staging(this);
  readonly #requests = new Requests(this);
  readonly #ticker = new Ticker(this);
  readonly #play = new PlayScreen(this);
  #lobby = new LobbyScreen(this);
  #isSettingUp = false;
  /** Tells one screen from the next. */
  #moment = '';
  #isNewScreen = false;
  #housed: { readonly given: Wording; readonly wording: Wording } | null = null;

  constructor() {
    super();
    new EntityController(this);
    new WakeLock(this, () => this.room !== null);
    this.server = this.game = null;
  }

  /** The room that the player is in, as `joinRoom` gives it. */
  get room(): JoinedRoom | null {
    return this.#journey.room;
  }

  protected override get wording(): Wording {
    const given = super.wording;
    if (this.#housed?.given !== given) {
      this.#housed = { given, wording: new Wording(given.labels, HOUSE_LABELS) };
    }
    return this.#housed.wording;
  }

  protected override willUpdate(): void {
    this.#journey.follow({ model, game: this.#game, server: this.server, alwaysAsksName: true });
    this.#staging.show(this.room, this.wording);
    if (this.#journey.visit) this.#isSettingUp = false;
    const scene = this.#scene;
    const moment = [scene?.code, scene?.phase, scene?.town.day, this.#isSettingUp].join();
    this.#isNewScreen = this.hasUpdated && moment !== this.#moment;
    this.#moment = moment;
    if (!this.#isNewScreen) return;
    this.#lobby = new LobbyScreen(this);
    this.#play.reset();
    this.#requests.complain(null);
  }

  protected override render(): TemplateResult {
    const scene = this.#scene;
    const [heading, screen] = scene ? this.#inside(scene) : this.#outside();
    this.toggleAttribute('night', !!scene && (heading.sky === 'night' || heading.sky === 'dawn'));
    return html`<div class="stage" part="stage" @rl-room=${this.#journey.chosen}>
      ${banner(heading)} ${scene ? html`<rl-connection></rl-connection>` : nothing}
      <div class="screen">${screen}</div>
    </div>`;
  }

  /** A new phase starts at its top, and nudges those who are looking at each other. */
  protected override updated(): void {
    if (!this.#isNewScreen) return;
    const { activeElement, body, defaultView } = this.ownerDocument;
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
    if (activeElement === body) this.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
    const phone: Partial<Navigator> = defaultView?.navigator ?? {};
    if (this.room && phone.userActivation?.hasBeenActive) phone.vibrate?.(BUZZ_MS);
  }

  get #game(): string {
    return this.game ?? model.name;
  }

  get #scene(): Scene | null {
    const { room, wording } = this;
    if (!room) return null;
    const town = room.root as Scene['town'];
    const { complaint } = this.#requests;
    return {
      world: room.world,
      town,
      me: room.me as Scene['me'],
      code: room.code,
      isConnected: room.connection === 'online',
      phase: phaseOf(town),
      wording,
      locale: localeOf(this),
      say: speakerOf(wording),
      send: (event, args) => this.#requests.send(room, event, args),
      complaint: complaint && wording.reason(complaint),
    };
  }

  #inside(scene: Scene): [Banner, TemplateResult] {
    const { phase, code, say } = scene;
    const screen =
      phase === 'Lobby' ? this.#lobby.draw(scene, this.server) : this.#play.draw(scene);
    return [
      bannerOf(scene, this.#ticker),
      html`${screen}
        <div class="foot">
          <span class="hint">${say('room', { code })}</span>
          <rl-leave-room></rl-leave-room>
        </div>`,
    ];
  }

  #outside(): [Banner, unknown] {
    const { visit, exits } = this.#journey;
    const say = speakerOf(this.wording);
    const door: Door = {
      say,
      game: this.#game,
      server: this.server,
      showSettings: (isShown) => {
        this.#isSettingUp = isShown;
        this.requestUpdate();
      },
    };
    const title: Banner = { sky: 'night', title: say('title'), caption: say('tagline') };
    if (visit) return [title, screenOf(visit, this.wording, exits)];
    if (this.#isSettingUp) return [{ sky: 'dusk', title: say('settings') }, settingsScreen(door)];
    return [{ ...title, shape: 'poster' }, mainScreen(door)];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-mafia': MafiaElement;
  }
}
