import type { Camera, Object3D, PerspectiveCamera, WebGLRenderer } from "three";
import type { Stop } from "../stage.ts";

/** Draws the scene once, and gives it as a JPEG. */
export function photograph(renderer: WebGLRenderer, scene: Object3D, camera: Camera, size: number): string {
  const source = renderer.domElement;
  const factor = size / Math.max(source.width, source.height);
  const picture = Object.assign(document.createElement("canvas"), {
    width: Math.max(1, Math.round(source.width * factor)),
    height: Math.max(1, Math.round(source.height * factor)),
  });
  // WebGL keeps its picture only until this task ends.
  renderer.render(scene, camera);
  picture.getContext("2d")?.drawImage(source, 0, 0, picture.width, picture.height);
  return picture.toDataURL("image/jpeg", 0.8);
}

export function fitToScreen(camera: PerspectiveCamera, { domElement }: WebGLRenderer): Camera {
  camera.aspect = domElement.width / domElement.height;
  camera.updateProjectionMatrix();
  return camera;
}

/** Shows a line over the canvas, in the place of the one before it. */
export function captionsOver(canvas: HTMLCanvasElement): (text: string, seconds: number) => Stop {
  let stopLast: Stop | undefined;
  return (text, seconds) => {
    stopLast?.();
    const caption = Object.assign(document.createElement("div"), { role: "status", textContent: text });
    Object.assign(caption.style, {
      position: "absolute",
      left: `${canvas.offsetLeft}px`,
      top: `${canvas.offsetTop + canvas.offsetHeight / 6}px`,
      width: `${canvas.offsetWidth}px`,
      color: "white",
      font: "600 1.6rem system-ui, sans-serif",
      textAlign: "center",
      textShadow: "0 2px 6px black",
      overflowWrap: "anywhere",
      pointerEvents: "none",
    });
    canvas.after(caption);
    stopLast = () => caption.remove();
    setTimeout(stopLast, 1000 * seconds);
    return stopLast;
  };
}
