import { threeStage } from "@coreai/scene/three";
import {
  AnimationClip,
  BoxGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  NumberKeyframeTrack,
  Scene,
} from "three";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../../../scripts/browser.ts";
import { world } from "../../test/world.ts";

const material = new MeshBasicMaterial({ color: "white" });
const mesh = (name, userData = {}) =>
  Object.assign(new Mesh(new BoxGeometry(), material), { name, userData });

test("what the game adds, renames, moves and removes by itself is seen", async () => {
  const root = new Scene().add(mesh("rock"), mesh("rock"), mesh("gizmo", { ignored: true }));
  const { act, names } = world({ stage: threeStage({ scene: root }) });
  const [first, second] = root.children;
  expect(names()).toEqual(["rock", "rock_2"]);
  root.add(mesh("", { protected: true, tags: ["player"] }));
  root.children[3].name = "hero";
  second.name = "stone";
  second.position.x = 4;
  first.removeFromParent();
  expect((await act("find", { near: "hero" })).objects).toMatchObject([{ object: "stone", distance: 4 }]);
  expect(await act("destroy", { object: "rock" })).toMatch(/no object/);
  expect(await act("destroy", { object: "hero" })).toMatch(/protected/);
  root.add(first);
  expect(await act("destroy", { object: "rock" })).toMatchObject({ destroyed: true });
  await act("undo");
  expect(first.parent).toBe(root);
});

test("a snapshot fits a level that is built afresh, and brings back what was destroyed since", async () => {
  const level = (...more) => new Scene().add(mesh(""), mesh("tree"), mesh("tree"), mesh("hut"), ...more);
  const first = world({ stage: threeStage({ scene: level() }) });
  await first.act("destroy", { object: "hut" });
  await first.act("move", { object: "tree_2", offset: [3, 0, 0] });

  const root = level(mesh("well"));
  const [nodes, second] = [[...root.children], world({ stage: threeStage({ scene: root }) })];
  const opening = second.scene.snapshot();
  await second.act("destroy", { object: "mesh" });
  second.scene.restore(first.scene.snapshot());
  expect(nodes.map(({ parent, position }) => parent && position.x)).toEqual([0, 0, 3, null, 0]);
  second.scene.restore(opening);
  expect(nodes.map(({ parent, position }) => parent && position.x)).toEqual([0, 0, 0, 0, 0]);
});

test("paint spares a shared material", async () => {
  const root = new Scene().add(mesh("a"), mesh("b"));
  const { act } = world({ stage: threeStage({ scene: root }) });
  await act("paint", { object: "a", color: "red" });
  expect(root.children.map((each) => each.material.color.getHexString())).toEqual(["ff0000", "ffffff"]);
  await act("undo");
  expect(root.children[0].material).toBe(material);
});

test("a prefab is one object, whose animations play on the tick", async () => {
  const door = new Group().add(mesh("leaf"));
  door.animations = [
    new AnimationClip("Open", 1, [new NumberKeyframeTrack("leaf.position[x]", [0, 1], [0, 2])]),
  ];
  const stage = threeStage({ scene: new Scene(), prefabs: { door } });
  const { act, scene, names } = world({ stage });
  await act("spawn", { shape: "door" });
  expect([names(), (await act("inspect", { object: "door" })).size]).toEqual([["door"], [1, 1, 1]]);
  expect(await act("animate", { object: "door", animation: "dance" })).toMatch(/Use one of: Open/);
  await act("animate", { object: "door", animation: "open" });
  scene.tick(0.5);
  expect(stage.nodeOf(stage.get("door")).getObjectByName("leaf").position.x).toBe(1);
  expect(door.children[0].position.x).toBe(0);
});

test("in Chromium, a capture shows the scene, text stays text, and sounds play", async ({ skip }) => {
  const source = `
    import { createRuntime } from "@coreai/core";
    import { scriptedBackend } from "@coreai/core/testing";
    import { createScene } from "@coreai/scene";
    import { threeStage } from "@coreai/scene/three";
    import * as three from "three";
    const [root, camera, renderer] = [new three.Scene(), new three.PerspectiveCamera(60, 2), new three.WebGLRenderer()];
    const listener = new three.AudioListener();
    document.body.append(renderer.domElement);
    camera.position.set(0, 0.5, 4);
    root.add(new three.AmbientLight("white", 3));
    const sounds = { hum: listener.context.createBuffer(1, 44100, 44100) };
    const scene = createScene({ stage: threeStage({ scene: root, renderer, camera, listener, sounds }) });
    const ai = createRuntime({ backend: scriptedBackend([]) });
    window.act = (name, input) => ai.call(scene.tool(name), input).finally(() => scene.tick(0.1));
    window.kinds = () => root.getObjectByName("red_cube").children.map(({ type }) => type);
    window.look = async (input) => {
      const image = Object.assign(new Image(), { src: (await act("capture", input)).image });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const [red, green] = context.getImageData(image.width / 2, image.height / 2, 1, 1).data;
      return { size: [image.width, image.height], isRed: red > green + 100 };
    };`;
  const browser = (await openBrowser(import.meta.dirname, source)) ?? skip();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.waitForFunction("window.look");
  const act = async (name, input) =>
    expect(await page.evaluate((given) => window.act(...given), [name, input])).toMatchObject({
      status: "ok",
    });

  await act("spawn", { shape: "cube", color: "red" });
  expect(await page.evaluate("look({ pixels: 128 })")).toEqual({ size: [128, 64], isRed: true });
  await act("spawn", { shape: "empty", name: "eye", position: [0, 0.5, -3] });
  await act("set_camera", { object: "eye" });
  expect((await page.evaluate("look({ object: 'eye' })")).isRed).toBe(false);
  await act("rotate", { object: "eye", degrees: 180 });
  expect((await page.evaluate("look({ object: 'eye' })")).isRed).toBe(true);

  await act("set_text", { object: "red_cube", text: "Hot" });
  await act("set_particles", { object: "red_cube", effect: "fire" });
  await act("set_audio", { object: "red_cube", sound: "hum" });
  await act("play_sound", { sound: "hum" });
  expect(await page.evaluate("kinds()")).toEqual(["Sprite", "Points", "Audio"]);
  await act("show_text", { text: "<b>Run</b>", seconds: 60 });
  expect(await page.getByRole("status").textContent()).toBe("<b>Run</b>");
  for (let step = 0; step < 5; step++) await act("undo", {});
  expect([await page.evaluate("kinds()"), await page.getByRole("status").count()]).toEqual([[], 0]);
}, 60_000);
