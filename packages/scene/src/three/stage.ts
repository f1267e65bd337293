import {
  AnimationClip,
  AnimationMixer,
  Audio,
  type AudioListener,
  Box3,
  type Camera,
  LoopOnce,
  LoopRepeat,
  type Object3D,
  type PerspectiveCamera,
  PositionalAudio,
  Raycaster,
  Vector3,
  type WebGLRenderer,
} from "three";
import { type ComponentType, componentTypes } from "../components.ts";
import { subtreeOf } from "../space/walk.ts";
import type { SceneObject, Stage, Stop } from "../stage.ts";
import { createModels, type Prefab } from "./models.ts";
import { type Hearing, type Part, partOf } from "./parts.ts";
import { captionsOver, fitToScreen, photograph } from "./screen.ts";
import { type View, Views } from "./view.ts";

export interface ThreeStageOptions {
  /** Its space is the world's, so leave its own transform alone. */
  scene: Object3D;
  prefabs?: Readonly<Record<string, Prefab>>;
  /** With both, an agent can see, and show text. */
  renderer?: WebGLRenderer;
  camera?: Camera;
  /** With both, an agent can play sounds. */
  listener?: AudioListener;
  sounds?: Readonly<Record<string, AudioBuffer>>;
  /** In the place of a plain caption over the canvas. */
  showText?(text: string, seconds: number): Stop;
}

export interface ThreeStage extends Stage {
  nodeOf(object: SceneObject): Object3D;
}

const view = (object: SceneObject) => object as View;

/** A three.js scene, with all that the game has put in it. */
export function threeStage(options: ThreeStageOptions): ThreeStage {
  const { scene, renderer, camera, listener, sounds } = options;
  const prefabs = new Map(Object.entries(options.prefabs ?? {}));
  const hearing = listener && sounds && { listener, sounds };
  const [views, modelOf] = [new Views(scene), createModels(prefabs)];
  const parts = new Map<View, Map<ComponentType, Part>>();
  const mixers = new Map<View, AnimationMixer>();

  function setPart(owner: View, type: ComponentType, part: Part | undefined): void {
    const own = parts.get(owner) ?? new Map<ComponentType, Part>();
    own.get(type)?.node.removeFromParent();
    own.get(type)?.dispose?.();
    if (part) owner.node.add(part.node);
    if (part) own.set(type, part);
    else own.delete(type);
    if (own.size > 0) parts.set(owner, own);
    else parts.delete(owner);
  }
  function retire(owner: View): void {
    for (const type of parts.get(owner)?.keys() ?? []) setPart(owner, type, undefined);
    mixers.delete(owner);
    views.forget(owner);
  }

  return {
    get roots() {
      return views.childrenOf(scene);
    },
    get count() {
      return views.count;
    },
    prefabs: [...prefabs.keys()],
    get: (name) => views.named(name),
    nodeOf: (object) => view(object).node,
    add(name, shape, isProtected) {
      const node = Object.assign(modelOf(shape), { name });
      const modelBox = prefabs.has(shape) ? new Box3().setFromObject(node) : undefined;
      if (isProtected) node.userData.protected = true;
      scene.add(node);
      return Object.assign(views.of(node), { shape, modelBox: modelBox?.isEmpty() ? undefined : modelBox });
    },
    update(object, changes) {
      const { node } = view(object);
      const { parent, position, rotation, scale, visible, tags } = changes;
      if ("parent" in changes && parent !== object.parent) (parent ? view(parent).node : scene).add(node);
      if (position) node.position.copy(position);
      if (rotation) node.quaternion.copy(rotation);
      if (scale) node.scale.copy(scale);
      if (visible !== undefined) node.visible = visible;
      if (tags) node.userData.tags = [...tags];
      if ("color" in changes) view(object).paint(changes.color);
      // The game may have turned off the updates of a static object.
      node.updateMatrix();
    },
    setComponent(object, type, settings) {
      const owner = view(object);
      const { [type]: _, ...others } = owner.components;
      owner.components = { ...others, ...(settings && { [type]: settings }) };
      setPart(owner, type, partOf(owner, type, hearing));
    },
    remove(object) {
      const [{ node }, all] = [view(object), subtreeOf(object).map(view)];
      const { parent } = node;
      for (const each of all) retire(each);
      node.removeFromParent();
      return () => {
        parent?.add(node);
        for (const each of all) {
          views.enter(each);
          for (const type of componentTypes) setPart(each, type, partOf(each, type, hearing));
        }
      };
    },

    hit(object, origin, direction) {
      view(object).node.updateWorldMatrix(true, true);
      const caster = new Raycaster(new Vector3().copy(origin), new Vector3().copy(direction));
      return caster.intersectObjects(view(object).meshes, false)[0]?.distance;
    },
    animationsOf: (object) => view(object).node.animations.map(({ name }) => name),
    animate(object, animation, loop) {
      const { node, modelBox } = view(object);
      const mixer = mixers.get(view(object)) ?? new AnimationMixer((modelBox && node.children[0]) ?? node);
      mixers.set(view(object), mixer.stopAllAction());
      const action = mixer.clipAction(AnimationClip.findByName(node.animations, animation) as AnimationClip);
      action.clampWhenFinished = true;
      action.setLoop(loop ? LoopRepeat : LoopOnce, Number.POSITIVE_INFINITY).play();
      return () => void action.stop();
    },
    tick(seconds) {
      // The game may have taken an object out by itself.
      for (const owner of [...parts.keys(), ...mixers.keys()])
        if (views.named(owner.name) !== owner) retire(owner);
      for (const mixer of mixers.values()) mixer.update(seconds);
      for (const own of parts.values()) for (const part of own.values()) part.tick?.(seconds);
    },
    ...(hearing && {
      sounds: Object.keys(hearing.sounds),
      playSound: (sound, source) => play(hearing, sound, source),
    }),
    showText: options.showText ?? (renderer && captionsOver(renderer.domElement)),
    ...(renderer &&
      camera && {
        capture(size, from) {
          const lens = from && (parts.get(view(from))?.get("camera")?.node as PerspectiveCamera | undefined);
          const picture = photograph(renderer, scene, lens ? fitToScreen(lens, renderer) : camera, size);
          if (lens) renderer.render(scene, camera);
          return picture;
        },
      }),
  };
}

function play({ listener, sounds }: Hearing, sound: string, source: SceneObject | undefined): Stop {
  const audio = source ? new PositionalAudio(listener) : new Audio(listener);
  audio.userData.ignored = true;
  audio.onEnded = () => void audio.removeFromParent().gain.disconnect();
  if (source) view(source).node.add(audio);
  audio.setBuffer(sounds[sound] as AudioBuffer).play();
  return () => {
    audio.stop();
    audio.onEnded();
  };
}
