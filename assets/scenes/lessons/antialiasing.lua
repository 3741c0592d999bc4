-- Antialiasing
-- One sample says only in or out, so edges are stairs and thin
-- things break up. Several samples measure how much of the pixel
-- is covered. No blur of the upper picture could bring back what
-- its samples missed.
notation "opengl"
local WIDE, HIGH = 16, 5
local lift = slider("lift", 0.7, 0, 2, "Moves the triangle up, in pixels")
local thickness = slider("thickness", 1.6, 0.1, 3, "Of its left end, in pixels")
local rise = slider("rise", 3.4, 0, 4,
                    "How far its tip stands above its foot, in pixels")
local pattern = choice("pattern", {"4 in a square", "4 rotated", "16"},
                       "4 rotated", "The samples of the lower grid")

-- Places within a pixel. Rotated, no two of four share a row or a column.
local PATTERNS = {
  ["4 in a square"] = {{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}},
  ["4 rotated"] = {{0.375, 0.875}, {0.875, 0.625}, {0.125, 0.375},
                   {0.625, 0.125}},
  ["16"] = {},
}
for i = 0, 15 do
  table.insert(PATTERNS["16"], {(i % 4 + 0.5) / 4, (i // 4 + 0.5) / 4})
end

-- The triangle lies between two straight lines, which meet at its tip.
local function is_inside(x, y)
  local bottom = lift + rise * x / WIDE
  return y > bottom and y <= bottom + thickness * (1 - x / WIDE)
end

local function picture(name, offsets)
  local pixels, greys, places, marks, covered = {}, {}, {}, {}, 0
  for y = 0, HIGH - 1 do
    for x = 0, WIDE - 1 do
      local share = 0
      for _, offset in ipairs(offsets) do
        local is_in = is_inside(x + offset[1], y + offset[2])
        if is_in then share = share + 1 / #offsets end
        table.insert(places, vec2(x + offset[1], y + offset[2]))
        table.insert(marks, is_in and WHITE or SLATE)
      end
      table.insert(pixels, vec2(x + 0.5, y + 0.5))
      table.insert(greys, mix(BLACK, GOLD, share))
      covered = covered + share
    end
  end
  squares(pixels, 0.96, greys)
  squares(places, 0.1, marks)
  stroke({vec2(0, lift), vec2(WIDE, lift + rise), vec2(0, lift + thickness)},
         0.04, TEAL, "line_loop")
  label(name, vec2(2.5, HIGH - 0.5))
  show(name, covered + 0.0)
end

diagram(-0.3, WIDE + 0.3, -0.3, 2 * HIGH + 0.8)
show("true area", WIDE * thickness / 2)
model(glm.translate(vec3(0, HIGH + 0.5, 0)))
picture("one sample", {{0.5, 0.5}})
model(mat4(1))
picture(#PATTERNS[pattern] .. " samples", PATTERNS[pattern])

paper_colors "exact"
panels{legend = false}
tries("Drag lift slowly. Above, whole pixels pop in and out; below, they fade.",
      "Set rise to 0, lift to 0.6 and thickness to 0.8. The triangle falls " ..
      "between the centres, and is gone above.",
      "Choose 4 in a square. Along these level edges its samples switch in " ..
      "pairs, so it has fewer shades.")
