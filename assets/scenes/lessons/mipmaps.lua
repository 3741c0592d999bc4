-- Mipmaps
-- Far away, one pixel covers many texels. A bilinear lookup reads
-- only four of them, so false patterns appear. A mipmap has the
-- averages ready: each level is half as wide as the last, and the
-- pixel's size picks the level.
notation "opengl"
local filter = choice("filter", {"bilinear", "trilinear"}, "trilinear",
                      "The nearest level, or a blend of two")
local colored = toggle("tint_levels", false,
                       "Give each level a colour of its own")
local density = clamp(slider("squares", 4, 1, 10,
                             "How many fit in one unit of the floor"), 0, 100)
local SIZE = 32
samples "one"

local LIGHT, DARK = vec3(1), vec3(0.15)
local function checker(u, v) return (u < 0.5) == (v < 0.5) and LIGHT or DARK end

local function floor_in(x, name, mipmaps, tints)
  viewport(x, 0, 0.495, 1)
  view(glm.lookAt(vec3(0, 1.6, 0), vec3(0, 0, -5), vec3(0, 1, 0)))
  projection(glm.perspective(rad(50), aspect, 0.5, 100))
  texture{paint = checker, size = SIZE, mipmaps = mipmaps, tints = tints}
  -- v makes the floor glide towards the eye.
  local repeats, v = 20 * density, t / pi
  mesh{positions = {vec3(-40, 0, 0), vec3(40, 0, 0), vec3(40, 0, -80),
                    vec3(-40, 0, -80)}, mode = "fan",
       uvs = {vec2(-repeats, v), vec2(repeats, v),
              vec2(repeats, v + 2 * repeats), vec2(-repeats, v + 2 * repeats)}}
  label(name, vec3(0, 3.4, -25))
end

floor_in(0, "no mipmaps", "none", {})
floor_in(0.505, filter, filter == "trilinear" and "linear" or "nearest",
         colored and {WHITE, RED, BLUE, GOLD, VIOLET, GREEN} or {})

local texels = 0
for level, name in ipairs{"white", "red", "blue", "gold", "violet", "green"} do
  local side = SIZE >> (level - 1)
  texels = texels + side * side
  if colored then
    show("level " .. level - 1, side .. " x " .. side .. ", " .. name)
  end
end
show("texels in level 0", SIZE * SIZE)
show("in all levels", texels)
show("times the memory", texels / (SIZE * SIZE))

paper_colors "exact"
panels{legend = false}
tries("Watch the horizon as the floor glides. The left side crawls, though " ..
      "it too is filtered; the right is still.",
      "Tick Tint levels, then choose bilinear. Each band is one level, and " ..
      "trilinear had blended the seams.",
      "Drag squares up. Texels get smaller, so every level comes nearer.")
