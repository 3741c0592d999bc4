-- A scene has the vocabulary and none of Lua's own globals. The names are read from the manual, which a test holds to the
-- program's tables, and from the header of Direct3D's states. Run luacheck from this folder.
local function read(filename)
  local file = assert(io.open(filename))
  local text = file:read("*a")
  file:close()
  return text
end

local words = {TRUE = {}, FALSE = {}, math = {other_fields = true}, device = {other_fields = true}}
for name, field in read("docs/scenes.md"):match("## The vocabulary(.*)"):gmatch("\n| `([%w_]+)%.?([%w_]*)") do
  words[name] = words[name] or {fields = {}, other_fields = name == name:upper()} -- as in GOLD.rgb
  if field ~= "" then words[name].fields[field] = {} end
end
for name in read("src/direct3d/include/d3d9states.h"):gmatch("D3D[%u%d_]+") do words[name] = {} end

std = {read_globals = words}
max_line_length = 120
allow_defined_top = true -- a scene is the whole of its program

-- Marking calls an assignment's functions by their global names, and a starter does not use its arguments yet.
files["assets/scenes/homework"] = {unused = false}

-- Lessons are read in the window's side panel.
files["assets/scenes/lessons"] = {max_line_length = 80}
