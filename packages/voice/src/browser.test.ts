import { afterAll, describe, expect, test } from "vitest";
import { openBrowser } from "../../../scripts/browser.ts";
import { toWav } from "./index.ts";

const browser = await openBrowser(
  import.meta.dirname,
  `import { createRuntime } from "@coreai/core";
   import { scriptedBackend } from "@coreai/core/testing";
   import * as voice from "./index.ts";

   const backend = scriptedBackend(() => "The chief hides in the old tin mine. Bring iron.");
   const brynn = createRuntime({ backend }).agent({ id: "brynn", instructions: "" });
   const until = async (check) => { while (!check()) await new Promise((resume) => setTimeout(resume, 5)); };
   Object.assign(window, voice, { brynn, until });`,
);
afterAll(() => browser?.close());

describe.skipIf(!browser)("in Chromium", () => {
  test("an endpoint's audio sounds through Web Audio, and stops at an interruption", async () => {
    const page = await browser.newPage();
    const samples = Float32Array.from({ length: 8 * 8000 }, (_, index) => 0.5 * Math.sin(index / 5));
    await page.route("**/v1/audio/speech", (route) =>
      route.fulfill({ body: Buffer.from(toWav({ samples, sampleRate: 8000 })) }),
    );
    const { face, heard, history } = await page.evaluate(async () => {
      const analyser = new AudioContext().createAnalyser();
      const wave = new Float32Array(256);
      const isLoud = () => analyser.getFloatTimeDomainData(wave) ?? Math.max(...wave) > 0.4;
      const speech = openAISpeech({ baseURL: "/v1", model: "m", voice: "v" });
      const voice = createVoice(brynn, { speech, output: webAudio(analyser) });
      const spoken = voice.speak(brynn.stream("Where?"));
      await until(() => isLoud() && voice.heard);
      const { face } = voice;
      await voice.stop();
      await until(() => !isLoud());
      return { face, heard: (await spoken).heard, history: await brynn.history() };
    });
    expect(face).toMatchObject({ speaking: true, loudness: expect.closeTo(1, 1) });
    expect("The chief hides in the old tin ").toContain(`${heard} `);
    expect(history[1].text).toBe(heard);
  });

  test("the microphone records from speech to a pause, and sends nothing for silence", async () => {
    const page = await browser.newPage();
    const result = await page.evaluate(async () => {
      const context = new AudioContext();
      const streams = [];
      let input;
      navigator.mediaDevices.getUserMedia = async () => {
        input = context.createMediaStreamDestination();
        streams.push(input.stream);
        return input.stream;
      };
      const peaks = [];
      const listen = microphone({
        pauseMs: 200,
        async transcribe(recording) {
          const decoded = await context.decodeAudioData(await recording.arrayBuffer());
          peaks.push(decoded.getChannelData(0).reduce((a, b) => Math.max(a, b)));
          return "An iron sword.";
        },
      });
      const silence = await listen({ until: AbortSignal.timeout(300) });
      const cancelled = await listen({ signal: AbortSignal.timeout(100) }).catch(({ code }) => code);
      const tone = context.createOscillator();
      const line = listen({ onSpeech: () => tone.stop(context.currentTime + 0.3) });
      tone.connect(input);
      tone.start();
      return { silence, cancelled, line: await line, peaks, open: streams.some(({ active }) => active) };
    });
    expect(result).toMatchObject({
      silence: "",
      cancelled: "cancelled",
      line: "An iron sword.",
      open: false,
    });
    expect(result.peaks.map((peak) => peak > 0.5)).toEqual([true]);
  });

  // Headless Chromium has no voices, and its recogniser is a remote service. So the engines are stand-ins.
  test("the browser's speech is followed word by word, and one voice's stop spares another", async () => {
    const page = await browser.newPage();
    const result = await page.evaluate(async () => {
      const spoken = [];
      let cancels = 0;
      Object.assign(speechSynthesis, {
        speak: (utterance) => spoken.push(utterance),
        cancel: () => cancels++,
      });
      const fire = (utterance, type, more) =>
        utterance.dispatchEvent(new SpeechSynthesisEvent(type, { utterance, ...more }));
      const [first, second, third] = [1, 2, 3].map((speed) =>
        createVoice(brynn, { speech: browserSpeech({ speed }) }),
      );

      const reply = first.speak(brynn.stream("Where?"));
      await until(() => spoken[0]);
      const others = [second.speak("Hush."), third.speak("Halt!").catch(({ message }) => message)];
      fire(spoken[0], "start");
      await until(() => first.face.speaking);
      await second.stop();
      fire(spoken[0], "boundary", { name: "word", charIndex: 10, charLength: 5 });
      await first.stop();
      await until(() => spoken[1]);
      spoken[1].dispatchEvent(
        new SpeechSynthesisErrorEvent("error", { utterance: spoken[1], error: "not-allowed" }),
      );
      const said = spoken.map(({ text, rate }) => `${rate} ${text}`);
      return { heard: (await reply).heard, said, cancels, error: await others[1] };
    });
    expect(result).toEqual({
      heard: "The chief",
      said: ["1 The chief hides in the old tin mine.", "3 Halt!"],
      cancels: 1,
      error: expect.stringContaining("after a click"),
    });
  });

  test("the browser's recogniser gives a line as it grows, nothing, or a clear error", async () => {
    const page = await browser.newPage();
    const result = await page.evaluate(async () => {
      let recognition;
      window.SpeechRecognition = class {
        start() {
          recognition = this;
        }
        stop = () => this.onend();
      };
      const listen = browserListener({ locale: "en-GB" });
      const key = new AbortController();
      const log = [];
      const line = listen({
        until: key.signal,
        onSpeech: () => log.push("speech"),
        onPartial: (text) => log.push(text),
      });
      log.push(`${recognition.lang} ${recognition.continuous}`);
      recognition.onresult({ results: [[{ transcript: "an eye" }]] });
      recognition.onresult({ results: [[{ transcript: "an iron" }], [{ transcript: " sword" }]] });
      key.abort();
      log.push(await line);
      for (const error of ["no-speech", "not-allowed"]) {
        const failed = listen().catch(({ message }) => message);
        recognition.onerror({ error });
        recognition.onend();
        log.push(await failed);
      }
      return log;
    });
    const denied = expect.stringContaining("must allow it");
    expect(result).toEqual(["en-GB true", "speech", "an eye", "an iron sword", "an iron sword", "", denied]);
  });
});
