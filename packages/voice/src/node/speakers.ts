import { CoreAIError } from "@coreai/core";
import { messageOf, onAbort } from "@coreai/tools";
import { webAudio } from "../outputs.ts";
import type { Output } from "../speech.ts";

/** The end of a sound is still in the device's buffer when it has been played. */
const drainMs = 250;

/**
 * The computer's speakers, through `node-web-audio-api`. `device` is an output's id, or `none` for
 * one that discards the sound. It is open only during a reply, since it keeps the process alive.
 */
export function speakers({ device = "" }: { device?: string } = {}): Output {
  return async (over) => {
    try {
      const { AudioContext } = await import("node-web-audio-api");
      const sinkId = device === "none" ? { type: "none" } : device;
      // With a smaller buffer, ALSA crackles.
      const context = new AudioContext({ latencyHint: "playback", sinkId } as AudioContextOptions);
      onAbort(over, () => setTimeout(() => context.close(), drainMs));
      return await webAudio(context.destination)(over);
    } catch (cause) {
      const advice = "Check that node-web-audio-api is installed, and that there is a sound device.";
      throw new CoreAIError(
        "bad-request",
        `The speakers could not be opened (${messageOf(cause)}). ${advice}`,
        {
          cause,
        },
      );
    }
  };
}
