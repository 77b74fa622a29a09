import { BufferAttribute, BufferGeometry, LinearFilter, Points, ShaderMaterial, Texture, Vector2 } from "three";
import type { CameraImage } from "../service/preview";

/** One camera's points, in that camera's coordinates. The GPU unprojects them, and colours them from the picture. */
export class Cloud extends Points<BufferGeometry, ShaderMaterial> {
  #uniforms = {
    picture: { value: new Texture<ImageBitmap>() },
    size: { value: new Vector2() },
    focal: { value: new Vector2() },
    centre: { value: new Vector2() },
    viewportHeight: { value: 1 },
  };
  #pictureSize = "";

  constructor() {
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader }));
    this.material.uniforms = this.#uniforms;
    this.frustumCulled = false;
    const canvasSize = new Vector2();
    this.onBeforeRender = (renderer) => {
      this.#uniforms.viewportHeight.value = renderer.getDrawingBufferSize(canvasSize).y;
    };
  }

  update({ camera, depth, picture }: CameraImage): void {
    const { size, focal, centre } = this.#uniforms;
    size.value.set(camera.width, camera.height);
    focal.value.set(camera.fx, camera.fy);
    centre.value.set(camera.cx, camera.cy);

    // Buffers and textures keep the size at which they first reached the GPU.
    if (this.geometry.drawRange.count !== depth.length) {
      this.geometry.dispose();
      this.geometry.setAttribute("millimetres", new BufferAttribute(new Float32Array(depth.length), 1));
      this.geometry.setDrawRange(0, depth.length);
    }
    const millimetres = this.geometry.getAttribute("millimetres") as BufferAttribute;
    millimetres.set(depth).needsUpdate = true;

    const texture = this.#uniforms.picture.value;
    const pictureSize = `${picture.width}x${picture.height}`;
    if (pictureSize !== this.#pictureSize) texture.dispose();
    this.#pictureSize = pictureSize;
    Object.assign(texture, { image: picture, generateMipmaps: false, minFilter: LinearFilter, needsUpdate: true });
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
    this.#uniforms.picture.value.dispose();
  }
}

const vertexShader = /* glsl */ `
  attribute float millimetres;
  uniform sampler2D picture;
  uniform vec2 size, focal, centre;
  uniform float viewportHeight;
  varying vec3 tint;
  void main() {
    vec2 pixel = vec2(gl_VertexID % int(size.x), gl_VertexID / int(size.x));
    float z = millimetres / 1000.0;
    vec4 seen = modelViewMatrix * vec4((pixel - centre) / focal * z, z, 1.0);
    gl_Position = z > 0.0 ? projectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
    float spacing = z / focal.y * projectionMatrix[1][1] * viewportHeight / (-2.0 * seen.z);
    gl_PointSize = clamp(1.1 * spacing, 1.0, viewportHeight / 160.0);
    // Dimmed toward the room's own colour, so that the people stand out.
    tint = mix(vec3(0.07, 0.1, 0.16), texture2D(picture, (pixel + 0.5) / size).rgb, 0.62);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 tint;
  void main() {
    gl_FragColor = vec4(tint, 1.0);
  }`;
