-- Flat, Gouraud and per pixel
-- One mesh, one light and one formula, worked out once for each
-- triangle, each vertex or each pixel. Gouraud blends the
-- corners' colours, so it loses a highlight that falls between
-- them.
notation "opengl"
local angle = rad(slider("light", 30, -90, 90,
                         "Degrees from the eye's direction to the light's"))
local power = clamp(slider("power", 60, 1, 200,
                           "The higher, the smaller the highlight"), 1, 1000)
local highlight = choice("highlight", {"blinn", "phong", "none"}, "blinn",
                         "N.H or R.V, or Lambert's term alone")
local slices = choice("mesh", {"coarse", "fine"}, "coarse",
                      "12 or 48 slices") == "fine" and 48 or 12

-- On a ball of radius 1, a point is its own normal. A flat face has one for all
-- its corners. Only this half is seen.
local points, face_normals, side = {}, {}, slices // 2
local function on_ball(row, column)
  local up, across = pi * (row / side - 0.5), pi * (column / side - 0.5)
  return vec3(cos(up) * sin(across), sin(up), cos(up) * cos(across))
end
for row = 0, side - 1 do
  for column = 0, side - 1 do
    local a, b = on_ball(row, column), on_ball(row, column + 1)
    local c, d = on_ball(row + 1, column + 1), on_ball(row + 1, column)
    local normal = glm.normalize(glm.cross(c - a, d - b))
    for _, corner in ipairs{a, b, c, a, c, d} do
      table.insert(points, corner)
      table.insert(face_normals, normal)
    end
  end
end

local L = vec3(sin(angle), 0, cos(angle)) -- towards the light
local reach = max(1.4, 3.4 / aspect)
-- From so far, all three are seen from the front.
view(glm.translate(vec3(0, 0, -1000)))
projection(glm.ortho(-reach * aspect, reach * aspect, -reach, reach, 990, 1010))
light{direction = -L, ambient = vec3(0.15)}
material{diffuse = vec3(0.1, 0.45, 0.7),
         specular = highlight == "none" and BLACK or WHITE, power = power,
         highlight = highlight == "phong" and "phong" or "blinn"}
for i, way in ipairs{{"flat", "flat"}, {"vertex", "Gouraud"},
                     {"pixel", "per pixel"}} do
  model(glm.translate(vec3(2.2 * (i - 2), 0.1, 0)))
  shading(way[1])
  mesh{positions = points, normals = i == 1 and face_normals or points}
  label(way[2], vec3(0, -1.2, 0))
end

-- The terms at the middle of a ball.
local N, V = vec3(0, 0, 1), vec3(0, 0, 1)
local lambert = max(glm.dot(N, L), 0)
show("Lambert N.L", lambert + 0.0)
if lambert > 0 then
  local H, R = glm.normalize(L + V), 2 * lambert * N - L
  show("Blinn (N.H)^power", glm.dot(N, H) ^ power)
  show("Phong (R.V)^power", max(glm.dot(R, V), 0) ^ power)
end

panels{legend = false}
tries("Drag light. Gouraud's highlight flares as it crosses a vertex, at 0 " ..
      "and at 60, and all but dies between.",
      "Choose phong: the highlight shrinks. Blinn's needs about four times " ..
      "the power to match it.",
      "Choose the fine mesh. Gouraud catches up, with sixteen times the " ..
      "triangles.")
