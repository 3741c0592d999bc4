-- Mirrors and shadows
-- No light bounces here. The reflection is the letter drawn again
-- through a matrix that negates z, and the shadow is the letter
-- drawn again through one that flattens y. The stencil buffer
-- keeps each where it belongs.
notation "opengl"
local masks = toggle("mask_mirror", true,
                     "Reflect only where the glass marked the stencil")
local once = toggle("shadow_once", true,
                    "Darken each pixel once, however many triangles land on it")
local sun = rad(clamp(slider("sun", 45, 20, 160,
                             "Degrees above the left horizon"), 5, 175))
local turn = rad(slider("turn", 10, -180, 180, "Turns the letter, in degrees"))
camera{yaw = -36, pitch = 20, distance = 9.5, target = vec3(-0.6, 1, 1)}

local place = glm.translate(vec3(-1.6, 0, 2.2))
  * glm.rotate(turn, vec3(0, 1, 0))
local ray = vec3(cos(sun), -sin(sun), 0)
local reflect = glm.scale(vec3(1, 1, -1))
-- Slides each point along the ray to y = 0.01. At 0 it would fight the floor.
local flatten = rows(1, -ray.x / ray.y, 0, 0,
                     0, 0,              0, 0.01,
                     0, -ray.z / ray.y, 1, 0,
                     0, 0,              0, 1)

local function stencil(test, value, on_pass)
  SetRenderState(D3DRS_STENCILENABLE, true)
  SetRenderState(D3DRS_STENCILFUNC, test)
  SetRenderState(D3DRS_STENCILREF, value)
  SetRenderState(D3DRS_STENCILPASS, on_pass)
end

-- A room is drawn where the stencil holds `level`. Its shadow inverts that, and
-- so keeps further shadow out.
local function room(m, level, test)
  light()
  light{direction = (m * vec4(ray, 0)).xyz, ambient = vec3(0.35)}
  light{direction = (m * vec4(0, 0, -1, 0)).xyz, color = vec3(0.5)}
  stencil(test, level, D3DSTENCILOP_KEEP)
  model(m * place)
  letter(GOLD)
  model(m)
  mesh{positions = {vec3(-4, 0, 5), vec3(4, 0, 5), vec3(4, 0, 0),
                    vec3(-4, 0, 0)}, mode = "fan",
       color = level == 0 and SILVER or mix(SILVER, BLUE, 0.5)}
  stencil(test, level, once and D3DSTENCILOP_INVERT or D3DSTENCILOP_KEEP)
  model(m * flatten * place)
  letter(vec4(0, 0, 0, 0.45))
end

clear{stencil = 0}
room(mat4(1), 0, D3DCMP_EQUAL)

-- The glass marks its pixels with 1, and writes no depth, since the reflection
-- lies behind it.
local glass = {vec3(-3.8, 0, 0), vec3(1.5, 0, 0), vec3(1.5, 3.4, 0),
               vec3(-3.8, 3.4, 0)}
model(mat4(1))
stencil(D3DCMP_ALWAYS, 1, D3DSTENCILOP_REPLACE)
cull "back"
mesh{positions = glass, mode = "fan", color = vec4(BLUE.rgb, 0.3)}
cull "none"

-- GREATEREQUAL lets a 0 pass too, so it masks nothing.
room(reflect, 1, masks and D3DCMP_EQUAL or D3DCMP_GREATEREQUAL)
SetRenderState(D3DRS_STENCILENABLE, false)
model(mat4(1))
stroke(glass, 0.1, WHITE, "line_loop")

show("mirror's determinant", glm.determinant(reflect))
show("shadow's determinant", glm.determinant(flatten))
show("shadow of 1 unit", (flatten * vec4(0, 1, 0, 0)).x)

tries("Untick Mask mirror, and drag the picture to look round. The " ..
      "reflection is a second room behind the glass.",
      "Drag sun down to 30. A post 1 unit high now casts a shadow 1.73 long.",
      "Untick Shadow once. Where several flattened faces land on one pixel, " ..
      "each darkens it again.")
