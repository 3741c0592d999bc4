-- Matrices in the plane
-- A matrix's columns are where the two axes land, and the rest of
-- the grid follows them. The determinant is the area of what was
-- the unit square.
notation "opengl"
-- The tips snap to quarters, for tidy numbers.
local function snap(p) return vec2(round(4 * p.x), round(4 * p.y)) / 4 end
local x = snap(handle("x_axis", vec2(2, 0), -4, 4,
                      "Where (1, 0) lands: the first column"))
local y = snap(handle("y_axis", vec2(1, 1.5), -4, 4,
                      "Where (0, 1) lands: the second column"))
local has_w = toggle("third_coordinate", false, "Write each point as (x, y, 1)")
local move = vec2(slider("move_x", -2, -4, 4, "The top of the third column"),
                  slider("move_y", -1, -4, 4, "The number below it"))

local m = rows(x.x, y.x, move.x,
               x.y, y.y, move.y,
               0,   0,   1)
local w = has_w and 1 or 0 -- with a 0 there, the third column is never used
local function map(points)
  local mapped = {}
  for i, p in ipairs(points) do mapped[i] = (m * vec3(p, w)).xy end
  return mapped
end

local lines = {}
for i = -6, 6 do
  for _, p in ipairs{vec2(i, -6), vec2(i, 6), vec2(-6, i), vec2(6, i)} do
    table.insert(lines, p)
  end
end
local square = map{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}
local origin, area = square[1], x.x * y.y - y.x * x.y

diagram(-3.2, 4.2, -2.2, 3.2)
mesh{positions = square, mode = "fan", color = area < 0 and PINK or GOLD}
stroke(lines, 0.015, SLATE, "lines")
stroke(map(lines), 0.025, TEAL, "lines")
stroke(map{vec2(0.3, 0.2), vec2(0.3, 0.8), vec2(0.3, 0.8), vec2(0.75, 0.8),
           vec2(0.3, 0.52), vec2(0.6, 0.52)},
       0.1, BACKDROP, "lines") -- an F, which shows a mirror
-- The first two columns are directions, so the move leaves them behind.
stroke({x, vec2(0, 0), y}, 0.04, {RED, GREEN})
stroke({origin, square[2]}, 0.09, RED)
stroke({origin, square[4]}, 0.09, GREEN)
dots({vec2(0, 0), square[2], square[4]}, 0.24, {WHITE, RED, GREEN})
local middle = mix(origin, square[3], 0.5)
label("x axis", mix(middle, square[2], 1.6), RED)
label("y axis", mix(middle, square[4], 1.6), GREEN)
label("area " .. round(area, 2), mix(middle, square[3], 1.35), GOLD)

if has_w then
  show("matrix", m)
else
  show("matrix", vec2(x.x, y.x))
  show("", vec2(x.y, y.y))
end
show("determinant", area)
show("(0, 0) goes to", origin)
show("(1, 1) goes to", square[3])

panels{legend = false}
tries("Drag the y axis's tip sideways. That is a shear: the shape leans, " ..
      "and its area stays 3.",
      "Drag it down through the x axis. The area passes 0 and turns " ..
      "negative, and the F is mirrored.",
      "No drag moved the origin. Tick Third coordinate: now the third " ..
      "column is added to every point.")
