-- From a triangle to pixels
-- A pixel is drawn when its centre is inside the triangle,
-- however much or little of its square is covered. Three edge
-- functions decide: each is positive on the inner side of one
-- edge.
notation "opengl"
local WIDE, HIGH = 16, 10

-- A rasterizer snaps corners to a fine grid. This one is coarse, so that ties
-- are easy to make.
local function snap(p) return vec2(round(2 * p.x), round(2 * p.y)) / 2 end
local function centre(p) return vec2(floor(p.x) + 0.5, floor(p.y) + 0.5) end
local a = snap(handle("a", vec2(1, 3), 0, 16, "A corner, in pixels"))
local b = snap(handle("b", vec2(13.5, 1.5), 0, 16, "A corner, in pixels"))
local c = snap(handle("c", vec2(6.5, 8.5), 0, 16, "A corner, in pixels"))
local sample = centre(handle("sample", vec2(6.5, 4.5), 0, 16,
                             "The pixel whose edge functions are shown"))
local shape = choice("shape", {"triangle", "two triangles", "lines"},
                     "triangle", "What is drawn")
local ties = choice("ties", {"top-left", "keep", "drop"}, "top-left",
                    "What becomes of a centre exactly on an edge")
local d = vec2(15, 9)

-- Twice the area of the triangle from, to, p: positive if p is on the left of
-- the edge.
local function edge(from, to, p)
  return (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x)
end

-- Going anticlockwise, a left edge runs down and a top edge runs to the left.
local function passes(from, to, p)
  local e = edge(from, to, p)
  if e ~= 0 then return e > 0 end
  local is_left, is_top = to.y < from.y, to.y == from.y and to.x < from.x
  return ties == "keep" or ties == "top-left" and (is_top or is_left)
end

local function covers(triangles, p)
  for _, corners in ipairs(triangles) do
    local i, j, k = table.unpack(corners)
    local area = edge(i, j, k)
    if area < 0 then j, k = k, j end
    local is_in = passes(i, j, p) and passes(j, k, p) and passes(k, i, p)
    if is_in and area ~= 0 then return true end
  end
  return false
end

local first = {}
local second = shape == "two triangles" and {{b, d, c}} or {}

-- A line is a band one pixel high, or wide if it is steep. It ends half a step
-- early, and so has no last pixel.
local function band(from, to)
  local run = to - from
  local half_step = run / max(abs(run.x), abs(run.y), 1) / 2
  local side = abs(run.y) > abs(run.x) and vec2(0.5, 0) or vec2(0, 0.5)
  from, to = from - half_step, to - half_step
  table.insert(first, {from - side, to - side, to + side})
  table.insert(first, {from - side, to + side, from + side})
end

if shape == "lines" then
  a, b, c = centre(a), centre(b), centre(c)
  band(a, b)
  band(b, c)
else
  first = {{a, b, c}}
end

local centres, colors, marks, drawn, twice = {}, {}, {}, 0, 0
for y = 0.5, HIGH do
  for x = 0.5, WIDE do
    local p = vec2(x, y)
    local gold, teal = covers(first, p), covers(second, p)
    table.insert(centres, p)
    table.insert(colors, gold and teal and PINK or gold and GOLD
                 or teal and TEAL or SLATE)
    table.insert(marks, (gold or teal) and BACKDROP or SILVER)
    if gold or teal then drawn = drawn + 1 end
    if gold and teal then twice = twice + 1 end
  end
end

diagram(-0.4, WIDE + 0.4, -0.4, HIGH + 0.4)
squares(centres, 0.94, colors)
if shape == "two triangles" then stroke({b, d, c}, 0.07, WHITE) end
stroke({a, b, c}, 0.07, WHITE, shape == "lines" and "line_strip" or "line_loop")
dots({a, b, c, sample}, 0.5, {RED, GREEN, BLUE, WHITE})
dots(centres, 0.16, marks)
label("a", a + vec2(-0.5, 0.5))
label("b", b + vec2(0.5, -0.5))
label("c", c + vec2(-0.5, 0.5))

show("sample", sample)
show("edges ab, bc, ca", vec3(edge(a, b, sample), edge(b, c, sample),
                              edge(c, a, sample)))
show("area of abc", edge(a, b, c) / 2)
show("pixels drawn", drawn)
show("drawn twice", twice)

panels{legend = false}
tries("Drag the white sample across an edge. That edge's function changes " ..
      "sign, and the other two do not.",
      "Choose two triangles. With ties on keep, the shared edge is drawn " ..
      "twice, in pink; with drop, it cracks.",
      "Choose lines and top-left, and drag a corner. A shallow line has one " ..
      "pixel a column, and a steep one a row.")
