import {
  Color,
  ConeGeometry,
  CylinderGeometry,
  DirectionalLight,
  Fog,
  GridHelper,
  Group,
  HemisphereLight,
  IcosahedronGeometry,
  MathUtils,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { part } from "./prefabs.ts";

/** From the middle to an edge, in metres. */
export const reach = 12;

export interface Island {
  world: Scene;
  renderer: WebGLRenderer;
  camera: PerspectiveCamera;
  sun: DirectionalLight;
  /** `hour` runs from 0 to 24. */
  sky: { hour: number };
  /** Draws a frame if the scene may have changed, or if the view has. */
  render(hasChanged: boolean): void;
}

/** At night, at sunset and by day. */
const tones = {
  above: ["#0e0c24", "#3a2f72", "#4f92dc"],
  horizon: ["#2a2858", "#f09a78", "#cfe8f4"],
  sun: ["#5868b8", "#ffcc98", "#fff4e0"],
  air: ["#48508c", "#b4a4e0", "#d0e0ff"],
} as const;

/** `height` is the sun's, from -1 to 1. */
function toneAt([night, sunset, day]: (typeof tones)[keyof typeof tones], height: number): Color {
  const { smoothstep } = MathUtils;
  return new Color(night)
    .lerp(new Color(sunset), smoothstep(height, -0.3, 0.1))
    .lerp(new Color(day), smoothstep(height, 0.25, 0.8));
}

function land(): Group {
  const slab = (top: number, bottom: number, height: number) =>
    new CylinderGeometry(top * Math.SQRT2, bottom * Math.SQRT2, height, 4).rotateY(Math.PI / 4);
  const grid = new GridHelper(reach * 2, reach * 2, "#fff", "#fff");
  Object.assign(grid.material, { transparent: true, opacity: 0.1 });
  grid.position.y = 0.01;
  const crags = Array.from({ length: 16 }, (_, index) => {
    const [x, z] = [((index % 4) - 1.5) * 5, (Math.floor(index / 4) - 1.5) * 5];
    const depth = 10 - Math.hypot(x, z) * 0.55 + Math.sin(index * 7) * 1.2;
    return part(
      new ConeGeometry(3.8, depth, 5).rotateX(Math.PI).rotateY(index),
      "#7c6c94",
      x,
      -1.6 - depth / 2,
      z,
    );
  });
  const clouds = Array.from({ length: 36 }, (_, index) => {
    const [cloud, puff] = [Math.floor(index / 3), (index % 3) - 1];
    const away = 34 + Math.sin(cloud * 5) * 8;
    const shape = new IcosahedronGeometry(3 - Math.abs(puff), 1).scale(1.3, 0.55, 1);
    return part(
      shape,
      "#fff",
      Math.cos(cloud * 0.53) * away + puff * 3.4,
      Math.sin(cloud * 3) * 3 - 12,
      Math.sin(cloud * 0.53) * away - puff,
    );
  });
  return new Group().add(
    part(slab(reach + 0.2, reach + 0.2, 0.4), "#86cc70", 0, -0.2),
    part(slab(reach, reach - 0.4, 1.3), "#9a6a4c", 0, -1.05),
    grid,
    ...crags,
    ...clouds,
  );
}

/** The stage before anything is built on it. */
export function createIsland(canvas: HTMLCanvasElement): Island {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const camera = new PerspectiveCamera(36, 1, 1, 300);
  camera.position.set(21, 19, 36);
  const controls = Object.assign(new OrbitControls(camera, canvas), {
    minDistance: 6,
    maxDistance: 80,
    maxPolarAngle: 1.55,
  });
  canvas.tabIndex = 0;
  controls.listenToKeyEvents(canvas);
  controls.update();

  const sun = Object.assign(new DirectionalLight("#fff", 3.4), { castShadow: true });
  Object.assign(sun.shadow.camera, { left: -18, right: 18, top: 18, bottom: -18, far: 70 });
  Object.assign(sun.shadow, { normalBias: 0.05, radius: 3 }).mapSize.set(2048, 2048);
  const air = new HemisphereLight("#fff", "#8a6a88", 1.7);
  const scenery = new Group().add(land(), sun, air);
  scenery.userData.ignored = true;
  const fog = new Fog("#fff", 45, 130);
  const world = Object.assign(new Scene().add(scenery), { fog });

  let isStale = true;
  controls.addEventListener("change", () => {
    isStale = true;
  });
  new ResizeObserver(() => {
    isStale = true;
    const { clientWidth, clientHeight } = canvas;
    renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    camera.aspect = clientWidth / clientHeight;
    camera.zoom = Math.min(1, camera.aspect / 1.2);
    camera.updateProjectionMatrix();
  }).observe(canvas);

  const sky = { hour: 16.8 };
  let shownHour: number | undefined;
  renderer.setClearAlpha(0);

  function render(hasChanged: boolean): void {
    // A still picture leaves the processor to a local model.
    if (!hasChanged && !isStale) return;
    // One more frame shows where a change ended.
    isStale = hasChanged;
    // A script may have put anything there.
    if (sky.hour !== shownHour && Number.isFinite(sky.hour)) {
      shownHour = sky.hour;
      const angle = ((sky.hour - 6) / 12) * Math.PI;
      const height = Math.sin(angle);
      sun.position.set(Math.cos(angle) * 24, 10 + Math.abs(height) * 20, 16);
      sun.color.copy(toneAt(tones.sun, height));
      air.color.copy(toneAt(tones.air, height));
      fog.color.copy(toneAt(tones.horizon, height));
      canvas.style.background = `linear-gradient(${toneAt(tones.above, height).getStyle()}, ${fog.color.getStyle()})`;
    }
    renderer.render(world, camera);
  }

  return { world, renderer, camera, sun, sky, render };
}
