// Shows a painting as ink on paper, but for the parts that are coloured. See ink_wash.rs.

#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Wash {
    view: vec4<f32>,
    tint: vec4<f32>,
    parts: array<vec4<f32>, 12>,
}

@group(1) @binding(0) var<uniform> wash: Wash;
@group(1) @binding(1) var picture: texture_2d<f32>;
@group(1) @binding(2) var picture_sampler: sampler;

const INK = vec3<f32>(0.02, 0.018, 0.02);
const PAPER = vec3<f32>(0.88, 0.81, 0.66);

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let uv = wash.view.xy + in.uv * wash.view.zw;
    let painted = textureSample(picture, picture_sampler, uv).rgb;
    let lightness = sqrt(dot(painted, vec3<f32>(0.3, 0.59, 0.11)));
    let thinned = smoothstep(0.08, 0.9, lightness);
    let inked = mix(INK, PAPER, thinned * sqrt(thinned));

    // Lengths are in heights of the picture. Colour creeps unevenly, as it does on wet paper.
    let size = vec2<f32>(textureDimensions(picture));
    let shape = vec2<f32>(size.x / size.y, 1.0);
    let here = uv * shape;
    let creep = sin(here.yx * 17.0 + 2.0 * sin(here * 11.0)) * 0.018 + (lightness - 0.7) * 0.05;

    // Each place belongs to the parts that are nearest, along the scroll more than across it.
    var colour = 0.0;
    var weights = 1e-30;
    for (var index = 0; index < 12; index++) {
        let part = wash.parts[index];
        let way = here + creep - part.xy * shape;
        let weight = part.w * exp(-30.0 * min(length(way * vec2<f32>(1.0, 0.45)), 2.0));
        let reach = part.z * part.z * 1.1 + part.z * 0.3;
        colour += weight * max(1.0 - smoothstep(reach - 0.12, reach, length(way)), step(1.0, part.z));
        weights += weight;
    }
    return vec4<f32>(mix(inked, painted, colour / weights), 1.0) * wash.tint;
}
