import { orAbort } from "@coreai/tools";
import { type Script, scriptOf } from "./script.ts";
import type { Clip, Play, Playback, Sound, Speech, Utterance } from "./speech.ts";
import { type Mouth, momentOf, type Timeline, timelineOf } from "./timeline.ts";

interface Line {
  start: number;
  end: number;
  script: Script;
  dropped: AbortController;
  spoken?: Promise<Clip | Utterance>;
  playing?: { playback: Playback; timeline: Timeline };
}

/** Called as a line begins. One with only a stage direction has no timeline. */
export type OnLine = (script: Script, timeline?: Timeline, sound?: Sound) => void;

/** More would be paid for and then thrown away when the player interrupts. */
const linesAhead = 2;
/** An engine's time and memory grow with its input, and endpoints refuse a long one. */
const longestLine = 400;

/** One reply on its way to the ear: its lines are synthesised ahead, one at a time, and played in order. */
export class Playlist {
  #reply = "";
  /** How much of the reply has been made into lines, and how much has been played to the end. */
  #listed = 0;
  #played = 0;
  /** The first is playing, or is about to. */
  #lines: Line[] = [];
  #synthesising = false;
  #ended = false;
  #wake = () => {};
  readonly #speech: Speech;

  constructor(speech: Speech) {
    this.#speech = speech;
  }

  /** The reply up to the last whole word that was played. */
  get heard(): string {
    const moment = this.#moment();
    const length = moment && this.#lines[0]?.script.reach(moment.said);
    return this.#reply.slice(0, length ?? this.#played).trim();
  }

  /** Nothing between sentences. */
  get mouth(): Mouth | undefined {
    return this.#moment();
  }

  append(text: string): void {
    this.#reply += text;
  }

  endSentence(): void {
    while (this.#listed < this.#reply.length) {
      const start = this.#listed;
      const end = start + lineLength(this.#reply.slice(start));
      const script = scriptOf(this.#reply, start, end);
      this.#lines.push({ start, end, script, dropped: new AbortController() });
      this.#listed = end;
    }
    this.#synthesiseAhead();
    this.#wake();
  }

  /** Takes characters off the end, and silences any line that held them. */
  retract(characters: number): void {
    const length = Math.max(0, this.#reply.length - characters);
    const dropped = this.#lines.filter(({ end }) => end > length);
    this.#lines = this.#lines.filter(({ end }) => end <= length);
    this.#reply = this.#reply.slice(0, length);
    this.#listed = Math.min(dropped[0]?.start ?? this.#listed, length);
    this.#played = Math.min(this.#played, length);
    for (const line of dropped) line.dropped.abort();
  }

  /** No more text is coming. */
  end(): void {
    this.#ended = true;
    this.endSentence();
  }

  /** Falls silent, and ends the reply with what was heard. */
  cut(): void {
    this.#reply = this.heard;
    this.#listed = this.#played = this.#reply.length;
    for (const line of this.#lines.splice(0)) line.dropped.abort();
    this.end();
  }

  /** Plays lines as they come, until the end. */
  async play(output: Play, onLine: OnLine): Promise<void> {
    while (this.#lines.length > 0 || !this.#ended) {
      const [line] = this.#lines;
      if (!line) {
        await new Promise<void>((resume) => {
          this.#wake = resume;
        });
        continue;
      }
      await this.#playLine(line, output, onLine).catch((error: unknown) => {
        if (!line.dropped.signal.aborted) throw error;
      });
      if (line.dropped.signal.aborted) continue;
      this.#played = line.end;
      this.#lines.shift();
      this.#synthesiseAhead();
    }
  }

  async #playLine(line: Line, output: Play, onLine: OnLine): Promise<void> {
    const { script, dropped } = line;
    const { signal } = dropped;
    if (!script.text) return onLine(script);
    const spoken = await this.#synthesise(line);
    signal.throwIfAborted();
    const timeline = timelineOf(script.text, spoken);
    const playback = await orAbort("play" in spoken ? spoken.play(signal) : output(spoken, signal), signal);
    const ended = orAbort(playback.ended, signal);
    ended.catch(() => {});
    signal.throwIfAborted();
    line.playing = { playback, timeline };
    onLine(script, timeline, "play" in spoken ? undefined : spoken);
    await ended;
  }

  #synthesise(line: Line): Promise<Clip | Utterance> {
    const { signal } = line.dropped;
    const synthesize = async () => this.#speech.synthesize(line.script.text, { signal });
    line.spoken ??= orAbort(synthesize(), signal);
    return line.spoken;
  }

  #synthesiseAhead(): void {
    const line = this.#lines.slice(0, 1 + linesAhead).find(({ script, spoken }) => script.text && !spoken);
    if (!line || this.#synthesising) return;
    this.#synthesising = true;
    const next = () => {
      this.#synthesising = false;
      this.#synthesiseAhead();
    };
    // A failure is reported when the line's turn comes.
    this.#synthesise(line).then(next, next);
  }

  #moment() {
    const playing = this.#lines[0]?.playing;
    return playing && momentOf(playing.timeline, playing.playback.seconds());
  }
}

/** A sentence that is too long is cut after a clause, or else after a word. */
function lineLength(text: string): number {
  if (text.length <= longestLine) return text.length;
  const head = text.slice(0, longestLine);
  return (/^.+(?:[,;:](?=\s)|[，、])/s.exec(head) ?? /^.+(?=\s)/s.exec(head))?.[0].length ?? longestLine;
}
