-- The projection matrix, in GLM
-- glm::perspective copies the distance, -z, into w. The divide by
-- w then shrinks far things, and turns the frustum into a cube
-- from -1 to 1. Depth is divided too, so most of its range is
-- spent close to the near plane.
notation "opengl"
local lens = choice("lens", {"perspective", "ortho"}, "perspective",
                    "A frustum or a box")
local fovy = clamp(slider("fovy", 50, 15, 120, "Degrees, from bottom to top"),
                   1, 179)
local near = max(slider("near", 2, 0.1, 8, "The distance to the near plane"),
                 0.001)
local far = max(slider("far", 18, 9, 30, "The distance to the far plane"),
                1.01 * near)
local distance = max(slider("distance", 10, 2, 18,
                            "From the eye to the gold ball"), 0.001)

local p = glm.perspective(glm.radians(fovy), aspect, near, far)
if lens == "ortho" then
  p = glm.ortho(-3 * aspect, 3 * aspect, -3, 3, near, far)
end
projection(p)
view(mat4(1)) -- so the world is view space

local ball = vec4(0, 0.5, -distance, 1)
model(glm.translate(ball.xyz) * glm.scale(vec3(0.5)))
sphere(GOLD)
for i, color in ipairs{TEAL, BLUE, VIOLET, PINK} do -- eight cubes of one size
  for _, x in ipairs{-1.6, 1.6} do
    model(glm.translate(vec3(x, -1, -2 - 3.5 * i)) * glm.scale(vec3(0.5)))
    cube(color)
  end
end
model(glm.translate(vec3(0, -1.5, -13)) * glm.scale(vec3(1, 1, 2)))
grid()

local clip = p * ball
model(mat4(1))
label("depth " .. round(clip.z / clip.w, 2), ball.xyz + vec3(0, 0.9, 0), GOLD)
show("ball in view", ball)
show("in clip space", clip)
show("divided by w", clip.xyz / clip.w)
show("depth 0 is at",
     lens == "ortho" and (near + far) / 2 or 2 * near * far / (near + far))

panels{matrix = "projection", observer = true, one_notation = true}
tries("The ball is halfway from near to far, yet its depth is 0.8. Drag " ..
      "distance to 3.6 to find depth 0.",
      "Put distance back to 10, and drag near to 0.1. The picture hardly " ..
      "changes, but the depth goes to 0.99.",
      "Choose ortho. Now w stays 1: nothing shrinks, and depth grows evenly.")
