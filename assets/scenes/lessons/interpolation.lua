-- Interpolation
-- A point cuts a triangle into three. Each piece's share of the
-- area is the weight of the corner opposite it. Under
-- perspective, shares of the screen are not shares of the
-- surface: each is first divided by its corner's w.
notation "opengl"
local subject = choice("subject", {"weights", "floor"}, "weights",
                       "One triangle, or a textured floor")
local far = max(slider("far_w", 1, 1, 6, "The w at the top; below, it is 1"),
                0.1)

-- This model matrix copies z into w, so vec3(q * w, w) lands on q after the
-- divide.
local DIVIDE = rows(1, 0, 0, 0,
                    0, 1, 0, 0,
                    0, 0, 0, 0,
                    0, 0, 1, 0)
local function at(q, w) return vec3(q * w, w) end

local function area(i, j, k)
  return ((j.x - i.x) * (k.y - i.y) - (j.y - i.y) * (k.x - i.x)) / 2
end

diagram(-0.5, 9.1, -0.9, 4.6)
local RIGHT = vec2(4.6, 0)
if subject == "weights" then
  local p = handle("p", vec2(2, 1.6), 0, 4, "The point that is weighed")
  local a, b, c = vec2(0, 0), vec2(4, 0), vec2(2, 4)
  local screen = vec3(area(p, b, c), area(a, p, c), area(a, b, p))
                 / area(a, b, c)
  local over_w = vec3(screen.x, screen.y, screen.z / far)
  local sum = over_w.x + over_w.y + over_w.z

  model(DIVIDE)
  triangle(at(a + RIGHT, 1), at(b + RIGHT, 1), at(c + RIGHT, far),
           vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1))
  model(mat4(1))
  triangle(p, b, c, RED)
  triangle(a, p, c, GREEN)
  triangle(a, b, p, BLUE)
  stroke({a, p, b, p, c, p}, 0.05, BACKDROP, "lines")
  dots({a, b, c, p}, 0.26, {RED, GREEN, BLUE, WHITE})
  local q = p + RIGHT
  stroke({q + vec2(-0.14, 0), q + vec2(0, -0.14), q + vec2(0.14, 0),
          q + vec2(0, 0.14)}, 0.05, WHITE, "line_loop")
  label("a: " .. round(screen.x, 2), a + vec2(0.3, -0.45), RED)
  label("b: " .. round(screen.y, 2), b + vec2(-0.3, -0.45), GREEN)
  label("c: " .. round(screen.z, 2), c + vec2(0, 0.4), BLUE)
  label("a's", (p + b + c) / 3)
  label("b's", (a + p + c) / 3)
  label("c's", (a + b + p) / 3)
  label("as it is drawn", RIGHT + vec2(2, -0.45))
  show("shares of area", screen)
  show("divided by w", over_w)
  if sum > 0 then show("weights", over_w / sum) end
else
  -- The far edge is as long as the near one, and `far` times as far away.
  local corners = {vec2(0, 0), vec2(4, 0), vec2(2 + 2 / far, 4),
                   vec2(2 - 2 / far, 4)}
  local uvs = {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}
  local deep = {}
  for i, corner in ipairs(corners) do
    deep[i] = at(corner + RIGHT, i > 2 and far or 1)
  end
  texture{size = 256}
  mesh{positions = corners, uvs = uvs, mode = "fan"}
  model(DIVIDE)
  mesh{positions = deep, uvs = uvs, mode = "fan"}
  model(mat4(1))
  label("linear on the screen", vec2(2, -0.45))
  label("divided by w", RIGHT + vec2(2, -0.45))
  show("v halfway, linear", 0.5)
  show("v halfway, divided", (0.5 / far) / (0.5 + 0.5 / far))
end

paper_colors "exact"
panels{legend = false}
tries("Drag the white point to a corner, to an edge and outside. The shares " ..
      "always add up to 1.",
      "Put it back inside and drag Far w to 3. The outline stays, but the " ..
      "blue draws back towards its corner.",
      "Choose floor. Without the divide the squares do not shrink with " ..
      "distance, and bend at the diagonal.")
